export interface Generation {
    hash: string;
    dir: string;
}
interface Sealed extends Generation {
    /** False when an identical generation was there already. */
    created: boolean;
    /** Where the folder that had its name went, with whatever had been written into it. */
    setAside?: string;
}
/** The hash that a folder named `gen-<hash>` claims to have. */
export declare function hashInName(dir: string): string | undefined;
/** A new empty folder inside `parent`, so that sealing it is a rename on one file system. */
export declare function createStaging(parent: string): string;
/** A staging folder that holds files already. Those that `isSealed` were a generation's, and have their modes. */
interface Started {
    dir: string;
    isSealed(path: string): boolean;
}
/** Makes `gen-<hash>` in `parent` from what `fill` writes. A failure leaves nothing behind. */
export declare function stageGeneration(parent: string, fill: (staging: string) => unknown, started?: Started): Promise<Sealed>;
/**
 * Fixes the modes in `staging`, hashes it, and renames it to `gen-<hash>` in `parent`.
 * A folder of that name is kept if it is whole, and set aside if it was altered.
 */
export declare function sealGeneration(staging: string, parent?: string, isSealed?: Started["isSealed"]): Sealed;
/** The folder's tree hash. Throws when that is not `expected`, which defaults to the hash in the folder's name. */
export declare function verifyGeneration(dir: string, expected?: string | undefined): string;
/** Whether a `gen-<hash>` folder holds anything but what it was sealed with, such as its program's data. */
export declare function isAltered(dir: string, skip?: (path: string) => boolean): boolean;
/** Takes the name away first, so that no half-deleted folder is ever called `gen-<hash>`. */
export declare function discardGeneration(dir: string): void;
export declare function discard(dir: string): void;
export declare function isRunning(pid: number): boolean;
export {};
