import type { Progress } from "./../../contract/content.js";
import { type Fields } from "./../../contract/json.js";
import { type Channel, type ClientMethod, type ClientRequestOptions } from "../context/channel.js";
import { type LogLevel } from "../context/log.js";
import type { Caller } from "../context/types.js";
import type { Incoming, Peer } from "../rpc/peer.js";
import { type Terms } from "./revisions.js";
import type { Round } from "./round.js";
/** One MCP request's line back to its client. */
export declare class McpChannel implements Channel {
    #private;
    readonly terms: Terms;
    readonly caller: Caller | undefined;
    /** Set on the stateless revision, for the methods that may ask the client. */
    round: Round | undefined;
    constructor(peer: Peer, terms: Terms, request: Incoming, meta: Fields | undefined, caller: Caller | undefined);
    get signal(): AbortSignal;
    get granted(): readonly string[] | undefined;
    get takesTasks(): boolean | undefined;
    workspace(): string | undefined;
    progress(report: Progress): void;
    log(level: LogLevel, data: string): void;
    host(method: string, params: unknown): Promise<unknown>;
    supports(method: ClientMethod, params?: Fields): boolean;
    request(method: ClientMethod, params: Fields, options?: ClientRequestOptions): Promise<Fields>;
}
