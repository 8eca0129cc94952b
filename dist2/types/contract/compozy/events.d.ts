import type { CompozyEvents } from "../generated/compozy.js";
export type CompozyEvent = keyof CompozyEvents;
export declare const HOOK_EVENTS: CompozyEvent[];
export { DEFAULT_HOOK_PRIORITY } from "../hooks.js";
export declare const EVENT_HOOK_TIMEOUT_MS = 5000;
export declare function isHookEvent(name: string): name is CompozyEvent;
/** Whether the host can wait for a hook on this event, and apply its patch. */
export declare function isSyncEligible(event: string): boolean;
/** What a manifest may match on, by the family of the event. Compozy refuses any other key when it activates. */
declare const MATCHER_KEYS: {
    readonly session: readonly ["agent_name", "workspace_id", "workspace_root", "session_type"];
    readonly sandbox: readonly ["agent_name", "workspace_id", "workspace_root"];
    readonly input: readonly ["agent_name", "workspace_id", "workspace_root", "input_class"];
    readonly prompt: readonly ["agent_name", "workspace_id", "workspace_root", "input_class"];
    readonly event: readonly ["agent_name", "acp_event_type", "turn_id"];
    readonly automation: readonly ["agent_name", "workspace_id"];
    readonly agent: readonly ["agent_name", "workspace_id", "workspace_root"];
    readonly turn: readonly ["agent_name", "workspace_id", "workspace_root", "input_class"];
    readonly message: readonly ["message_role", "message_delta_type"];
    readonly tool: readonly ["agent_name", "workspace_id", "workspace_root", "tool_id", "tool_read_only"];
    readonly permission: readonly ["agent_name", "workspace_id", "workspace_root", "tool_name", "decision_class"];
    readonly context: readonly ["compaction_reason", "compaction_strategy"];
    readonly coordinator: readonly ["agent_name", "workspace_id", "workspace_root"];
    readonly task: readonly ["agent_name", "workspace_id"];
    readonly loop: readonly ["agent_name", "workspace_id"];
    readonly spawn: readonly ["agent_name", "workspace_id", "workspace_root"];
    readonly network: readonly ["channel", "surface", "kind", "direction", "work_state"];
    readonly "network.participation": readonly ["workspace_id", "channel"];
    readonly window_manager: readonly ["workspace_id"];
    readonly worktree: readonly ["workspace_id", "workspace_root"];
};
type MatcherFamily = keyof typeof MATCHER_KEYS;
type FamilyOf<Event> = Event extends `network.participation.${string}` ? "network.participation" : Event extends `${infer Family extends MatcherFamily}.${string}` ? Family : never;
export type MatcherKey<Event extends CompozyEvent> = (typeof MATCHER_KEYS)[FamilyOf<Event>][number];
export declare function matcherKeys(event: CompozyEvent): readonly string[];
