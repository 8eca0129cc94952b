import { type Fields } from "./../../contract/json.js";
import { RpcError } from "./error.js";
import { type Cancellation, type RequestId } from "./message.js";
/** Returns the result or a promise of it (`undefined` is sent as `{}`), or throws. Absent params arrive as `{}`. */
export type OnRequest = (method: string, params: Fields, request: Incoming) => unknown;
export interface PeerOptions {
    /** Carries one message: JSON text with no line break. An answer has no `method`, and only a request has an `id`. */
    send(text: string, method?: string, id?: RequestId): void;
    onRequest?: OnRequest;
    onNotification?(method: string, params: Fields): void;
    /** Gets input that is not JSON-RPC and has no id to answer. By default the error is sent to the other side. */
    onMalformed?(error: RpcError, text: string): void;
    /** MCP's by default. */
    cancellation?: Cancellation;
    /** Numbers from 1 by default. */
    nextId?(): RequestId;
}
export interface PeerRequestOptions {
    /** Withdraws the request, which then rejects with the signal's reason. */
    signal?: AbortSignal;
    /** Told the request's id just before it is sent. */
    onId?(id: RequestId): void;
}
/** One end of a JSON-RPC connection. Both ends may send requests, any number at a time. */
export declare class Peer {
    #private;
    cancellation: Cancellation;
    constructor(options: PeerOptions);
    /** Takes one frame's text. */
    receive(text: string): void;
    /** Takes one message, or a batch, that has been parsed from `text` already. */
    accept(message: unknown, text: string): void;
    /** Takes the news that a frame was over the limit, and fails the call that it belonged to. */
    refuseOversize(limit: number, id: RequestId | undefined, isResponse: boolean): void;
    request(method: string, params?: unknown, { signal, onId }?: PeerRequestOptions): Promise<unknown>;
    notify(method: string, params?: unknown): void;
    /** Resolves when every request received so far has been answered or cancelled. */
    idle(): Promise<void>;
    /** Nothing more will arrive: our requests reject with `reason`, while the other side's are still answered. */
    endInput(reason: Error): void;
    /** Answers the requests in progress with `reason`, and fires their signals. */
    abandon(reason: Error): void;
    /** Rejects our requests, fires the signals of the other side's, and sends nothing more. */
    close(reason?: Error): void;
}
/** A request from the other side that has not been answered yet. */
export declare class Incoming {
    #private;
    readonly id: RequestId;
    /** True once it has been answered or cancelled. */
    ended: boolean;
    constructor(id: RequestId);
    /** Fires on cancellation and on close. Made on first read, since making one costs as much as a whole call. */
    get signal(): AbortSignal;
    cancel(reason?: unknown): void;
}
