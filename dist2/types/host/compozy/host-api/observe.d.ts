import type { ObserveHealth, SessionEvent, SkillSummary } from "./../../../contract/generated/compozy.js";
import type { Tools } from "../../catalog/tools.js";
import type { Core } from "../../core/core.js";
import type { Scope } from "../../core/source.js";
import type { Params } from "./params.js";
export declare function listSkills(core: Core, scope: Scope): SkillSummary[];
/** The newest log lines and tool calls of what the caller's workspace sees, oldest first. */
export declare function listLogs(core: Core, tools: Tools, workspace: string | undefined, params: Params): SessionEvent[];
/** Extensions that are failing count as failures. The counts of sessions, tasks and bridges are truly zero. */
export declare function observeHealth(core: Core, scope: Scope, startedAt: number): ObserveHealth;
