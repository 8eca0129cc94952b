import { type Handler, type HandlerOptions } from "../http/fetch-handler.js";
export declare function main(root: string, args: string[]): Promise<void>;
/** Tells `tenon/http` that `createHandler` knows the option. */
export declare const takesAuth = true;
/** This generation as a `fetch` handler, for a server that has no tenon installed. */
export declare function createHandler(options?: HandlerOptions): Handler;
