import type { FetchLike } from "@modelcontextprotocol/client";
import type { Variables } from "./../../contract/variables.js";
/** How one client reaches one server. Node's own `fetch` would go by the variables of the process, not the client's. */
export declare class NetworkPath {
    #private;
    /** The variable that names the proxy, once a request has been sent to it. */
    proxiedBy: string | undefined;
    /** The variables whose file of authorities cannot be read. As in Node, that alone stops nothing. */
    readonly unreadable: string[];
    constructor(variables?: Variables);
    readonly fetch: FetchLike;
    close(): Promise<void>;
}
