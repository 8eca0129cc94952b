import { ACTIVITY_CALLS, ACTIVITY_LOG_LINES, type Activity, type LogEntry, type LogLine } from "@tenon/contract/status";
import type { Instance } from "../core/instance.ts";
import type { Host } from "../host.ts";
import { type SendEvent, untilClosed } from "../routes/event-stream.ts";

/** Events are gathered for this long, so that a flood of them costs the reader one redraw. */
const BATCH_MS = 30;

/** Sends what a workspace sees, then every change to it. It is one stream because a browser allows few. */
export function followActivity(
  host: Host,
  workspace: string | undefined,
  send: SendEvent,
  closed: AbortSignal,
): Promise<void> {
  const { core } = host;
  const sent = new Map<string, string>();
  let logs: LogLine[] = [];
  let calls = core.tools.recent(workspace);
  let visible: Instance[] = [];
  let changed = true;
  let timer: NodeJS.Timeout | undefined;

  function sendIfDifferent<Name extends "tools" | "extensions">(name: Name, data: Activity[Name]): void {
    const text = JSON.stringify(data);
    if (sent.get(name) !== text) send(name, data);
    sent.set(name, text);
  }

  function sendLists(): void {
    const known = visible;
    visible = core.instances.visible(workspace);
    // What an instance logged before it came into view, such as during its first start, is in its ring.
    const earlier = visible.filter((instance) => !known.includes(instance)).flatMap(linesInRing);
    logs = logs.concat(earlier.sort((a, b) => Date.parse(a.timestamp) - Date.parse(b.timestamp)));
    sendIfDifferent("tools", { tools: core.tools.list({ workspace }) });
    sendIfDifferent("extensions", { workspace, extensions: visible.map((instance) => host.status(instance)) });
  }

  function flush(isFirst = false): void {
    if (changed) sendLists();
    if (isFirst || logs.length > 0) send("logs", { logs: logs.slice(-ACTIVITY_LOG_LINES) });
    if (isFirst || calls.length > 0) send("calls", { calls: calls.slice(-ACTIVITY_CALLS) });
    [changed, logs, calls, timer] = [false, [], [], undefined];
  }

  function flushSoon(): void {
    timer ??= setTimeout(flush, BATCH_MS);
  }

  flush(true);
  return untilClosed(
    closed,
    core.on("changed", () => {
      changed = true;
      flushSoon();
    }),
    core.on("log", (instance, entry) => {
      if (visible.includes(instance)) logs.push(lineOf(instance, entry));
      flushSoon();
    }),
    core.on("call", (_, record) => {
      if (record.workspace_id === workspace) calls.push(record);
      flushSoon();
    }),
    () => clearTimeout(timer),
  );
}

function linesInRing(instance: Instance): LogLine[] {
  const newest = instance.log.ring.after(0).slice(-ACTIVITY_LOG_LINES);
  return newest.map((entry) => lineOf(instance, entry));
}

function lineOf({ name }: Instance, { stream_epoch: _, ...entry }: LogEntry): LogLine {
  return { extension: name, ...entry };
}
