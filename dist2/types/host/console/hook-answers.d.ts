import { type HookName } from "./../../contract/hooks.js";
import type { Fields } from "./../../contract/json.js";
import type { HostHook } from "./../../contract/package.js";
import type { HostAnswer } from "./../../contract/status.js";
import type { AgentHost } from "./../../formats/kit/agent-host.js";
import type { Interception } from "../hooks/stages.js";
export interface Firing {
    hook: HostHook;
    on: HookName;
    event: Fields;
    /** What the hooks said, where they may ask the user. */
    said: Interception<Fields>;
}
export declare function hostAnswerOf(agent: AgentHost, firing: Firing): HostAnswer;
