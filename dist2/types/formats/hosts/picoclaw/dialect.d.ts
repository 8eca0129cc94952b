import type { HookDescription } from "./../../../contract/description.js";
import { type Fields } from "./../../../contract/json.js";
import type { HookHost } from "../../hooks/event.js";
/** In place of an event in a hook's arguments: stay alive and speak PicoClaw's protocol. */
export declare const PICOCLAW_PROCESS = "process";
export declare const TURN_END = "agent.turn.end";
export declare const picoclawDialect: HookHost;
/** What the process must be sent for these hooks to run. */
export declare function picoclawStages(hooks: Pick<HookDescription, "name">[]): {
    intercept?: string[];
    observe?: string[];
};
export declare function sessionOf({ meta, scope }: Fields): unknown;
export declare function messagesOf({ messages }: Fields): Fields[];
