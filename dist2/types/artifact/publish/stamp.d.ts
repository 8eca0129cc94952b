import { TenonError } from "./../../contract/error.js";
/** What was published. It is written into a release's notes and a branch's commits, where later runs read it. */
export interface Stamp {
    name: string;
    version: string;
    hash: string;
    /** The marketplace that it shares with others. */
    marketplace?: string;
}
/** A marketplace's has a format of its own, so that an older tenon refuses that branch and does not replace its files. */
export declare function stampText({ name, version, hash, marketplace }: Stamp): string;
export declare function stampIn(text: string | null | undefined): Stamp | undefined;
/** The default tag in a repository that several extensions share. */
export declare function sharedTag(name: string, version?: string): string;
export declare function isPrerelease(version: string): boolean;
/** Hosts cache a package by its version, so a version that is out can never mean other bytes. */
export declare function checkVersionIsFree(stamp: Stamp, published: Stamp | undefined, where: string): void;
export declare function versionExists(message: string): TenonError;
