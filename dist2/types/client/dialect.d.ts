import type { Fields } from "./../contract/json.js";
import type { Incoming } from "./../runtime/rpc/peer.js";
import type { Session } from "./connection.js";
/** One protocol, spoken over a child's stdin and stdout. */
export interface Dialect extends Session {
    /** Shakes hands. An error's message completes the sentence "… failed to start: ". */
    open(): Promise<void>;
    onRequest(method: string, params: Fields, request: Incoming): unknown;
    onNotification?(method: string, params: Fields): void;
    /** Tells the program that it is about to be stopped. */
    farewell?(graceMs: number): Promise<unknown>;
}
