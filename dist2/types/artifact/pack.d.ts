import { type GenerationManifest } from "./../contract/generation.js";
import type { Package } from "./../contract/package.js";
import { type Secret } from "./archive/secret-scan.js";
import { type ArchiveMember } from "./archive/write.js";
import type { AssetFile } from "./github/repository.js";
import type { Stamp } from "./publish/stamp.js";
interface PackOptions {
    /** Default `v<version>`. */
    tag?: string;
    /** The values that must not be in it. */
    secretsOf(pkg: Package): Secret[];
}
/** A release's files, in memory. */
export interface Packed {
    stamp: Stamp;
    tag: string;
    /** The name of the .tar.gz, and its SHA-256. */
    archive: string;
    digest: string;
    files: AssetFile[];
    members: ArchiveMember[];
    warnings: string[];
    /** Absent for a package that tenon did not build. */
    manifest?: GenerationManifest;
}
/** The same generation and tag always give the same bytes. */
export declare function pack(dir: string, options: PackOptions): Packed;
/** Writes each file whole or not at all, and gives their paths. It warns before it replaces an archive with other bytes. */
export declare function writePacked({ files, stamp }: Packed, from: string, outputDir: string, onWarning: (text: string) => void): string[];
/** A warning if the package.json in `dir` has another version, as it has after `npm version`. */
export declare function versionWarning({ stamp }: Packed, dir: string): string | undefined;
export {};
