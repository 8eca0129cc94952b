import type { PromptDescription, Setting, ToolDescription } from "./../../contract/description.js";
import type { Component, Package, PackageHook } from "./../../contract/package.js";
import type { Difference } from "./../../contract/review.js";
export declare function packageDifferences(old: Package, now: Package): Difference[];
export declare function toolDifferences(old: ToolDescription, now: ToolDescription): Difference[];
/** Its arguments are an input whose fields are all text. */
export declare function promptDifferences(old: PromptDescription, now: PromptDescription): Difference[];
export declare function resourceDifferences(old: {
    mimeType?: string;
}, now: {
    mimeType?: string;
}): Difference[];
export declare function mustBeSet(setting: Setting): boolean;
export declare function settingDifferences(old: Setting, now: Setting): Difference[];
export declare function hookDifferences(old: PackageHook, now: PackageHook): Difference[];
export declare function componentDifferences(old: Component, now: Component): Difference[];
export declare function textDifferences(old: string, now: string): Difference[];
/** A sentence for each member that differs and has not been `told` of. None of them breaks. */
export declare function memberDifferences(old: object, now: object, told?: string[]): Difference[];
export declare function judged(isBreaking: boolean, detail: string): Difference[];
export declare function noteIf(condition: unknown, detail: string): Difference[];
