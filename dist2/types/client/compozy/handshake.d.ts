import type { Fields } from "./../../contract/json.js";
import type { Grants, StdioTarget } from "../connection.js";
export interface Accepted {
    provides: string[];
    watchSourceKinds: string[];
    info: Fields | undefined;
}
export declare function initializeParams(target: StdioTarget, grants: Grants | undefined): Fields;
/** Holds a program's answer to `initialize` to the rules that Compozy does. */
export declare function checkAccepted(reply: unknown, target: StdioTarget, grants: Grants | undefined): Accepted;
