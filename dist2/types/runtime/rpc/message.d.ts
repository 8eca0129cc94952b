import { type Fields } from "./../../contract/json.js";
import { type WireError } from "./error.js";
export type RequestId = string | number;
export declare function isRequestId(id: unknown): id is RequestId;
/** A result that is already JSON text on one line. It is sent as it is. */
export declare class RawJson {
    readonly text: string;
    constructor(text: string);
}
/** How a dialect withdraws a request: the notification, and the member of its params that holds the id. */
export interface Cancellation {
    method: string;
    idKey: string;
}
export declare const MCP_CANCELLATION: Cancellation;
/** An id that could not be read is left out: no MCP revision allows null. */
export declare function encodeError(id: RequestId | undefined, error: WireError): string;
/** A request, or with no id a notification. */
export declare function encodeCall(id: RequestId | undefined, method: string, params: unknown): string;
/** Never throws: a request is always answered. */
export declare function encodeResultOrError(id: RequestId, result: unknown): string;
export declare function encodeThrown(id: RequestId, error: unknown): string;
export declare function envelopeFault(message: unknown): string;
/** Throws if the arguments of a call are no longer those that were sent as `text`. */
export declare function requireExact({ arguments: given, input, inputResponses }: Fields, text: string): void;
/** The same for the data in an answer. A tool has run by then, so what it said in words is kept. */
export declare function exactResult(result: unknown, text: string): unknown;
