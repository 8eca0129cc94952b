import { type GenerationManifest } from "./../../contract/generation.js";
import { type PublishedAt, type WriteInput, type Written } from "./format.js";
export interface Generated extends Required<Written> {
    /** Paths to copy under `native/` before anything is written. */
    mirrored: string[];
    /** The project's files to lay over all that, by their paths in the generation. */
    copies: Record<string, string>;
}
/** tenon.json, and the files of each of `manifest.targets`. */
export declare function writeTargets(input: WriteInput): Generated;
interface InstallHint {
    target: string;
    title: string;
    hint: string;
}
/** One line for each host: how to install the generation at `dir`, which is already quoted for a shell. */
export declare function installHints(manifest: GenerationManifest, dir: string): InstallHint[];
/** The same for a published generation. A host with no remote install of its own gets a clone of the branch. */
export declare function publishedHints(manifest: GenerationManifest, published: PublishedAt): InstallHint[];
/** For the hosts that take a marketplace: how to add it, which is done once, and how to get this plugin's later versions. */
export declare function marketplaceHints(manifest: GenerationManifest, { git, marketplace }: Required<Omit<PublishedAt, "release">>): Record<"add" | "update", InstallHint[]>;
export {};
