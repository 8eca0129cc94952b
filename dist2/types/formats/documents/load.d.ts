import { type Issue } from "./../../contract/issue.js";
import type { Field } from "./field.js";
import { SourceText } from "./source.js";
interface LoadOptions {
    /** The file's name in issues; by default, its path. */
    path?: string;
    /** The content, when it does not come from a regular file. */
    bytes?: Uint8Array;
    maxBytes?: number;
}
/**
 * Reads a file that only tenon reads, such as config.toml, and throws `file_invalid` unless it parses.
 * Issues reported on the field afterwards gather in `field.source.issues`, for {@link refuseErrors}.
 */
export declare function load(file: string, parse: (source: SourceText) => Field | undefined, options?: LoadOptions): Field;
export declare function refuseErrors({ source }: Field): void;
interface SourceOptions {
    /** The file's name in issues. */
    path: string;
    issues: Issue[];
    maxBytes?: number;
}
/** Reads and decodes a regular file, or adds an issue that says why it cannot. */
export declare function readSourceText(file: string, options: SourceOptions): SourceText | undefined;
/** Accepts UTF-8, and UTF-16 with its byte order mark. The text has `\n` endings and no mark. */
export declare function decodeSource(bytes: Uint8Array, options: SourceOptions): SourceText | undefined;
export {};
