import type { FileAction } from "./../../contract/hooks.js";
/** What a call does to one file, with the text that it takes out and puts in, where it tells. */
export interface FileChange {
    path: string;
    action: FileAction;
    oldText?: string;
    newText?: string;
}
/** Each file that a patch names, in its order. A move is a `delete` and a `write`. */
export declare function changesIn(patch: string): FileChange[];
/** The reverse, for a hook that knows only patches. */
export declare function patchOf(changes: FileChange[]): string;
