import type { HookName, HookOutcome } from "./../../contract/hooks.js";
import type { Fields } from "./../../contract/json.js";
import type { HookDialect, HostEvents, Reading } from "./dialect.js";
export declare const commonEvents: HostEvents;
export declare const FAILURE_EVENT = "PostToolUseFailure";
/**
 * Turns any failure into exit code 2, for a host that runs the line in sh or in PowerShell 5, which has no `||`. In sh
 * `$?` is the code and `$true` is nothing, and in PowerShell `$?` equals `$true` after a success.
 */
export declare const CLOSING_BY_EXIT: HookDialect["closing"];
export declare function readCommon(payload: Fields): Reading;
export declare function replyCommon(name: HookName, outcome: HookOutcome, payload?: Fields): object;
export declare function specific(hookEventName: string | undefined, members: Fields): object;
