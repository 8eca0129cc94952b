import { isFields } from "@tenon/contract/json";

const ENTRY = "tenon.hookEntry";
const CALL_ENTRY = `globalThis[Symbol.for("${ENTRY}")]()`;

/** How long the watchdog gives the timer to end the process first. */
const WATCHDOG_LAG_MS = 250;

/** An inspector message reaches a thread even in the middle of a loop. */
const WATCHDOG = `
const { parentPort, workerData } = require("node:worker_threads");
parentPort.on("message", () => {});
setTimeout(() => {
  const session = new (require("node:inspector").Session)();
  session.connectToMainThread();
  session.post("Runtime.evaluate", { expression: ${JSON.stringify(CALL_ENTRY)} });
  session.disconnect();
}, workerData);`;

/**
 * Runs `work`, which ends the process when it is done, and calls `expire` if the process is still there after `ms`.
 * A timer alone would never fire under an endless loop or a runaway regular expression.
 */
export function runWithin(ms: number, work: () => void, expire: () => never): void {
  const deadline = Date.now() + ms;
  const left = () => Math.min(Math.max(1, deadline - Date.now()), 2 ** 31 - 1 - WATCHDOG_LAG_MS);
  setEntry(() => {
    work();
    // Settles an async hook that waits for nothing, which then needs no watchdog: a thread costs half a Node start.
    (process as { _tickCallback?(): void })._tickCallback?.();
  });
  try {
    process.getBuiltinModule("node:vm").runInThisContext(CALL_ENTRY, { timeout: left() });
  } catch (error) {
    if (isFields(error) && error.code === "ERR_SCRIPT_EXECUTION_TIMEOUT") expire();
    throw error;
  }
  setEntry(expire);
  setTimeout(expire, left());
  const { Worker } = process.getBuiltinModule("node:worker_threads");
  const options = { eval: true, workerData: left() + WATCHDOG_LAG_MS, execArgv: [], stdout: true, stderr: true };
  new Worker(WATCHDOG, options).on("error", () => {});
}

/** Nothing interrupts a thread that waits for a child process, so such waits get what is left of the time. */
export function limitBlockingCalls(ms: number, expire: () => never): void {
  const deadline = Date.now() + ms;
  const calls = process.getBuiltinModule("node:child_process") as unknown as Record<
    string,
    (...args: unknown[]) => unknown
  >;
  for (const name of ["spawnSync", "execSync", "execFileSync"]) {
    const call = calls[name];
    calls[name] = (...args) => {
      const options = args.find(isFields) ?? {};
      const timeout = Math.max(1, deadline - Date.now());
      if (typeof options.timeout === "number" && options.timeout > 0 && options.timeout < timeout)
        return call?.(...args);
      try {
        return call?.(args[0], ...args.filter(Array.isArray), { ...options, timeout, killSignal: "SIGKILL" });
      } finally {
        if (Date.now() >= deadline) expire();
      }
    };
  }
  process.getBuiltinModule("node:module").syncBuiltinESMExports();
}

function setEntry(entry: () => void): void {
  Object.assign(globalThis, { [Symbol.for(ENTRY)]: entry });
}
