const NAMES: Record<string, string> = {
  agent: `turn.start turn.end llm.request llm.delta llm.response llm.retry context.compress session.summarize
    tool.exec_start tool.exec_end tool.exec_skipped steering.injected follow_up.queued interrupt.received
    subturn.spawn subturn.end subturn.result_delivered subturn.orphan error`,
  channel: `lifecycle.started lifecycle.initialized lifecycle.start_failed lifecycle.stopped webhook.registered
    webhook.unregistered message.outbound_queued message.outbound_sent message.outbound_failed rate_limited`,
  bus: "publish.failed close.started close.completed close.drained",
  gateway: "start ready shutdown reload.started reload.completed reload.failed",
  mcp: "server.connecting server.connected server.failed tool.discovered tool.call.start tool.call.end",
};

/** The kinds of runtime event that a hook can observe. */
export const EVENT_KINDS: string[] = Object.entries(NAMES).flatMap(([prefix, names]) =>
  names.split(/\s+/).map((name) => `${prefix}.${name}`),
);

/** Stands for `agent.turn.end`, when the turn succeeded. */
export const TURN_COMPLETED = "turn_completed";
export const EVERY_EVENT = "*";

/** The usual spelling of a name in `observe`: `turn_end` is `agent.turn.end`, and `all` is `*`. */
export function observedName(name: string): string | undefined {
  if (name === "all" || name === EVERY_EVENT) return EVERY_EVENT;
  if (name === TURN_COMPLETED) return name;
  return EVENT_KINDS.find((kind) => kind === name || kind.replaceAll(".", "_") === `agent_${name}`);
}
