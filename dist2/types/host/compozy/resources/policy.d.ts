import type { Field } from "./../../../formats/documents/field.js";
/** The operator's limit on what any extension publishes. */
export interface ResourcePolicy {
    allowedKinds?: string[];
    maxScope?: "global" | "workspace";
}
/** Reads `[extensions.resources]` of config.toml. */
export declare function readResourcePolicy(table: Field): ResourcePolicy;
