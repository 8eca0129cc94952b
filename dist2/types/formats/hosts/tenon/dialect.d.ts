import type { HookHost } from "../../hooks/event.js";
/** tenon's own host sends the portable events as they are, and takes the outcome as it is. */
export declare const tenonDialect: HookHost;
