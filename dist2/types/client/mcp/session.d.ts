import type { ToolResult } from "./../../contract/content.js";
import type { ToolDescription } from "./../../contract/description.js";
import type { Fields } from "./../../contract/json.js";
import type { Incoming, Peer } from "./../../runtime/rpc/peer.js";
import type { CallOptions, ConnectOptions, Health, Session, StdioTarget } from "../connection.js";
import type { Dialect } from "../dialect.js";
import { McpOffers } from "./offers.js";
/** MCP of any revision over stdio. To a tenon program it also offers the Host API. */
export declare class McpSession implements Dialect {
    #private;
    readonly watchSourceKinds: string[];
    server: Session["server"];
    readonly offers: McpOffers;
    constructor(peer: Peer, target: StdioTarget, options: ConnectOptions);
    get tools(): ToolDescription[];
    open(): Promise<void>;
    readonly request: (method: string, params?: Fields, signal?: AbortSignal) => Promise<unknown>;
    callTool(name: string, input: Fields, call?: CallOptions): Promise<ToolResult>;
    health(signal?: AbortSignal): Promise<Health>;
    onRequest(method: string, params: Fields, request: Incoming): unknown;
    onNotification(method: string, params: Fields): void;
}
