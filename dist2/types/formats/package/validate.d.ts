import { type Issue } from "./../../contract/issue.js";
import { type Component } from "./../../contract/package.js";
import type { ConsentArea } from "./../../contract/status.js";
export interface Validation {
    /** `invalid` when any issue is an error. */
    status: "valid" | "invalid";
    formats: string[];
    issues: Issue[];
    consent_areas: ConsentArea[];
    skills: string[];
    /** The commands, subagents and rules of the format that is read first. Absent when it has none. */
    components?: Pick<Component, "kind" | "name">[];
    servers: string[];
    /** What the user's machine must have, in words. */
    needs?: string[];
    /** Of a marketplace. One that lies elsewhere has no `dir`, and is not checked. */
    plugins?: {
        name: string;
        dir?: string;
        status?: Validation["status"];
    }[];
}
/** Checks every format that a folder holds, a marketplace and its local plugins, or else skills alone. Runs nothing. */
export declare function validatePackage(dir: string): Validation;
