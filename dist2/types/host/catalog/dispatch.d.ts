import type { CallOptions } from "./../../client/connection.js";
import type { ToolResult } from "./../../contract/content.js";
import type { Fields } from "./../../contract/json.js";
import type { Scope } from "../core/source.js";
import type { RecordedCall } from "../logs/calls.js";
import type { CatalogEntry } from "./catalog.js";
export interface CallingClient extends Scope, Omit<CallOptions, "workspace"> {
    /** Shown beside recent calls, such as `cli`. */
    client?: string;
}
export declare function callOptionsOf({ workspace, signal, onProgress, onElicit, sessionId, isTask, }: CallingClient): CallOptions;
/**
 * Makes one call to whatever answers a tool, and names what went wrong with Compozy's codes. `silenceMs` bounds the
 * call of an unattended extension.
 */
export declare function dispatch(entry: CatalogEntry, input: Fields, caller: CallingClient, silenceMs: number, record?: RecordedCall): Promise<ToolResult>;
