import type { AgentHost, Part } from "../kit/agent-host.js";
import type { WriteInput } from "../package/format.js";
/** A part that a host gets, but not as it was written. */
export interface Changed {
    /** Its form there, in words. */
    as: string;
    /** Set when that is another kind of thing, such as "skills". */
    form?: string;
    without?: string[];
    wider?: string[];
}
/** Why a host that has the kind loses one part: what it cannot give that part, or words that follow the host's name. */
export type Lost = {
    needs?: string;
    reason?: string;
};
/** `true` as it is, and nothing when the host lacks the kind. */
export type Fate = true | Changed | Lost | undefined;
export interface Offered extends Part {
    /** The member of the definition, or the project's folder, that it comes from. */
    field: string;
    /** The target that the author made it for, so that no other is said to lose it. */
    meantFor?: string;
    on(host: AgentHost): Fate;
}
export declare function partsOf(input: WriteInput): Offered[];
