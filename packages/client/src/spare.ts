import type { ChildProcessWithoutNullStreams } from "node:child_process";
import type { Socket } from "node:net";
import { tmpdir } from "node:os";
import { resolve } from "node:path";
import type { Launch } from "@tenon/contract/package";
import { spawnGroup } from "./spawn.ts";

/** Leaves the processor to the program that has just been started. */
const REFILL_DELAY_MS = 100;
/** Variables that Node, ICU or the loader read before any script runs. */
const READ_AT_START = /^(?:PATH|LANG|SystemRoot|(?:NODE|UV|LC|LD|DYLD|SSL|OPENSSL)_.*|.*_PROXY)$/i;
const FLAGS_WITH_VALUE = new Set(["--require", "-r", "--import"]);

/** Blocks until descriptor 3 gives it a program, then undoes what `-e` added and runs that as the main module. */
const WAITER = `{
const fs = require("node:fs"), Module = require("node:module");
require("node:net");
const order = fs.readFileSync(3, "utf8");
if (!order) process.exit();
fs.closeSync(3);
const { flags, argv, cwd, env } = JSON.parse(order);
process.chdir(cwd);
Object.assign(process.env, env);
process.execArgv = flags;
process.argv.splice(1, Infinity, ...argv);
setImmediate(() => {
  for (const name of [...Module.builtinModules, "require", "exports", "__filename", "__dirname"]) {
    if (!["process", "console", "crypto"].includes(name)) delete globalThis[name];
  }
  Module.runMain();
});
}`;

/**
 * Hides Node's start-up from a caller that starts one Node program after another. Pass it to `connect`, `runOnce` or
 * `spawnChild`. After each start it readies a process with the same command and Node flags, for the next to take over.
 * A `--require`d module therefore loads early, before the program's arguments and environment are in place.
 */
export interface Spare {
  /** The waiting process, now running `launch`; or undefined when there is none that fits. */
  take(launch: Launch): ChildProcessWithoutNullStreams | undefined;
  close(): void;
}

export function createSpare(): Spare {
  let waiting: { kind: string; child: ChildProcessWithoutNullStreams } | undefined;
  let refill: NodeJS.Timeout | undefined;
  let closed = false;

  function discard(): void {
    clearTimeout(refill);
    waiting?.child.kill("SIGKILL");
    waiting = undefined;
  }

  function ready(idle: Launch): void {
    const child = spawnGroup(idle, 4);
    const forget = () => {
      if (waiting?.child === child) waiting = undefined;
    };
    child.on("error", forget).once("exit", forget);
    if (child.pid === undefined) return;
    keepAlive(child, "unref");
    waiting = { kind: JSON.stringify(idle), child };
  }

  return {
    take(launch) {
      const parts = closed ? undefined : splitNodeLaunch(launch);
      if (!parts) return undefined;
      const { idle, order } = parts;
      const child = waiting?.kind === JSON.stringify(idle) ? waiting.child : undefined;
      if (child) {
        waiting = undefined;
        keepAlive(child, "ref");
        (child.stdio[3] as Socket).end(order).resume();
      }
      discard();
      refill = setTimeout(ready, REFILL_DELAY_MS, idle).unref();
      return child;
    },
    close() {
      closed = true;
      discard();
    },
  };
}

/** What must be fixed when Node starts, and what can be handed to it later. */
function splitNodeLaunch({ command, args, cwd, env }: Launch): { idle: Launch; order: string } | undefined {
  if (!/(?:^|[\\/])node(?:\.exe)?$/.test(command)) return undefined;
  let count = 0;
  while (args[count]?.startsWith("-")) count += FLAGS_WITH_VALUE.has(args[count] ?? "") ? 2 : 1;
  const flags = args.slice(0, count);
  const [script, ...rest] = args.slice(count);
  if (!script || !/\.[cm]?js$/.test(script) || flags.some((flag) => /(?:^|=)\./.test(flag))) return undefined;
  const startEnv = Object.fromEntries(Object.entries(env).filter(([name]) => READ_AT_START.test(name)));
  return {
    idle: { command, args: [...flags, "-e", WAITER], cwd: tmpdir(), env: startEnv },
    order: JSON.stringify({ flags, argv: [resolve(cwd, script), ...rest], cwd, env }),
  };
}

function keepAlive(child: ChildProcessWithoutNullStreams, method: "ref" | "unref"): void {
  child[method]();
  for (const pipe of child.stdio) (pipe as Socket)[method]();
}
