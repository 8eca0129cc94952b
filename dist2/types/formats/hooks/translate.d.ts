import type { Fields } from "./../../contract/json.js";
import type { FileTool, HookDialect, Reading } from "./dialect.js";
import type { HookHost } from "./event.js";
/** A tool of an extension. `server` is given unless it is the extension's own program. */
export interface Hosted {
    extension: string;
    server?: string;
    name: string;
}
export interface SeenCall {
    tool?: unknown;
    input?: unknown;
    isMcp?: boolean;
    /** Puts a hook's changed input back in the asker's terms, where that can be done. */
    restore?(changed: Fields): Fields | undefined;
}
/** `event` is the hook's. A patch is a call for each of its files, where the hook's host has no patches. */
export declare function callsAsSeenBy(home: HookHost, event: string, asker: HookHost, call: Reading & {
    hosted?: Hosted;
}): SeenCall[];
/** The host's usual tool for what `like` does. */
export declare function fileToolFor({ fileTools }: HookDialect, like: FileTool): [string, FileTool] | undefined;
