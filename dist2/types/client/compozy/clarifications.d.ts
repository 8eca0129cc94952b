import type { Answer } from "./../../contract/content.js";
import type { Fields } from "./../../contract/json.js";
import type { CallOptions } from "../connection.js";
/** Ties each `clarify/ask` to the call that caused it, for as long as that call lasts. */
export declare class Clarifications {
    #private;
    during<T>(call: CallOptions, work: (invocationId: string) => Promise<T>): Promise<T>;
    ask(params: Fields, signal: AbortSignal): Promise<Answer>;
}
