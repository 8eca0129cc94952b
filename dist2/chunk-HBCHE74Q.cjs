"use strict";const ownUrl="file://"+__filename;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  EVENT_HOOK_TIMEOUT_MS: () => EVENT_HOOK_TIMEOUT_MS,
  HOOK_EVENTS: () => HOOK_EVENTS,
  METHODS_BY_CONSENT: () => METHODS_BY_CONSENT,
  PUBLISHED_METHODS: () => PUBLISHED_METHODS,
  isHookEvent: () => isHookEvent,
  isSyncEligible: () => isSyncEligible,
  matcherKeys: () => matcherKeys
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
var METHODS_BY_CONSENT = {
  "automation:read": ["automation/jobs", "automation/jobs/get", "automation/jobs/runs", "automation/runs", "automation/triggers", "automation/triggers/get", "automation/triggers/runs"],
  "automation:write": ["automation/jobs/create", "automation/jobs/delete", "automation/jobs/trigger", "automation/jobs/update", "automation/triggers/create", "automation/triggers/delete", "automation/triggers/fire", "automation/triggers/update"],
  "bridge:read": ["bridges/instances/get", "bridges/instances/list"],
  "bridge:write": ["bridges/instances/report_state", "bridges/messages/ingest"],
  "clarify:ask": ["clarify/ask"],
  "heartbeat:read": ["agents/heartbeat/get", "agents/heartbeat/history", "agents/heartbeat/status", "agents/heartbeat/validate"],
  "heartbeat:write": ["agents/heartbeat/delete", "agents/heartbeat/put", "agents/heartbeat/rollback", "agents/heartbeat/wake"],
  "logs:read": ["logs/list"],
  "memory:read": ["memory/recall"],
  "memory:write": ["memory/forget", "memory/store"],
  "model:read": ["models/list", "models/status"],
  "model:write": ["models/refresh"],
  "network:read": ["network/channels", "network/direct/messages", "network/directs", "network/peers", "network/status", "network/thread/get", "network/thread/messages", "network/threads", "network/usage", "network/work/get"],
  "network:write": ["network/direct/resolve", "network/send"],
  "observe:read": ["observe/health"],
  "resources:read": ["resources/get", "resources/list"],
  "resources:write": ["resources/snapshot"],
  "sandbox:exec": ["sandbox/exec"],
  "sandbox:read": ["sandbox/info", "sandbox/list"],
  "sessions:read": ["sessions/events", "sessions/health/get", "sessions/inputs/list", "sessions/list", "sessions/status", "sessions/status/get"],
  "sessions:write": ["sessions/archive", "sessions/create", "sessions/inputs/cancel", "sessions/inputs/promote", "sessions/inputs/replace", "sessions/prompt", "sessions/runtime/clear", "sessions/runtime/set", "sessions/stop", "sessions/unarchive"],
  "skills:read": ["skills/list"],
  "soul:read": ["agents/soul/get", "agents/soul/history", "agents/soul/validate"],
  "soul:write": ["agents/soul/delete", "agents/soul/put", "agents/soul/rollback", "sessions/soul/refresh"],
  "task:read": ["tasks", "tasks/dashboard", "tasks/get", "tasks/inbox", "tasks/runs", "tasks/runs/get", "tasks/timeline", "tasks/tree"],
  "task:write": ["tasks/cancel", "tasks/create", "tasks/runs/attach_session", "tasks/runs/cancel", "tasks/runs/complete", "tasks/runs/enqueue", "tasks/runs/fail", "tasks/runs/start", "tasks/update"],
  "view:write": ["view/patch"]
};
var PUBLISHED_METHODS = ["logs/list", "memory/recall", "observe/health", "sessions/events", "sessions/health/get", "sessions/inputs/list", "sessions/list", "sessions/status", "sessions/status/get", "skills/list"];
var SYNC_EVENTS = ["session.pre_create", "session.post_create", "session.pre_resume", "session.post_resume", "session.pre_stop", "session.post_stop", "sandbox.prepare", "sandbox.sync.before", "sandbox.stop", "input.pre_submit", "prompt.post_assemble", "automation.job.pre_fire", "automation.trigger.pre_fire", "agent.pre_start", "agent.spawned", "agent.crashed", "agent.stopped", "agent.heartbeat.wake.before", "turn.start", "turn.end", "message.start", "message.end", "tool.pre_call", "tool.post_call", "tool.post_error", "permission.request", "context.pre_compact", "context.post_compact", "coordinator.pre_spawn", "coordinator.spawned", "coordinator.decision", "coordinator.stopped", "coordinator.failed", "task.blocked", "task.unblocked", "task.needs_attention", "task.recovered", "task.run.enqueued", "task.run.pre_claim", "task.run.post_claim", "task.run.lease_extended", "task.run.lease_expired", "task.run.lease_recovered", "task.run.released", "task.run.completed", "task.run.failed", "loop.generation.pre", "loop.gate.pre", "spawn.pre_create", "spawn.created", "spawn.parent_stopped", "spawn.ttl_expired", "spawn.reaped", "network.participation.pre_resolve", "worktree.pre_create", "worktree.pre_remove"];
var ASYNC_EVENTS = ["session.message_persisted", "session.runtime_recovery.started", "session.runtime_recovery.succeeded", "session.runtime_recovery.exhausted", "sandbox.ready", "sandbox.sync.after", "event.pre_record", "event.post_record", "automation.job.post_fire", "automation.trigger.post_fire", "automation.run.completed", "automation.run.failed", "agent.soul.snapshot.resolved", "agent.soul.mutation.after", "agent.heartbeat.policy.resolved", "agent.heartbeat.wake.after", "session.health.update.after", "message.delta", "permission.resolved", "permission.denied", "task.status_changed", "loop.started", "loop.generation.post", "loop.gate.post", "loop.node.terminal", "loop.terminal", "session.attention.changed", "network.thread.opened", "network.direct_room.opened", "network.message.persisted", "network.work.opened", "network.work.transitioned", "network.work.closed", "network.peer.joined", "network.peer.left", "network.participation.resolved", "window_manager.layout.applied", "window_manager.desktop.created", "window_manager.desktop.deleted", "window_manager.window.moved", "window_manager.window.opened", "window_manager.window.closed", "window_manager.stack.grouped", "window_manager.stack.ungrouped", "window_manager.stack.activated", "worktree.created", "worktree.adopted", "worktree.removed"];
var HOOK_EVENTS = /* @__PURE__ */ SYNC_EVENTS.concat(ASYNC_EVENTS);
var EVENT_HOOK_TIMEOUT_MS = 5e3;
function isHookEvent(name) {
  return HOOK_EVENTS.includes(name);
}
function isSyncEligible(event) {
  return SYNC_EVENTS.includes(event);
}
var MATCHER_KEYS = {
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
  worktree: ["workspace_id", "workspace_root"]
};
function matcherKeys(event) {
  const family = event.startsWith("network.participation.") ? "network.participation" : event.split(".")[0];
  return MATCHER_KEYS[family];
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  EVENT_HOOK_TIMEOUT_MS,
  HOOK_EVENTS,
  METHODS_BY_CONSENT,
  PUBLISHED_METHODS,
  isHookEvent,
  isSyncEligible,
  matcherKeys
});
