import type { HostHook } from "./../../../contract/package.js";
import type { Field } from "../../documents/field.js";
import type { Folder } from "../../package/folder.js";
export declare const COPILOT_HOOKS_FILE = "com.github.copilot/hooks/hooks.json";
export declare const COPILOT_ROOTS: string[];
/** The hooks that Copilot CLI takes from an Agent Plugins package. An event may start in either case. */
export declare function readCopilotHooks(folder: Folder, sections?: Field[]): HostHook[];
