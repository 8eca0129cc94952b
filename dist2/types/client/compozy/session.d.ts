import type { ToolResult } from "./../../contract/content.js";
import type { ToolDescription } from "./../../contract/description.js";
import type { Fields } from "./../../contract/json.js";
import type { Incoming, Peer } from "./../../runtime/rpc/peer.js";
import type { CallOptions, ConnectOptions, Health, Session, StdioTarget } from "../connection.js";
import type { Dialect } from "../dialect.js";
/** The host's side of Compozy's protocol. */
export declare class CompozySession implements Dialect {
    #private;
    tools: ToolDescription[];
    watchSourceKinds: string[];
    server: Session["server"];
    constructor(peer: Peer, target: StdioTarget, options: ConnectOptions);
    open(): Promise<void>;
    readonly request: (method: string, params?: Fields, signal?: AbortSignal) => Promise<unknown>;
    callTool(name: string, input: Fields, call?: CallOptions): Promise<ToolResult>;
    health(signal?: AbortSignal): Promise<Health>;
    farewell(graceMs: number): Promise<unknown>;
    onRequest(method: string, params: Fields, request: Incoming): unknown;
}
