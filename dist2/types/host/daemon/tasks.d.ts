import type { ToolResult } from "./../../contract/content.js";
import type { Fields } from "./../../contract/json.js";
import type { CreatedTask, TaskMethod } from "./../../runtime/mcp/tasks.js";
import type { CallingClient } from "../catalog/dispatch.js";
import type { Scope } from "../core/source.js";
import type { Host } from "../host.js";
/**
 * The tasks of the clients of `tenon mcp`. Each is an ordinary call that the daemon makes, so hooks run around it and a
 * replaced generation finishes it. Its record is in the extension's data folder.
 */
export declare class GatewayTasks {
    #private;
    constructor(host: Host);
    start(tool: string, scope: Scope, answers: boolean, call: (caller: CallingClient) => Promise<ToolResult>): Promise<CreatedTask>;
    serve(method: TaskMethod, params: Fields, scope: Scope): Promise<Fields>;
    close(): Promise<void>;
}
