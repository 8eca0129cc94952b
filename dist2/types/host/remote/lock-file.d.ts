import { type PackageSource } from "./../../artifact/sources/source.js";
export interface LockEntry {
    /** As `install` takes it, with a path relative to the workspace. */
    source: string;
    subdir?: string;
    plugin?: string;
    asset?: string;
    /** The tag or commit that had these bytes. */
    revision?: string;
    /** For people to read. The hash decides. */
    version?: string;
    hash: string;
    agents?: string[];
    scope?: string;
}
export declare function lockPath(workspace: string): string;
/** By name. Empty where the workspace has no lock. */
export declare function readLock(workspace: string): Map<string, LockEntry>;
/** A table for each extension, in order and with no commas between them, so that git merges changes to different ones. */
export declare function writeLock(workspace: string, lock: Map<string, LockEntry>): void;
/** Refuses a path that another clone would not have. A GitHub server's address is left to each user, whose token goes there. */
export declare function portable(source: PackageSource, workspace: string): Pick<LockEntry, "source" | "subdir" | "plugin" | "asset">;
export declare function sourceOf(entry: LockEntry, workspace: string): PackageSource;
