import { type HookName, type HookOutcome } from "./../../contract/hooks.js";
import type { Fields } from "./../../contract/json.js";
import { type HookHost } from "./../../formats/hooks/event.js";
import type { Host } from "../host.js";
import { type Moment } from "./chain.js";
/** It rejects where a guard may have been missed, so that the relay asks again or refuses. */
export declare function fireRelayed(host: Host, agent: HookHost, point: HookName, raw: Fields, scope: Moment): Promise<HookOutcome>;
/** What can no longer be refused, the model hears of. */
export declare function refusalFor(agent: HookHost, point: HookName, reason: string): HookOutcome;
