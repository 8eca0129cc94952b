import { type IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
export interface Exchange {
    method: string;
    path: string;
    body?: unknown;
    headers?: Record<string, string>;
    signal?: AbortSignal;
}
export interface ServerEvent {
    event: string;
    data: unknown;
}
/** Sends one request. Rejects with the daemon's own failure unless the status is a success. */
export declare function send(socketPath: string, { body, headers, ...options }: Exchange): Promise<IncomingMessage>;
/** For a request that a working daemon answers at once, so that one which hangs does not hang every command. */
export declare function askDaemon(socketPath: string, exchange: Exchange, limitMs?: number): Promise<unknown>;
export declare function jsonOf(response: IncomingMessage): Promise<unknown>;
/** An `error` event is thrown. */
export declare function streamedEvents(response: IncomingMessage): AsyncGenerator<ServerEvent>;
/** Turns a connection into a plain two-way stream. */
export declare function upgrade(socketPath: string, { path, headers }: Exchange): Promise<Duplex>;
