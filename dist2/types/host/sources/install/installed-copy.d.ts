import { TenonError } from "./../../../contract/error.js";
import type { Package } from "./../../../contract/package.js";
import type { Release } from "../../core/source.js";
/** One version's files on disk, which are worth nothing once they differ from their hash. */
export declare class InstalledCopy implements Release {
    #private;
    readonly hash: string;
    readonly dir: string;
    constructor(name: string, parent: string, hash: string);
    /** Reads every byte. */
    load(): Package;
    /** Reads the bytes only when a file's name, size or time of change is new. */
    isIntact(): boolean;
    /** As `isIntact`, for the path of every call. */
    seemsIntact(): boolean;
    alteredError(): TenonError;
}
