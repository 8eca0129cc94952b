import type { Issue } from "./issue.js";
import { type Fields } from "./json.js";
export interface TenonErrorOptions {
    fix?: string;
    issues?: Issue[];
    /** Further members of the failure's JSON form, such as `tool_id`. */
    details?: Fields;
    cause?: unknown;
}
/** The JSON form of a failure, on the command line and over HTTP. */
export interface Failure extends Fields {
    code: string;
    message: string;
    fix?: string;
    issues?: Issue[];
}
/** Work cannot go on, and the user can be told why. `code` is stable and snake_case. */
export declare class TenonError extends Error {
    readonly name = "TenonError";
    readonly code: string;
    readonly fix: string | undefined;
    readonly issues: Issue[] | undefined;
    readonly details: Fields | undefined;
    constructor(code: string, message: string, options?: TenonErrorOptions);
}
/** Matches by name, since each bundle has its own copy of the class. */
export declare function isTenonError(error: unknown): error is TenonError;
/**
 * What went wrong, with the reasons inside: `fetch` says only "fetch failed", and an AggregateError may say nothing.
 * A TenonError has said all that is safe to show.
 */
export declare function messageOf(error: unknown): string;
/** The `code` of a TenonError or of a system error such as `ENOENT`. */
export declare function codeOf(error: unknown): string | undefined;
export declare function toFailure(error: unknown): Failure;
export declare function fromFailure({ code, message, fix, issues, ...details }: Failure): TenonError;
