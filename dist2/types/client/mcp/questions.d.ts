import { type Fields } from "./../../contract/json.js";
import type { CallOptions, ElicitResult } from "../connection.js";
/** What this client can be asked. */
export declare function clientCapabilities(workspace: string | undefined): Fields;
export declare function rootsOf(workspace: string | undefined): {
    roots: {
        uri: string;
    }[];
};
/** Puts a question to whoever made the call. With nobody to ask, or no answer in five minutes, it is dismissed. */
export declare function elicit(call: CallOptions | undefined, params: unknown, signal: AbortSignal): Promise<ElicitResult>;
/** Before 2026-07-28 a question does not say which call it belongs to: the newest is the likeliest. */
export declare function newestCall(calls: Iterable<CallOptions>): CallOptions | undefined;
/** Repeats a 2026-07-28 request, with the answers that it asks for, until it is complete. */
export declare function completeRounds(send: (answers: Fields) => Promise<unknown>, answer: (method: string, params: Fields) => unknown): Promise<unknown>;
