import { type Carries, type Wing } from "../../kit/agent-host.js";
import { type Format } from "../../package/format.js";
/** What tenon's own host serves. */
export declare const tenonCarries: Carries;
/** A generation, as our own host reads it. */
export declare function tenonFormat(wing: Wing): Format;
