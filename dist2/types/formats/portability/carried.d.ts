import type { Issue } from "./../../contract/issue.js";
import type { Part } from "../kit/agent-host.js";
import type { WriteInput } from "../package/format.js";
import { type Changed, type Lost } from "./parts.js";
export interface Carried {
    gets: Part[];
    /** It gets these in another form. */
    converts: (Part & Changed)[];
    loses: (Part & Lost)[];
}
/** By the id of each host of the build. */
export declare function carriedBy(input: WriteInput): Record<string, Carried>;
/** What the targeted hosts would refuse, change or lose. `field` is the place in the definition. */
export declare function portabilityIssues(input: WriteInput): Issue[];
/** A line for what is lost, for each other form, and for what is dropped or widened: `does not get skills, hooks`. */
export declare function notesOn({ gets, converts, loses }: Carried): string[];
