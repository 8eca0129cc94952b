import type { Fields } from "./../../contract/json.js";
import { type Component } from "./../../contract/package.js";
export declare const AS_SESSION_CONTEXT = "context at the start of a session";
interface SessionContext {
    /** From the native root. Each is a hook's whole answer, so `cat` is the hook, and Node is not needed. */
    paths: string[];
    files: Record<string, string>;
}
export declare function sessionContext(components: Component[], target: string): SessionContext;
/** The entry for Claude Code's and Codex's manifests. A resumed session has the text already. */
export declare function sessionHooks({ paths }: SessionContext, root: string): Record<string, object[]> | undefined;
/** Lists of hooks by event, as one. Undefined when there are none. */
export declare function allHooks(...given: (Fields | undefined)[]): Fields | undefined;
export {};
