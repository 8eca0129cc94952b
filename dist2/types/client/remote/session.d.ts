import type { ToolResult } from "./../../contract/content.js";
import type { ToolDescription } from "./../../contract/description.js";
import type { Fields } from "./../../contract/json.js";
import type { RemoteServer } from "./../../contract/package.js";
import type { CallOptions, Connection, ConnectOptions, Health, Session } from "../connection.js";
import { McpOffers } from "../mcp/offers.js";
import { type StopOptions } from "../process.js";
/** A server on Streamable HTTP or legacy SSE, reached through the official client. */
export declare class RemoteSession implements Connection {
    #private;
    readonly watchSourceKinds: string[];
    readonly closed: Connection["closed"];
    server: Session["server"];
    readonly offers: McpOffers;
    constructor(target: RemoteServer, options: ConnectOptions, startMs: number);
    get tools(): ToolDescription[];
    open(): Promise<this>;
    readonly request: (method: string, params?: Fields, signal?: AbortSignal) => Promise<unknown>;
    callTool(name: string, input: Fields, call?: CallOptions): Promise<ToolResult>;
    health(signal?: AbortSignal): Promise<Health>;
    stop({ graceMs }?: StopOptions): Promise<void>;
}
