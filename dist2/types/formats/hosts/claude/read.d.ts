import type { Issue } from "./../../../contract/issue.js";
import type { Package } from "./../../../contract/package.js";
import type { Field } from "../../documents/field.js";
import type { Folder } from "../../package/folder.js";
export declare const CLAUDE_MANIFEST = ".claude-plugin/plugin.json";
export declare const CLAUDE_ROOT = "${CLAUDE_PLUGIN_ROOT}";
/** Whether it is something that Claude Code refuses, and that a build writes anew in a form which it takes. */
export declare const isMendable: ({ code }: Issue) => boolean;
export declare function readClaude(folder: Folder): Package | undefined;
export declare function checkReserved(name: Field, severity: "error" | "warn"): void;
