import { type Issue } from "./../../contract/issue.js";
import type { Package } from "./../../contract/package.js";
import { Folder } from "./folder.js";
import type { Format } from "./format.js";
export interface PackageReading {
    /** Absent when the package is refused as a whole. Beside one that is present, an error cost only a part of it. */
    package?: Package;
    /** Every format that the folder holds, whether or not it was the one read. */
    formats: string[];
    issues: Issue[];
}
/** Reads a folder in the named format, or else in the first that it holds. Runs nothing. */
export declare function readPackage(dir: string, options?: {
    format?: string;
}): PackageReading;
/** The same, for a caller that cannot go on without the package. */
export declare function requirePackage(dir: string, options?: {
    format?: string;
}): Package;
export declare function packageOf({ package: pkg, issues }: Omit<PackageReading, "formats">, dir: string): Package;
export interface Held {
    format: Format;
    /** The package root that the format is in. */
    root: Folder;
}
export declare function readHeld({ format, root }: Held): Package | undefined;
/** `wanted` is looked for even where another format would take its place. */
export declare function formatsIn(folder: Folder, wanted?: Format): Held[];
export declare function reportNoManifest(folder: Folder, wanted?: Format): undefined;
export declare function idsOf(held: Held[]): string[];
