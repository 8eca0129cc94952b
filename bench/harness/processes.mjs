import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { removeScratch, scratch } from "./scratch.mjs";

// Variables such as NODE_EXTRA_CA_CERTS slow every Node start, and would flatter each ratio.
const cleanEnv = {
  PATH: `${dirname(process.execPath)}:/usr/bin:/bin`,
  HOME: scratch(),
  TMPDIR: scratch(),
  XMCP_TELEMETRY_DISABLED: "true",
};

const groups = new Set();

process.on("exit", () => {
  for (const pid of groups) killGroup(pid);
  removeScratch();
});
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

/** Starts Node in a process group of its own. `stop` ends the whole group. */
export function startNode({ args, cwd = cleanEnv.HOME, env }) {
  const child = spawn(process.execPath, args, { cwd, env: { ...cleanEnv, ...env }, detached: true });
  groups.add(child.pid);
  let stderr = "";
  child.stdin.on("error", () => {});
  child.stderr.on("data", (chunk) => {
    stderr = (stderr + chunk).slice(-4000);
  });
  const closed = once(child, "close").then(([code]) => {
    groups.delete(child.pid);
    return code;
  });
  return {
    child,
    closed,
    failure: (what) => new Error(`node ${args.join(" ")} ${what}\n${stderr}`),
    stop() {
      killGroup(child.pid);
      return closed;
    },
  };
}

/** Runs Node to its end, which must be a success, and gives its output and its time. */
export async function runNode({ input = "", onStart, ...launch }) {
  const started = performance.now();
  const { child, closed, failure } = startNode(launch);
  onStart?.(child.pid);
  child.stdin.end(input);
  let stdout = "";
  child.stdout.on("data", (chunk) => {
    stdout += chunk;
  });
  const code = await closed;
  if (code !== 0) throw failure(`exited with ${code}\n${stdout}`);
  return { ms: performance.now() - started, stdout };
}

/** The resident memory, in MiB, of `pids` and all their descendants. */
export async function residentMib(...pids) {
  const { stdout } = await promisify(execFile)("ps", ["-A", "-o", "pid=,ppid=,rss="]);
  const rows = stdout.split("\n").map((line) => line.trim().split(/\s+/).map(Number));
  const family = new Set(pids);
  for (const member of family) for (const [pid, parent] of rows) if (parent === member) family.add(pid);
  return rows.reduce((sum, [pid, , kib]) => (family.has(pid) ? sum + kib / 1024 : sum), 0);
}

/** The most memory that the processes given to `track` held together while `work(track)` ran. */
export async function peakMib(work) {
  const pids = [];
  let working = true;
  let peak = 0;
  const sample = async () => {
    while (working) {
      peak = Math.max(peak, await residentMib(...pids));
      await sleep(1);
    }
  };
  const finished = work((pid) => pids.push(pid)).finally(() => {
    working = false;
  });
  await Promise.all([finished, sample()]);
  return peak;
}

function killGroup(pid) {
  try {
    process.kill(-pid, "SIGKILL");
  } catch (error) {
    if (error.code !== "ESRCH") throw error;
  }
}
