import type { GenerationManifest } from "./../../contract/generation.js";
import type { Fields } from "./../../contract/json.js";
import type { Component } from "./../../contract/package.js";
import type { Rendering, WriteInput } from "../package/format.js";
import { type ProseReading } from "./prose.js";
import { type HostTools } from "./tools.js";
/** A command as Markdown, with a description and these other keys of its own. */
export declare function markdownCommand(command: Component, path: string, reading: ProseReading, kept?: string[]): Rendering;
/** A command as a skill in `folder` of the root at `prefix`, for a host that has no commands. */
export declare function commandAsSkill(command: Component, { components }: WriteInput, prefix: string, folder: string): Rendering;
/** A subagent as Markdown, with its tools in the host's names. */
export declare function markdownAgent(agent: Component, path: string, manifest: GenerationManifest, tools: HostTools, reading: ProseReading): Rendering;
/** A rule as Cursor and Copilot CLI take it. The latter skips one that has no description. */
export declare function mdcRule(rule: Component, path: string): Rendering;
/** A rule that has no file of its own, since the host's writer joins them all. */
export declare function amongContext(rule: Component, reading?: ProseReading): Rendering;
interface Adoption {
    /** The id of the target whose form the component has. */
    target: string;
    /** In Claude Code's keys. */
    frontMatter?: Fields;
    /** Its own keys that those stand for. */
    translated?: string[];
    /** That host's placeholder for all the arguments. With ours, it counts single ones as we do. */
    args?: string;
    lost?: string[];
}
/** Another host's component in Claude Code's form, with its own text kept for that host. */
export declare function adopted(component: Component, { target, frontMatter: own, translated, ...rest }: Adoption): Component;
/** Cursor's and Copilot CLI's rules may be limited to some files, or left for the model to ask for. */
export declare function adoptedRule(rule: Component, target: string): Component;
export {};
