import { type PackageSource } from "./../../artifact/sources/source.js";
import type { Change, Inspection, Review, Update } from "./../../contract/review.js";
import { type InstallRecord } from "../sources/install/record.js";
import { type Wish } from "./agents/choose.js";
import { type FollowOptions } from "./agents/follow.js";
import { type Daemon, type ScopeFlags } from "./daemon.js";
/** Shows the files that wait for approval and the `agents` that would get them, and says whether the user agrees. */
export type Consent = (review: Review, changes: Change[] | undefined, agents: string[]) => Promise<boolean>;
export interface ApproveOptions extends FollowOptions {
    consent: Consent;
}
export interface InstallOptions extends ScopeFlags, ApproveOptions {
    into?: Wish;
    /** What a lock says that the source must hold. `revision` is fetched, and the source's own ref is kept for updates. */
    pin?: {
        name: string;
        hash: string;
        revision?: string;
    };
    sha256?: string;
    /** Only compares with what is installed. */
    check?: boolean;
    /** The generation that a project's folder last built, if it is a project. */
    builtFrom(folder: string): string | undefined;
    onWarning(text: string): void;
}
export declare function install(source: PackageSource, options: InstallOptions): Promise<Inspection>;
/** To its source's newest, to a `version` there, or to the files at another `source` on this machine. */
export declare function update(record: InstallRecord, { version, source: given }: {
    version?: string;
    source?: PackageSource;
}, options: InstallOptions): Promise<Update>;
/** The row of an install for which nothing new was found. */
export declare function rowOf(record: InstallRecord): Update;
/** Approves exactly the files that were shown, if the user agrees, and gives the approved files to its agents. */
export declare function seekConsent(daemon: Daemon, extension: Inspection, options: ApproveOptions, into?: Wish): Promise<Inspection>;
/** Returns to the version before, in tenon's host and then in its agents. */
export declare function rollBack(name: string, options: ScopeFlags & FollowOptions): Promise<Inspection>;
