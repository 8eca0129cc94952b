interface AtomicOptions {
    mode?: number;
    /** Whether to wait for the disk, so that a power cut leaves no empty file. Default true. */
    flush?: boolean;
}
/** Replaces `path` with one rename, so a reader finds the old content or the new. Makes missing folders. */
export declare function writeFileAtomic(path: string, content: string | Uint8Array, options?: AtomicOptions): void;
/** Keeps a link to the file, as dotfile managers make, and the file's mode. */
export declare function replaceFile(file: string, content: Buffer): void;
export {};
