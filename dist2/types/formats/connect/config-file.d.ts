/** A host's own configuration file, of which one entry is ours. */
export interface ConfigFile {
    /** The entry as it is now. */
    entry: unknown;
    /** The file with the entry set, or without it. */
    with(entry: unknown): Buffer;
}
/** Throws, with the position, if the file does not parse. One that is absent or blank is empty. */
export declare function openConfig(file: string, path: string[], bytes?: Buffer): ConfigFile;
/** A JSON file's values as they are now, in its text from `before`. Undefined unless it has lost that text's comments. */
export declare function withCommentsOf(before: Buffer, file: string): Buffer | undefined;
/** The entry alone, in the file's syntax. */
export declare function configSnippet(file: string, path: string[], entry: unknown): string;
export declare function sameJson(a: unknown, b: unknown): boolean;
export declare function readIfThere(file: string): Buffer;
