import { type GenerationManifest } from "./../../../contract/generation.js";
import type { Issue } from "./../../../contract/issue.js";
import type { Carried } from "./../../../formats/portability/carried.js";
/** Makes a generation from a plugin for one host, and runs none of it. */
export type BuildPlugin = (dir: string, outputDir: string) => Promise<{
    generationDir: string;
    manifest: GenerationManifest;
    issues: Issue[];
    carried(): Record<string, Carried>;
}>;
/** The approved files, in the form that every agent loads. */
export interface Approved {
    hash: string;
    dir: string;
    manifest: GenerationManifest;
    /** What each host gets of a plugin that was written for another. */
    carried?: Record<string, Carried>;
}
/** Copies them into `staging` and checks that copy, so that nothing can change between the check and the use. */
export declare function stageApproved(name: string, hash: string, staging: string, build: BuildPlugin): Promise<Approved>;
/** Of a package that has been read already. Undefined for one that is not a generation. */
export declare function manifestIn(dir: string): GenerationManifest | undefined;
