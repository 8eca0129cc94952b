import { spawnSync } from "node:child_process";

const living = new Set<number>();

/** Signals a process and its descendants. A group that has already gone is no error. */
export function signalGroup(pid: number, signal: "SIGTERM" | "SIGKILL"): void {
  if (process.platform === "win32") {
    spawnSync("taskkill", ["/pid", String(pid), "/T", "/F"], { stdio: "ignore", windowsHide: true });
    return;
  }
  try {
    process.kill(-pid, signal);
  } catch {
    // Nothing is left to signal.
  }
}

/** Makes sure that a group does not outlast this process's exit. Returns the way to end it sooner. */
export function ownGroup(pid: number): () => void {
  if (living.size === 0) process.once("exit", killAll);
  living.add(pid);
  return () => {
    // On Windows the id of a process that has exited names no tree, and may be another's already.
    if (living.delete(pid) && process.platform !== "win32") signalGroup(pid, "SIGKILL");
    if (living.size === 0) process.off("exit", killAll);
  };
}

function killAll(): void {
  for (const pid of living) signalGroup(pid, "SIGKILL");
}
