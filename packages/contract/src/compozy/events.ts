import type { CompozyEvents } from "../generated/compozy.ts";
import { ASYNC_EVENTS, SYNC_EVENTS } from "../generated/compozy-tables.ts";

export type CompozyEvent = keyof CompozyEvents;

export const HOOK_EVENTS: CompozyEvent[] = /* @__PURE__ */ SYNC_EVENTS.concat(ASYNC_EVENTS);
export { DEFAULT_HOOK_PRIORITY } from "../hooks.ts";
export const EVENT_HOOK_TIMEOUT_MS = 5000;

export function isHookEvent(name: string): name is CompozyEvent {
  return HOOK_EVENTS.includes(name as CompozyEvent);
}

/** Whether the host can wait for a hook on this event, and apply its patch. */
export function isSyncEligible(event: string): boolean {
  return SYNC_EVENTS.includes(event as CompozyEvent);
}

/** What a manifest may match on, by the family of the event. Compozy refuses any other key when it activates. */
const MATCHER_KEYS = {
  session: ["agent_name", "workspace_id", "workspace_root", "session_type"],
  sandbox: ["agent_name", "workspace_id", "workspace_root"],
  input: ["agent_name", "workspace_id", "workspace_root", "input_class"],
  prompt: ["agent_name", "workspace_id", "workspace_root", "input_class"],
  event: ["agent_name", "acp_event_type", "turn_id"],
  automation: ["agent_name", "workspace_id"],
  agent: ["agent_name", "workspace_id", "workspace_root"],
  turn: ["agent_name", "workspace_id", "workspace_root", "input_class"],
  message: ["message_role", "message_delta_type"],
  tool: ["agent_name", "workspace_id", "workspace_root", "tool_id", "tool_read_only"],
  permission: ["agent_name", "workspace_id", "workspace_root", "tool_name", "decision_class"],
  context: ["compaction_reason", "compaction_strategy"],
  coordinator: ["agent_name", "workspace_id", "workspace_root"],
  task: ["agent_name", "workspace_id"],
  loop: ["agent_name", "workspace_id"],
  spawn: ["agent_name", "workspace_id", "workspace_root"],
  network: ["channel", "surface", "kind", "direction", "work_state"],
  "network.participation": ["workspace_id", "channel"],
  window_manager: ["workspace_id"],
  worktree: ["workspace_id", "workspace_root"],
} as const;

type MatcherFamily = keyof typeof MATCHER_KEYS;

type FamilyOf<Event> = Event extends `network.participation.${string}`
  ? "network.participation"
  : Event extends `${infer Family extends MatcherFamily}.${string}`
    ? Family
    : never;

export type MatcherKey<Event extends CompozyEvent> = (typeof MATCHER_KEYS)[FamilyOf<Event>][number];

export function matcherKeys(event: CompozyEvent): readonly string[] {
  const family = event.startsWith("network.participation.") ? "network.participation" : event.split(".")[0];
  return MATCHER_KEYS[family as MatcherFamily];
}
