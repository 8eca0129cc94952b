import type { HostedExtension } from "../../core/extension.js";
import type { Registry } from "../../core/registry.js";
import { type Candidate, type Release, type Scope } from "../../core/source.js";
import { InstalledCopy } from "./installed-copy.js";
import { type InstallRecord, type Version } from "./record.js";
/** Runs a change once the earlier changes to the same install have ended. */
export type InTurn = <Result>(change: () => Promise<Result>) => Promise<Result>;
/** One installed extension: its versions on disk, and which of them is approved. */
export declare class Install {
    #private;
    readonly dir: string;
    readonly extension: HostedExtension;
    record: InstallRecord;
    isRemoved: boolean;
    constructor(registry: Registry, dir: string, record: InstallRecord, inTurn: InTurn);
    get newest(): Version;
    copyOf({ hash }: Version): InstalledCopy;
    candidate(release: Release): Candidate;
    /** Takes in staged files. New bytes wait for approval; the approved bytes mend a copy that was altered. */
    receive(staged: string, version: Version): Promise<void>;
    /** Undoes the last step: drops an update that waits for approval, or else returns to the version before. */
    rollBack(scope: Scope): Promise<void>;
    /** Deletes the versions that the record does not name and that nothing runs from. */
    prune(): void;
}
/** Also clears what a kill in mid-change left behind, and the folder itself once it is empty. */
export declare function pruneFolder(dir: string, keeps: (hash: string) => boolean): void;
