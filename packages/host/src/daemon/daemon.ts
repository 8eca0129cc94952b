import { once } from "node:events";
import { statSync } from "node:fs";
import { createServer, type Server } from "node:http";
import { getRequestListener } from "@hono/node-server";
import { readConfig } from "../config.ts";
import { keepConnections } from "../connections/refresh.ts";
import { daemonStopping } from "../core/source.ts";
import { homePath } from "../home.ts";
import { Host } from "../host.ts";
import { addHostRoutes, createApp } from "../routes/app.ts";
import { socketPath } from "./address.ts";
import { type Claim, claimSocket } from "./claim.ts";
import { acceptGateway } from "./gateway.ts";
import { daemonRoutes } from "./routes.ts";
import { GatewayTasks } from "./tasks.ts";

const CHECK_INTERVAL_MS = 1000;
/** Room for a whole environment. */
const HEADER_BYTES = 4 * 1024 * 1024;

/** Serves the host of `home` on its socket until it is stopped or idle. Returns at once if another daemon does. */
export async function runDaemon(home: string, onListening: () => void): Promise<void> {
  const server = createServer({ requestTimeout: 0, maxHeaderSize: HEADER_BYTES });
  const claim = await claimSocket(server, socketPath(home));
  if (!claim) return;
  try {
    // State is read only by the daemon that holds the socket, and before any request can be.
    const refreshConfig = watchConfig(home);
    const host = new Host(home, readConfig(home), process.env);
    const tasks = new GatewayTasks(host);
    const stopping = new AbortController();
    const stop = (): void => stopping.abort();
    const app = createApp();
    const connections = keepConnections(host);
    app.use(async (_, next) => {
      if (stopping.signal.aborted) throw daemonStopping();
      await next();
      // An agent may be started the moment that a command has its answer.
      connections.settle();
    });
    daemonRoutes(app, host, { stop, refreshConfig: () => refreshConfig(host), refreshConnections: connections.look });
    addHostRoutes(app, host);
    server.on("request", getRequestListener(app.fetch, { overrideGlobalObjects: false }));
    server.on("upgrade", (request, socket, head) => acceptGateway(host, tasks, request, socket, head, stopping.signal));
    for (const signal of ["SIGTERM", "SIGINT"]) process.on(signal, stop);
    stopWhenUnneeded(server, host, claim, stop);
    onListening();
    await once(stopping.signal, "abort");
    // Closing takes every extension out, and the agents must keep what they have.
    connections.stop();
    await tasks.close();
    await host.close();
  } finally {
    claim.release();
  }
}

/** Gives a function that applies config.toml to the host if the file has changed. */
function watchConfig(home: string): (host: Host) => Promise<void> {
  const stamp = (): string => {
    const stats = statSync(homePath(home, "config"), { throwIfNoEntry: false });
    return `${stats?.ino} ${stats?.ctimeMs} ${stats?.size}`;
  };
  let applied = stamp();
  let applying = Promise.resolve();
  return (host) => {
    const current = stamp();
    if (current !== applied) {
      const config = readConfig(home);
      applied = current;
      applying = applying.catch(() => {}).then(() => host.reconfigure(config));
    }
    return applying;
  };
}

function stopWhenUnneeded(server: Server, { core }: Host, claim: Claim, stop: () => void): void {
  let usedAt = Date.now();
  server.on("connection", (socket) => {
    const release = core.hold();
    socket.on("close", () => {
      usedAt = Date.now();
      release();
    });
  });
  setInterval(() => {
    if (core.holds > 0) usedAt = Date.now();
    if (!claim.isHeld() || Date.now() - usedAt >= core.config.timings.idleTimeoutMs) stop();
  }, CHECK_INTERVAL_MS);
}
