import type { LogEntry } from "@tenon/contract/status";
import { ACTIVITY_CALLS, ACTIVITY_LOG_LINES, type Activity, type LogLine } from "@tenon/contract/status";
import { BASIC_VARIABLES } from "@tenon/contract/variables";
import type { HostedExtension } from "../core/extension.ts";
import type { Scope } from "../core/source.ts";
import type { Host } from "../host.ts";
import { eventStream, type SendEvent, untilClosed } from "../routes/event-stream.ts";
import { bodyOf, on, optionalStringIn, type Router } from "../routes/request.ts";
import { VARIABLES_HEADER } from "../routes/table.ts";
import { callRoutes, runningCallOf } from "./calls.ts";
import { wholeExtensionRoutes } from "./extension-routes.ts";

/** Events are gathered for this long, so that a flood of them costs the reader one redraw. */
const BATCH_MS = 30;

export function consoleRoutes(app: Router, host: Host): void {
  const links = new Map<string, Promise<string>>();

  callRoutes(app, host);
  wholeExtensionRoutes(app, host);
  on(app, "GET /api/events", (c) =>
    eventStream((send, closed) => followActivity(host, { ...c.var.scope, looksOnly: false }, send, closed)),
  );

  // A page is a client with the variables of the command that opened it. It keeps its link while the daemon runs.
  on(app, "POST /api/console", async (c) => {
    const { workspace, variables } = c.var.scope;
    const resume = optionalStringIn(await bodyOf(c), "resume");
    const extensions = host.core.registry.inWorkspace(workspace);
    const isCommon = ([name, value]: [string, unknown]): boolean =>
      BASIC_VARIABLES.includes(name) || extensions.some(({ activation }) => activation[name] === value);
    const key = JSON.stringify([workspace, Object.entries(variables).filter((entry) => !isCommon(entry))]);
    const { openPort } = await import("./port.ts");
    const client = { workspace, variables: c.req.header(VARIABLES_HEADER) };
    const link = links.get(resume ?? key) ?? openPort({ ...client, resume, api: app, core: host.core });
    for (const name of [key, resume ?? key].filter((it) => !links.has(it))) {
      links.set(name, link);
      link.catch(() => links.delete(name));
    }
    return { url: await link };
  });
}

/** Sends what a client sees, then every change to it. It is one stream because a browser allows few. */
function followActivity(host: Host, scope: Scope, send: SendEvent, closed: AbortSignal): Promise<void> {
  const { core, tools } = host;
  const { workspace } = scope;
  const sent = new Map([["running", JSON.stringify({ running: [] })]]);
  const stopping = new AbortController();
  let logs: LogLine[] = [];
  let calls = tools.recent(workspace);
  let visible: HostedExtension[] = [];
  let changed = true;
  let timer: NodeJS.Timeout | undefined;

  function sendIfDifferent<Name extends "tools" | "extensions" | "running">(name: Name, data: Activity[Name]): void {
    const text = JSON.stringify(data);
    if (sent.get(name) !== text) send(name, data);
    sent.set(name, text);
  }

  function sendLists(): void {
    const known = visible;
    for (const instance of core.registry.visible(scope)) void instance.wake();
    visible = core.registry.inWorkspace(workspace);
    // What an extension logged before it came into view, such as during its first start, is in its ring.
    const earlier = visible.filter((extension) => !known.includes(extension)).flatMap(linesInRing);
    logs = logs.concat(earlier.sort((a, b) => Date.parse(a.timestamp) - Date.parse(b.timestamp)));
    sendIfDifferent("tools", { tools: tools.list(scope) });
    const unbuilt = host.links.unbuilt(workspace);
    sendIfDifferent("extensions", {
      workspace,
      extensions: host.statuses(scope),
      ...(unbuilt.length > 0 && { unbuilt }),
    });
  }

  function flush(isFirst = false): void {
    clearTimeout(timer);
    if (changed) sendLists();
    if (isFirst || logs.length > 0) send("logs", { logs: logs.slice(-ACTIVITY_LOG_LINES) });
    if (isFirst || calls.length > 0) send("calls", { calls: calls.slice(-ACTIVITY_CALLS) });
    sendIfDifferent("running", { running: tools.calls.running(workspace).map((call) => runningCallOf(call, host)) });
    [changed, logs, calls, timer] = [false, [], [], undefined];
  }

  function flushSoon(): void {
    timer ??= setTimeout(flush, BATCH_MS);
  }

  function onChange(): void {
    changed = true;
    flushSoon();
  }

  flush(true);
  return untilClosed(
    AbortSignal.any([closed, stopping.signal]),
    core.on("changed", onChange),
    core.on("unbuilt", onChange),
    core.on("calling", flushSoon),
    // The last that the page hears is how things stood, and not that every extension has gone.
    core.on("closing", () => {
      changed = false;
      flush();
      stopping.abort();
    }),
    core.on("log", (extension, entry) => {
      if (visible.includes(extension)) logs.push(lineOf(extension, entry));
      flushSoon();
    }),
    core.on("call", (call) => {
      if (call.origin.workspace_id === workspace) calls.push(call.record());
      flushSoon();
    }),
    core.registry.hold(() => scope),
    () => clearTimeout(timer),
  );
}

function linesInRing(extension: HostedExtension): LogLine[] {
  const newest = extension.log.ring.after(0).slice(-ACTIVITY_LOG_LINES);
  return newest.map((entry) => lineOf(extension, entry));
}

function lineOf({ name }: HostedExtension, { stream_epoch: _, ...entry }: LogEntry): LogLine {
  return { extension: name, ...entry };
}
