import type { ToolResult } from "./../../contract/content.js";
/** Compozy's ToolResult in MCP's shape. */
export declare function fromCompozyResult(reply: unknown): ToolResult;
/** Compozy has no error flag: a tool that failed is a JSON-RPC error. Any other error is thrown again. */
export declare function failedResultOf(error: unknown): ToolResult;
/** Compozy's messages are fixed phrases, with the cause in `data`. */
export declare function explain(error: unknown): never;
