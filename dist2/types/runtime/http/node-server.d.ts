import { type Server } from "node:http";
import type { McpEndpoint } from "./endpoint.js";
export declare function createNodeServer(endpoint: McpEndpoint): Server;
/** Stops listening, and resolves when every request that reached the server has been answered. */
export declare function drainServer(server: Server, endpoint: McpEndpoint): Promise<void>;
