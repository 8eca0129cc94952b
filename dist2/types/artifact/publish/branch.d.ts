import { type Membership } from "./../../formats/package/shared-marketplace.js";
import type { ArchiveMember } from "../archive/write.js";
import type { ScratchRepository } from "../git.js";
import { type Stamp } from "./stamp.js";
interface Commit {
    id: string;
    stamp: Stamp | undefined;
}
interface Plan {
    parent?: Commit;
    /** The commit that leaves nothing to push: it has this generation, or a version that the marketplace keeps. */
    standing?: Commit;
    /** A marketplace's own files. They are made from the parent's, so after a lost race they list the winner too. */
    common?: ArchiveMember[];
}
/**
 * A branch on which each commit publishes one generation, for the hosts that install from git. That is all its files,
 * or in a marketplace one folder and its entries.
 */
export declare class ReleaseBranch {
    #private;
    constructor(git: ScratchRepository, name: string, stamp: Stamp, member?: Membership);
    /** Only reads, and throws what a push would refuse. */
    plan(): Promise<Plan>;
    /** Gives the commit that it made, or the one that stands. It never forces, so a racing push is kept and built upon. */
    push(members: ArchiveMember[]): Promise<Commit>;
}
export {};
