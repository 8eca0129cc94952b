import type { ToolResult } from "./../../contract/content.js";
import type { Fields } from "./../../contract/json.js";
import type { CallRecord, HostedSkill, HostedTool } from "./../../contract/status.js";
import type { Core } from "../core/core.js";
import type { Instance } from "../core/instance.js";
import type { Scope } from "../core/source.js";
import type { Decision } from "../hooks/chain.js";
import { CallLog, type RecordedCall } from "../logs/calls.js";
import { type CatalogEntry } from "./catalog.js";
import { type CallingClient } from "./dispatch.js";
export interface ToolCall {
    entry: CatalogEntry;
    input: Fields;
    caller: CallingClient;
    /** To be told what each chain of hooks decided, and the input that it began with. */
    onDecision(decision: Decision, input: Fields | undefined): void;
}
/** Runs around every call. It may change the input, answer without `next`, or throw to refuse. */
export type AroundCall = (call: ToolCall, next: (input: Fields) => Promise<ToolResult>) => Promise<ToolResult>;
/** Lists and calls the tools of the active instances. */
export declare class Tools {
    #private;
    readonly calls: CallLog;
    constructor(core: Core, around: AroundCall);
    list(scope: Scope): HostedTool[];
    /** With the ids that they have in `scope`, or would have if nothing hid the instance. */
    of(instance: Instance, scope: Scope): HostedTool[];
    skills(scope: Scope): HostedSkill[];
    /** The instances that this client sees, and that its agent may use. */
    allowed(scope: Scope): Instance[];
    /** Oldest first, without their inputs and results. */
    recent(workspace: string | undefined): CallRecord[];
    /** A tool that fails gives `isError`; a call that cannot be made rejects. Neither is ever repeated. */
    call(id: string, input: Fields, caller: CallingClient, onBegun?: (call: RecordedCall) => void): Promise<ToolResult>;
    /** What answers the tool with that id, if the caller may use it. */
    find(id: string, scope: Scope): CatalogEntry | undefined;
    /** As `find`, once its extension has started. Throws with the reason if there is none. */
    require(id: string, scope: Scope): Promise<CatalogEntry>;
}
