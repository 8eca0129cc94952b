import { type Description } from "./../../../contract/description.js";
import { type Issue } from "./../../../contract/issue.js";
import type { Command } from "./../../../contract/package.js";
declare const RESOURCE_KINDS: readonly ["skills", "loops", "agents", "automation", "layouts"];
export interface Described {
    description: Description;
    /** Relative to the folder that the program was built into. */
    subprocess: Command;
    /** Paths in the project. */
    resources: Partial<Record<(typeof RESOURCE_KINDS)[number], string[]>>;
}
/** Reads what a program made with one of Compozy's SDKs prints for `__describe`, as strictly as Compozy does. */
export declare function readDescribePayload(text: string): {
    described?: Described;
    issues: Issue[];
};
export {};
