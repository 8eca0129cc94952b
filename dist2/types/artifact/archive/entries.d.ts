import { TenonError } from "./../../contract/error.js";
/** An entry's path without `.` and empty parts; empty for the root. Throws if it could leave the package. */
export declare function entryPath(archive: string, name: string): string;
export declare function isWithin(path: string, folder: string): boolean;
/** Outermost first. */
export declare function foldersAbove(path: string): string[];
export declare function refusedEntry(archive: string, name: string, why: string): TenonError;
/** Counts an archive's entries against the limits, alike for one that is written and one that is read. */
export declare class Budget {
    #private;
    constructor(archive: string);
    add(path: string, size: number): void;
}
export declare function checkPackedSize(archive: string, size: number): void;
/** All of a stream, unless it is larger than an archive may be. */
export declare function gathered(name: string, stream: AsyncIterable<Uint8Array> | [], onChunk?: () => void): Promise<Buffer>;
export declare function unpacksTooLarge(archive: string): TenonError;
