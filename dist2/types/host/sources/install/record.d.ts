import type { Provenance } from "./../../../artifact/sources/source.js";
import { StateFile } from "../../core/state-file.js";
/** One set of files that was fetched, kept as `gen-<hash>` beside the record. */
export interface Version extends Provenance {
    hash: string;
    version: string;
    fetched_at: string;
}
/** All that is known of one install. It is replaced with one rename, and that is the moment of each switch. */
export interface InstallRecord {
    name: string;
    /** Of the source that it was first installed from. Its data and secrets belong to this. */
    identity: string;
    enabled: boolean;
    /** The only version that may run. */
    approved?: Version;
    /** Fetched since, and waiting for approval. */
    pending?: Version;
    /** Approved before, newest first. */
    previous: Version[];
}
/** A record always has one of the two. */
export declare function newestIn({ pending, approved }: InstallRecord): Version;
/** That of its first source, so that an archive which waits for approval cannot lift the ceiling from a published version. */
export declare function tierOf({ identity }: InstallRecord): "user" | "marketplace";
export declare function installsDir(home: string): string;
/** Names that would share their tools' ids share a folder too, so only one of them can be installed. */
export declare function folderName(name: string): string;
export declare function recordFile(dir: string): StateFile<InstallRecord>;
/** From the disk, for a command that acts on the files themselves. */
export declare function installRecordOf(name: string): InstallRecord;
export declare function approvedVersion(name: string): Version | undefined;
