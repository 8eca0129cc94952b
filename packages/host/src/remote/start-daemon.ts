import { spawn } from "node:child_process";
import { closeSync, openSync, statSync } from "node:fs";
import { type Failure, fromFailure, TenonError } from "@tenon/contract/error";
import { BASIC_VARIABLES, pickVariables } from "@tenon/contract/variables";
import { daemonScript } from "../daemon/edition.ts";
import { homePath, makePrivateDir } from "../home.ts";

const LOG_BYTES_KEPT = 1024 * 1024;

/** Starts a daemon with a cleared environment. Resolves when it listens, or has found that another does. */
export function startDaemon(home: string): Promise<void> {
  const logPath = homePath(makePrivateDir(home), "daemonLog");
  const isLarge = (statSync(logPath, { throwIfNoEntry: false })?.size ?? 0) > LOG_BYTES_KEPT;
  const log = openSync(logPath, isLarge ? "w" : "a", 0o600);
  const child = spawn(process.execPath, [daemonScript()], {
    cwd: home,
    env: { ...pickVariables(process.env, BASIC_VARIABLES), TENON_HOME: home },
    stdio: ["ignore", log, log, "ipc"],
    detached: true,
    windowsHide: true,
  });
  closeSync(log);
  return new Promise((resolve, reject) => {
    child.on("error", reject);
    child.on("message", ({ error }: { error?: Failure }) => {
      child.disconnect();
      child.unref();
      if (error) reject(fromFailure(error));
      else resolve();
    });
    child.on("close", (code) => {
      // A daemon that was killed, or lost the race, is dealt with by the caller's next attempt.
      if (!code) resolve();
      else reject(new TenonError("daemon_failed", `The daemon exited with code ${code}.`, { fix: `See ${logPath}.` }));
    });
  });
}
