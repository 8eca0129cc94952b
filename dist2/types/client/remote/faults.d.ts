import { TenonError } from "./../../contract/error.js";
import type { RemoteServer } from "./../../contract/package.js";
import { RpcError } from "./../../runtime/rpc/error.js";
import type { ConnectOptions } from "../connection.js";
import type { Bearer } from "../oauth/bearer.js";
import type { NetworkPath } from "./route.js";
/** Puts the official client's errors into tenon's terms, with no header's value and no query string in them. */
export declare class RemoteFaults {
    #private;
    constructor(target: RemoteServer, route: NetworkPath, bearer: Bearer, { redact, login }: ConnectOptions);
    ofStart(error: unknown): TenonError;
    ofTimeout(ms: number): TenonError;
    /** The server refused one request, or answered it badly. */
    ofRequest(error: unknown): RpcError;
    lost(error: unknown): TenonError;
    /** A copy of plain data, for a server that repeats its token when a tool fails. */
    withoutTokens<Data>(data: Data): Data;
    /** Whether a request's failure means that the session must be opened anew. */
    isFatal(error: unknown): boolean;
    /** Whether the server turned a request away unread, for its session id. It should say 404, and many say 400. */
    isForgotten(error: unknown): boolean;
}
