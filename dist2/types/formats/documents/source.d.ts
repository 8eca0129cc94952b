import type { Issue } from "./../../contract/issue.js";
export type SourceFinding = Pick<Issue, "code" | "severity" | "message" | "fix" | "field">;
/** The text of one file, which turns findings at an offset into issues with a line and a column. */
export declare class SourceText {
    #private;
    readonly path: string;
    readonly text: string;
    readonly issues: Issue[];
    errorCount: number;
    /** `path` is the file's name in issues, which are added to `issues`. With no text, they have no position. */
    constructor(path: string, text: string, issues?: Issue[]);
    error(offset: number, code: string, message: string, fix: string): undefined;
    warn(offset: number, code: string, message: string, fix: string): undefined;
    report(offset: number, finding: SourceFinding): undefined;
}
export type Key = string | number;
/** Where a value stands in its file, as offsets. */
export interface ValueSpan {
    start: number;
    end?: number;
    /** Of the key that names it. */
    key?: number;
    children?: Map<Key, ValueSpan>;
    /** A reader has asked for this value. */
    asked?: boolean;
    /** A reader has asked for a member of it, and so did not take it whole. */
    opened?: boolean;
}
/** A parsed value and its place. */
export interface Spanned {
    value: unknown;
    place: ValueSpan;
}
/** Adds a member to an object or a list. A key named `__proto__` is a member like any other. */
export declare function attach(parent: Spanned, key: Key, child: Spanned): void;
/** Thrown to leave a parser once the cause has been reported. */
export declare class Abandoned extends Error {
}
export declare function refuseNesting(source: SourceText, offset: number): undefined;
export declare function checkDepth(source: SourceText, depth: number, offset: number): void;
/**
 * The TOML and YAML libraries spend kilobytes on each token, so this looks the tokens over first. A file of
 * ordinary content stays far below the limit at any size that is allowed.
 */
export declare function checkBulk(source: SourceText, tokens: Iterable<{
    text: string;
    offset: number;
}>): void;
