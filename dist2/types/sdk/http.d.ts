import { type Handler, type HandlerOptions } from "./../runtime/http/fetch-handler.js";
import type { Extension } from "./extension.js";
export type { Handler, HandlerOptions };
/**
 * Serves an extension over MCP's Streamable HTTP, inside any server that takes a `Request` and gives a `Response`. Pass
 * the folder of a built generation, or the definition itself. The Host must be local or in `allowedHosts`.
 * Any caller can claim a local Host, so give a `token` or `auth` unless your server listens on loopback alone.
 *
 * @example
 * const mcp = createHandler(extension, { allowedHosts: ["mcp.example.com"], token: process.env.MCP_TOKEN });
 * app.all("/mcp", (c) => mcp(c.req.raw));
 */
export declare function createHandler(extension: Extension<unknown, unknown> | string | URL, options?: HandlerOptions): Handler;
