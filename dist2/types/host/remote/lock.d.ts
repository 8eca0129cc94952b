import { type PackageSource } from "./../../artifact/sources/source.js";
import type { Inspection } from "./../../contract/review.js";
import type { ScopeFlags } from "./daemon.js";
import { type InstallOptions } from "./install.js";
/** As `install`, and records it once the files that were fetched are the approved ones. */
export declare function installAndSave(source: PackageSource, options: InstallOptions): Promise<Inspection>;
/** As `install`, and says if the workspace's lock now records something else. */
export declare function installUnsaved(source: PackageSource, options: InstallOptions): Promise<Inspection>;
/** One install for each of the lock's entries, by name. The caller runs them in turn, since each may ask the user. */
export declare function lockedInstalls(options: InstallOptions): [string, () => Promise<Inspection>][];
/** What a command may do to one install's entry. Where the workspace's lock has none, each does nothing. */
interface Locked {
    /** Records the version that is approved now. */
    follow(): void;
    /** Drops the entry if its install has gone since, or only those `hosts` from it. */
    drop(hosts?: string[]): void;
    /** Drops an entry that this machine has not installed, and gives the lock's path if there was one. */
    forget(): string | undefined;
}
type Reporter = Pick<InstallOptions, "onProgress" | "onWarning">;
/** Called before the install is changed, which may forget the version that the lock has. */
export declare function lockedEntry(name: string, flags: ScopeFlags, { onProgress, onWarning }: Reporter): Locked;
export {};
