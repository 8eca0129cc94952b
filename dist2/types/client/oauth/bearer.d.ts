import { type FetchLike } from "@modelcontextprotocol/client";
import type { RemoteServer } from "./../../contract/package.js";
import type { ConnectOptions } from "../connection.js";
/** Sends a stored login's token with each request of one connection, and notes when the server wants a new login. */
export declare class Bearer {
    #private;
    /** Set by a 401 that a login would mend. */
    wantsLogin: boolean;
    /** Set by a 403 that a login would mend. */
    wantedScope: string | undefined;
    /** The latest, which no error may repeat. */
    secrets: string[];
    constructor(server: RemoteServer, options: ConnectOptions, through: FetchLike);
    /** A request that was refused for its token never ran, so it is sent once more after a refresh. */
    readonly fetch: FetchLike;
}
