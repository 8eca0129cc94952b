import type { Caller } from "../context/types.js";
import { type AuthOptions } from "../http/access.js";
import { type HttpRequest, type HttpResponse } from "../http/wire.js";
import { type MaybePromise } from "../maybe-promise.js";
import type { Prepared } from "../mcp/prepared.js";
/** What OAuth asks of a server that takes tokens: its metadata, and a challenge for each way of being refused. */
export declare class ResourceServer {
    #private;
    /** The name by which clients reach the server. */
    readonly host: string;
    constructor({ issuer, audience }: AuthOptions, { greeting, scopes }: Prepared, warn: (message: string) => void);
    /** Logs now what would otherwise show at the first call, such as a misspelt issuer. */
    probe(): void;
    /** RFC 9728. It is public, so any page may read it. */
    sendMetadata(request: HttpRequest, response: HttpResponse): void;
    /** Undefined when the request has been refused. */
    callerOf(request: HttpRequest, response: HttpResponse): MaybePromise<Caller | undefined>;
    /** Whether the caller has the scopes of each tool that the message calls. If not, the request has been refused. */
    permits(caller: Caller, message: unknown, response: HttpResponse): boolean;
}
