import type { ObserveHealth, SessionEvent, SkillSummary } from "@tenon/contract/generated/compozy";
import { TENON_VERSION } from "@tenon/contract/generation";
import { componentsOf } from "@tenon/contract/package";
import type { Tools } from "../../catalog/tools.ts";
import type { Core } from "../../core/core.ts";
import type { Scope } from "../../core/source.ts";
import type { Params } from "./params.ts";

const DEFAULT_LOG_LIMIT = 100;
/** Go's zero time, which is Compozy's word for "never". */
const NEVER = "0001-01-01T00:00:00Z";
/** These pick out an agent's events, and this host has none. */
const AGENT_FILTERS = ["session_id", "agent_name", "run", "actor_kind", "actor_id", "provider"];

interface LogEvent extends SessionEvent {
  data: Record<string, string | number> & { component: string; sequence: number };
}

export function listSkills(core: Core, scope: Scope): SkillSummary[] {
  return core.registry.visible(scope).flatMap((instance) =>
    componentsOf(instance.livePkg, "skill").map(({ name, description }) => {
      return { name, description, source: `extension:${instance.name}`, enabled: true, activation: { active: true } };
    }),
  );
}

/** The newest log lines and tool calls of what the caller's workspace sees, oldest first. */
export function listLogs(core: Core, tools: Tools, workspace: string | undefined, params: Params): SessionEvent[] {
  if (AGENT_FILTERS.some((key) => params.text(key))) return [];
  const type = params.text("type");
  const component = params.text("component");
  const outcome = params.flag("error_only") ? "failure" : params.text("outcome");
  const after = params.count("after_seq") ?? 0;
  const since = Date.parse(params.time("since") ?? NEVER);
  return eventsOf(core, tools, workspace)
    .filter((event) => (type ?? event.type) === event.type && Date.parse(event.timestamp) >= since)
    .filter(({ data }) => (component ?? data.component) === data.component && data.sequence > after)
    .filter(({ data }) => (outcome ?? data.outcome) === data.outcome)
    .sort((a, b) => Date.parse(a.timestamp) - Date.parse(b.timestamp))
    .slice(-(params.count("limit") || DEFAULT_LOG_LIMIT));
}

function eventsOf(core: Core, tools: Tools, workspace: string | undefined): LogEvent[] {
  const lines = core.registry.inWorkspace(workspace).flatMap(({ name, log }) =>
    log.ring.after(0).map(({ timestamp, sequence, message }) => {
      return { type: "extension.log", timestamp, data: { component: name, sequence, message } };
    }),
  );
  const calls = tools.recent(workspace).map(({ id, extension, tool_id, started_ms, duration_ms, error }) => {
    const ending: Record<string, string> = error === undefined ? { outcome: "success" } : { outcome: "failure", error };
    const data = { component: extension, sequence: id, tool_id, duration_ms, ...ending };
    return { type: "tool.call", timestamp: new Date(started_ms).toISOString(), data };
  });
  return [...lines, ...calls];
}

/** Extensions that are failing count as failures. The counts of sessions, tasks and bridges are truly zero. */
export function observeHealth(core: Core, scope: Scope, startedAt: number): ObserveHealth {
  const failing = core.registry.visible(scope).filter(({ extension: { enabled, loadFailure }, deployment }) => {
    return enabled && (loadFailure || deployment?.supervisors.some(({ health }) => health === "unhealthy"));
  });
  const status = failing.length > 0 ? "degraded" : "ok";
  const noDatabase = zeros("global_db_size_bytes", "session_db_size_bytes");
  return {
    status,
    version: TENON_VERSION,
    uptime_seconds: Math.floor((Date.now() - startedAt) / 1000),
    failures: { status, total: failing.length, by_kind: { extension: failing.length } },
    ...zeros("active_sessions", "active_agents"),
    ...noDatabase,
    persistence: { status: "disabled", ...noDatabase },
    retention: {
      enabled: false,
      last_sweep_status: "disabled",
      ...zeros("retention_days", "sweep_interval_seconds", "deleted_event_summaries", "deleted_token_stats"),
      ...zeros("deleted_token_usage_daily", "deleted_permission_log_rows"),
    },
    bridges: {
      ...zeros("total_instances", "route_count", "delivery_backlog"),
      ...zeros("delivery_dropped_total", "delivery_failures_total", "auth_failures_total"),
      status_counts: zeros("disabled", "starting", "ready", "degraded", "auth_required", "error"),
    },
    tasks: {
      status: "disabled",
      oldest_queued_at: NEVER,
      ...zeros("queue_depth_total", "oldest_queue_age_ms", "active_orphan_runs", "forced_stops_since_start"),
      ...zeros("duplicate_ingress_since_start", "channel_mismatch_since_start"),
      recovery_since_start: zeros("requeued", "marked_running", "failed"),
    },
  };
}

function zeros<const Key extends string>(...keys: Key[]): Record<Key, number> {
  return Object.fromEntries(keys.map((key) => [key, 0])) as Record<Key, number>;
}
