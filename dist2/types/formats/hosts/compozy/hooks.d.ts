import type { GenerationManifest } from "./../../../contract/generation.js";
import type { PatchHook } from "./../../../contract/package.js";
import type { Field } from "../../documents/field.js";
export declare function readEventHooks(list: Field): PatchHook[];
export declare function eventFix(event: string): string;
/** A generation's hooks in Compozy's form. `more` follows the arguments of a tenon program; another tells a hook from its input. */
export declare function eventHooksOf(manifest: GenerationManifest, root: string, more?: string[]): PatchHook[];
