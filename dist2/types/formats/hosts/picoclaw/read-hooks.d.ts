import type { McpActionHook, ProcessHook } from "./../../../contract/package.js";
import type { Field } from "../../documents/field.js";
import type { Folder } from "../../package/folder.js";
/** What an action's arguments may name as `${…}`, alone or at the start of a dotted path. */
export declare const PLACEHOLDERS: string[];
export type PluginHook = ProcessHook | McpActionHook;
/** PicoClaw's hooks, from the manifest or from their own file. A fault here costs only hooks. */
export declare function readStagedHooks(folder: Folder, manifest: Field): PluginHook[];
/** The kinds of runtime event that a hook can observe. */
export declare const EVENT_KINDS: string[];
export { TURN_END } from "./dialect.js";
/** Stands for `agent.turn.end`, when the turn succeeded. */
export declare const TURN_COMPLETED = "turn_completed";
export declare const EVERY_EVENT = "*";
/** The usual spelling of a name in `observe`: `turn_end` is `agent.turn.end`, and `all` is `*`. */
export declare function observedName(name: string): string | undefined;
