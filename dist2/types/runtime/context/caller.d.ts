import type { Caller } from "./types.js";
/** What a caller's sessions, questions and tasks are held under. It is the same for each of its tokens. */
export declare function ownerOf(caller: Caller | undefined): string | undefined;
/** Why a caller may not use a tool, or undefined when it may. Where nobody signs in, scopes are not checked. */
export declare function lackOfScopes(tool: string, needed: readonly string[] | undefined, caller: Caller | undefined): string | undefined;
