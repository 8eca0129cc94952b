/** The part of node:fs that is needed. It is passed in, since this package is also a browser's. */
interface Files {
    renameSync(from: string, to: string): void;
    statSync(path: string, options: {
        throwIfNoEntry: false;
    }): {
        isDirectory(): boolean;
    } | undefined;
}
/** Windows refuses a rename while a reader, an indexer or a virus scanner has either file open, so this waits for them. */
export declare function rename(fs: Files, from: string, to: string, platform?: string | undefined): void;
export {};
