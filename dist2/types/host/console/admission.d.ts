import type { IncomingMessage } from "node:http";
import type { Failure } from "./../../contract/error.js";
export interface Refusal {
    status: number;
    error: Failure;
}
/**
 * Why a request may not use the page's port, if it may not. The token is the first part of every path:
 * a cookie would also be sent to every other port of this machine.
 */
export declare function refusalOf({ headers, url, socket }: IncomingMessage, token: string): Refusal | undefined;
