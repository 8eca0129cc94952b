import { type Component, type Package } from "./../../contract/package.js";
export declare function servedOf(pkg: Package, kind: "command" | "agent" | "rule"): Component[];
/** With what the user typed after its name. As on Claude Code, a command with no place for that has it at the end. */
export declare function commandText(command: Component, root: string, typed: string): string;
/** The program's own instructions, and then the rules. */
export declare function instructionsOf(pkg: Package, withRules?: boolean): string[];
