import type { Readable, Writable } from "node:stream";
import { type Fields } from "./../../contract/json.js";
import type { Caller } from "../context/types.js";
import type { Incoming, Peer } from "../rpc/peer.js";
import { type StreamPeer } from "../rpc/stream-peer.js";
import { McpChannel } from "./channel.js";
import { type LegacySession } from "./revisions.js";
import { type Service } from "./service.js";
/** Answers one peer's MCP requests. Each request chooses its own revision. */
export declare class McpServer {
    #private;
    constructor(service: Service, peer: Peer, session?: LegacySession);
    onRequest(method: string, params: Fields, request: Incoming, caller?: Caller): unknown;
    /** For a connection that lasts: once the handshake is over, changes are sent unasked. */
    onNotification(method: string): void;
    channel(request: Incoming, meta?: Fields, caller?: Caller): McpChannel;
    /** Stops the notices, and completes the requests that only wait for them. */
    endStreams(): void;
}
/** Serves every MCP revision on a pair of streams. Await `ended`, then `peer.idle()` to finish what is owed. */
export declare function serveMcp(service: Service, input: Readable, output: Writable): StreamPeer;
