/** One finding about a file. Lines and columns start at 1. */
export interface Issue {
    /** `/`-separated, relative to the folder that was checked or built. */
    path: string;
    line?: number;
    column?: number;
    /** The value's dotted path inside the file, such as `resources.tools.search.risk`. */
    field?: string;
    /** Stable and kebab-case, such as `tool-id-collision`. */
    code: string;
    severity: "error" | "warning";
    message: string;
    /** What to type or change. */
    fix: string;
    /** The text of the offending line. */
    source_line?: string;
}
export declare function hasErrors(issues: readonly Issue[]): boolean;
/** `path:line:column`, as editors and terminals link it. */
export declare function placeOf({ path, line, column }: Issue): string;
/** Whether it is about one file, and not about the whole package or its running. */
export declare function hasPlace({ path }: Issue): boolean;
/** On one line, for where there is no room for the fix. */
export declare function summaryOf(issue: Issue): string;
