import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { TENON_VERSION } from "@tenon/contract/generation";
import type { Fields } from "@tenon/contract/json";
import { daemonStopping } from "../core/source.ts";
import { workspaceAround } from "../core/workspace.ts";
import type { Host } from "../host.ts";
import { bodyOf, on, optionalStringIn, type Router, variablesIn } from "../routes/request.ts";
import { socketPath } from "./address.ts";
import { isNewer, ownEdition } from "./edition.ts";

interface Controls {
  stop(): void;
  refreshConfig(): Promise<void>;
  refreshConnections(): void;
}

/** The routes about the daemon itself. None of them starts an extension. */
export function daemonRoutes(app: Router, host: Host, { stop, refreshConfig, refreshConnections }: Controls): void {
  const { core } = host;
  const edition = ownEdition();

  on(app, "GET /api/daemon", () => ({
    running: true,
    pid: process.pid,
    version: TENON_VERSION,
    socket: socketPath(core.home),
    uptime_seconds: Math.floor(process.uptime()),
    instances: core.registry
      .all()
      .flatMap((it) => core.registry.poolOf(it).all)
      .filter(({ deployment }) => deployment).length,
    memory_bytes: process.memoryUsage.rss(),
    heap_bytes: liveHeapBytes(),
  }));

  on(app, "POST /api/daemon/stop", () => {
    setImmediate(stop);
    return { pid: process.pid };
  });

  on(app, "POST /api/connections/refresh", () => {
    refreshConnections();
    return null;
  });

  on(app, "POST /api/daemon/hello", async (c) => {
    const body = await bodyOf(c);
    const version = optionalStringIn(body, "version");
    const file = optionalStringIn(body, "file");
    if (version && edition && isNewer({ version, installed_ms: Number(body.installed_ms), file }, edition)) {
      setImmediate(stop);
      throw daemonStopping();
    }
    await refreshConfig();
    const workspace = workspaceIn(body, host);
    core.offer(undefined, variablesIn(body.variables));
    const extensions = host.look(workspace);
    const wantedBy = (isGlobal: boolean): string[] =>
      extensions.filter(({ source }) => !source.workspace === isGlobal).flatMap((extension) => extension.wanted());
    const wanted = { global: wantedBy(true), workspace: wantedBy(false) };
    return { workspace, wanted, watch_interval_ms: core.config.timings.watchIntervalMs };
  });

  on(app, "POST /api/daemon/environment", async (c) => {
    const body = await bodyOf(c);
    const workspace = workspaceIn(body, host);
    core.offer(undefined, variablesIn(body.global));
    if (workspace) core.offer(workspace, variablesIn(body.local));
    return null;
  });
}

function workspaceIn(body: Fields, host: Host): string | undefined {
  const exact = optionalStringIn(body, "workspace");
  const cwd = optionalStringIn(body, "cwd");
  if (exact) return host.workspaceAt(exact);
  return cwd && workspaceAround(cwd, (dir) => host.links.has(dir));
}

/** After a collection, since garbage alone moves the figure by more than a leak would. */
function liveHeapBytes(): number {
  setFlagsFromString("--expose-gc");
  runInNewContext("gc")();
  return process.memoryUsage().heapUsed;
}
