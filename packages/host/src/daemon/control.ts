import { setTimeout as sleep } from "node:timers/promises";
import { codeOf } from "@tenon/contract/error";
import { homeDir } from "../home.ts";
import { socketPath } from "./address.ts";
import { isDaemonGone } from "./client.ts";
import type { DaemonStatus } from "./routes.ts";
import { ask } from "./wire.ts";

/** Never starts one. A daemon that is stopping is waited for. */
export async function daemonStatus(): Promise<DaemonStatus | undefined> {
  for (;;) {
    try {
      return (await ask(socketPath(homeDir()), { method: "GET", path: "/api/daemon" })) as DaemonStatus;
    } catch (error) {
      if (codeOf(error) === "daemon_not_running") return undefined;
      if (!isDaemonGone(error)) throw error;
      await sleep(25);
    }
  }
}

/** Resolves, with whether there was a daemon, once its extensions have ended. */
export async function stopDaemon(): Promise<boolean> {
  const running = await daemonStatus();
  if (!running) return false;
  await ask(socketPath(homeDir()), { method: "POST", path: "/api/daemon/stop" }).catch((error: unknown) => {
    if (!isDaemonGone(error)) throw error;
  });
  // A connected `tenon mcp` may start another at once.
  while ((await daemonStatus())?.pid === running.pid) await sleep(25);
  return true;
}
