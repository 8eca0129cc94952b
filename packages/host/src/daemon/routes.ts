import { TENON_VERSION } from "@tenon/contract/generation";
import { type Fields, isFields } from "@tenon/contract/json";
import { workspaceAround } from "../core/workspace.ts";
import type { Host } from "../host.ts";
import { type App, bodyOf, optionalStringIn } from "../routes/request.ts";
import { socketPath } from "./address.ts";
import { isNewer, ownEdition } from "./edition.ts";
import { daemonStopping } from "./stopping.ts";

export interface DaemonStatus {
  running: true;
  pid: number;
  version: string;
  socket: string;
  uptime_seconds: number;
  instances: number;
  memory_bytes: number;
  heap_bytes: number;
}

export interface Greeting {
  workspace?: string;
  /** The variables to hand over. */
  wanted: { global: string[]; workspace: string[] };
  watch_interval_ms: number;
}

interface Controls {
  stop(): void;
  refreshConfig(): Promise<void>;
}

/** The routes about the daemon itself. None of them starts an extension. */
export function daemonRoutes(app: App, host: Host, { stop, refreshConfig }: Controls): void {
  const edition = ownEdition();

  app.get("/api/daemon", (c) => {
    return c.json({
      running: true,
      pid: process.pid,
      version: TENON_VERSION,
      socket: socketPath(host.core.home),
      uptime_seconds: Math.floor(process.uptime()),
      instances: host.core.instances.all().filter(({ deployment }) => deployment).length,
      memory_bytes: process.memoryUsage.rss(),
      heap_bytes: process.memoryUsage().heapUsed,
    } satisfies DaemonStatus);
  });

  app.post("/api/daemon/stop", (c) => {
    setImmediate(stop);
    return c.json({ pid: process.pid });
  });

  app.post("/api/daemon/hello", async (c) => {
    const body = await bodyOf(c);
    const version = optionalStringIn(body, "version");
    const file = optionalStringIn(body, "file");
    if (version && edition && isNewer({ version, installed_ms: Number(body.installed_ms), file }, edition)) {
      setImmediate(stop);
      throw daemonStopping();
    }
    await refreshConfig();
    const workspace = workspaceIn(body, host);
    for (const scope of [undefined, workspace]) host.core.environment.offer(scope, variablesIn(body.variables));
    const wanted = host.core.environment.wantedBy(host.look(workspace));
    return c.json({
      workspace,
      wanted,
      watch_interval_ms: host.core.config.timings.watchIntervalMs,
    } satisfies Greeting);
  });

  app.post("/api/daemon/environment", async (c) => {
    const body = await bodyOf(c);
    const workspace = workspaceIn(body, host);
    await host.offer(undefined, variablesIn(body.global));
    if (workspace) await host.offer(workspace, variablesIn(body.local));
    return c.body(null, 204);
  });
}

function workspaceIn(body: Fields, host: Host): string | undefined {
  const exact = optionalStringIn(body, "workspace");
  const cwd = optionalStringIn(body, "cwd");
  if (exact) return host.workspaceAt(exact);
  return cwd && workspaceAround(cwd, (dir) => host.links.has(dir));
}

function variablesIn(value: unknown): Record<string, string> {
  const entries = Object.entries(isFields(value) ? value : {});
  return Object.fromEntries(entries.filter((entry): entry is [string, string] => typeof entry[1] === "string"));
}
