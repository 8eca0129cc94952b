export interface TreeEntry {
    /** `/`-separated, relative to the root. */
    path: string;
    kind: "file" | "symlink";
    /** The low nine bits. */
    mode: number;
    size: number;
    /** When its content or its mode last changed. Unlike the time of modification, this cannot be set back. */
    changedMs: number;
}
/** Compozy's checksum of a folder: SHA-256 over each file's path, mode and content, as lower-case hex. */
export declare function treeHash(dir: string, skip?: (path: string) => boolean): string;
/** Everything below `root` but the folders, in the order of the tree hash. Links are not followed. */
export declare function listTree(root: string, skip?: (path: string) => boolean): TreeEntry[];
/** 0755 for a file that is executable or starts with `#!`, since its bits may have been lost on the way; else 0644. */
export declare function portableMode(file: string, mode: number): number;
/** A file's first bytes, one to a character. */
export declare function startOf(file: string, length: number): string;
/** A file of any size, read again and again into `buffer`. */
export declare function piecesOf(file: string, buffer: Buffer): Generator<Buffer>;
/** A folder that is not there has none. */
export declare function namesIn(dir: string): string[];
