import type { HookDescription } from "./../../contract/description.js";
import { type GenerationManifest } from "./../../contract/generation.js";
import type { Fields } from "./../../contract/json.js";
import type { HookHost } from "./event.js";
/** One of a generation's hooks, as one host is told of it. */
export interface HookCommand extends HookDescription {
    event: string;
    /** Unique among the host's: the event, and for a script hook its number too. */
    id: string;
    /** The file that Node runs, from the generation's root. */
    entry: string;
    /** What follows its path. */
    args: string[];
    hostTimeoutMs: number;
    /** A regular expression for the tools that it is for, where the host takes one. */
    matcher?: string;
    /** Of a script hook that is only for some of the host's built-in tools: those. */
    tools?: string[];
}
/** All that the host must be told of. One event may have several. */
export declare function registeredHooks(host: HookHost, manifest: GenerationManifest): HookCommand[];
/** Those of a program's `hooks` whose events the host has. `afterTool` may be two of its events. */
export declare function hookCommands(host: HookHost, hooks: readonly HookDescription[]): HookCommand[];
/**
 * One entry for each hook, listed under the host's name for its event. Undefined when there are no hooks.
 * `timeout` is in the host's unit.
 */
export declare function hooksByEvent(manifest: GenerationManifest, host: HookHost, root: string, entry?: (command: string, timeout: number, matcher?: string, closing?: Fields) => object): Record<string, object[]> | undefined;
/** `beforeTool` as `before-tool`, which is what such a hook is listed as. */
export declare function dashed(name: string): string;
