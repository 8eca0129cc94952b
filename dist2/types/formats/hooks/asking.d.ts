import { type HookName, type HookOutcome } from "./../../contract/hooks.js";
import type { Fields } from "./../../contract/json.js";
import type { HostHook } from "./../../contract/package.js";
import type { Reading } from "./dialect.js";
import type { HookHost } from "./event.js";
import { type Hosted, type SeenCall } from "./translate.js";
/** The facts of a portable event. `hosted` is there when the tool is an extension's. */
export interface Occasion extends Reading {
    hosted?: Hosted;
}
/** A command hook, with the agent host that it was written for. A generation's own hook has none. */
export interface Asked extends HostHook {
    home?: HookHost;
}
/** How a hook's process ended. */
export interface Ending {
    code: number | null;
    stdout: string;
    stderr: string;
}
/** The exit code with which a command hook objects, on every host. */
export declare const OBJECTION = 2;
/** What the agent hosts give a hook that names no timeout. */
export declare const COMMAND_TIMEOUT_MS = 60000;
/** An occasion as the hook's own host would have had it. */
type Seen = Occasion & Pick<SeenCall, "restore" | "isMcp">;
/** Each time that the hook would run for what happened on `asker`: never, once, or once for each file of a patch. */
export declare function occasionsFor(hook: Asked, asker: HookHost, occasion: Occasion): Seen[];
/** Runs the hook on each occasion in turn, until it denies. `run` rejects unless the process ends with 0 or objects. */
export declare function ask(hook: Asked, on: HookName, occasions: Seen[], run: (payload: Fields) => Promise<Ending>): Promise<HookOutcome>;
/** After which calls the hook's own host runs it. */
export declare function resultsHeard({ home, event }: Asked): ("success" | "failure")[];
/** Cursor's other events around a call are about MCP alone. */
export declare function isForMcpAlone({ home, event }: Asked): boolean;
/** All that a matcher may call one of the tools of the hook's own host. */
export declare function namesOf({ home }: Asked, tool: string): string[];
/** Claude Code's rule: names between `|`, or else a regular expression. */
export declare function fits(matcher: string | undefined, subjects: string[]): boolean;
/** The agent hosts differ only in the names of a few members, so one payload has each under all of its names. */
export declare function payloadFor(hook: Asked, occasion: Occasion): Fields;
/** What a hook that ended with 0 or with an objection asks for. Throws if it says that it failed. */
export declare function outcomeFrom(hook: Asked, on: HookName, { code, stdout, stderr }: Ending, given?: Fields): HookOutcome;
export {};
