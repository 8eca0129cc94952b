import type { WorkerOptions } from "node:worker_threads";
import { isFields } from "@tenon/contract/json";
import type { Definition } from "../definition.ts";
import type { MaybePromise } from "../maybe-promise.ts";
import { fs, path } from "../node.ts";
import { divertPromisedWrites } from "./file-writes.ts";
import { isStdoutGuarded } from "./stdout.ts";

/**
 * Runs the author's bundle in the generation at `root`. A CommonJS one loads at once.
 * `onChildProcesses` is called first if the bundle may start any.
 */
export function loadDefinition(root: string, onChildProcesses?: () => void): MaybePromise<Definition> {
  const commonJs = path.join(root, "extension.cjs");
  const file = fs.existsSync(commonJs) ? commonJs : path.join(root, "extension.mjs");
  // Loading a built-in just to guard it would slow every start. An ES module may import unbundled code, so it gets all.
  const source = file === commonJs ? fs.readFileSync(file, "utf8") : undefined;
  const mayUse = (name: string): boolean => source?.includes(name) ?? true;
  const guards = [
    mayUse("worker_threads") && guardWorkers,
    (mayUse("fs/promises") || mayUse(".promises")) && divertPromisedWrites,
    mayUse("child_process") && guardChildProcesses,
  ].filter((guard) => guard !== false);
  if (guards.length > 0 && isStdoutGuarded()) {
    for (const guard of guards) guard(root);
    process.getBuiltinModule("node:module").syncBuiltinESMExports();
  }
  if (mayUse("child_process")) onChildProcesses?.();
  if (file === commonJs) return require(file).default;
  return import(process.getBuiltinModule("node:url").pathToFileURL(file).href).then((module) => module.default);
}

type Start = (...args: unknown[]) => unknown;

/** While stdio carries the protocol, a child that would inherit it gets no input and writes to stderr. */
function guardChildProcesses(): void {
  const starters = process.getBuiltinModule("node:child_process") as unknown as Record<string, Start>;
  // exec and execFile always use pipes.
  for (const name of ["spawn", "spawnSync", "execSync", "execFileSync", "fork"]) {
    const start = starters[name] as Start;
    starters[name] = (...args) => start(...(name === "fork" ? withForkDefaults(args) : args).map(withSafeStdio));
  }
}

/** A forked child inherits unless it is told otherwise. */
function withForkDefaults([module, ...rest]: unknown[]): unknown[] {
  const options = rest.find(isFields) ?? {};
  const inherits = options.stdio === "inherit" || (options.stdio === undefined && !options.silent);
  return [module, rest.find(Array.isArray) ?? [], inherits ? { ...options, stdio: [0, 1, 2, "ipc"] } : options];
}

function withSafeStdio(options: unknown): unknown {
  if (!isFields(options)) return options;
  const stdio = options.stdio === "inherit" ? [0, 1, 2] : options.stdio;
  if (!Array.isArray(stdio)) return options;
  const safe = stdio.map((entry, index) => {
    const descriptor = entry === "inherit" ? index : entry === process.stdin ? 0 : entry;
    return descriptor === 0 ? "ignore" : descriptor === 1 ? 2 : entry;
  });
  return { ...options, stdio: safe };
}

/** Loggers write to descriptor 1 from a worker thread, where `node:fs` is another copy that needs its own guard. */
function guardWorkers(root: string): void {
  const guard = path.join(root, "lib", "worker-guard.cjs");
  if (!fs.existsSync(guard)) return;
  const threads = process.getBuiltinModule("node:worker_threads");
  class Worker extends threads.Worker {
    constructor(file: string | URL, options: WorkerOptions = {}) {
      super(file, { ...options, execArgv: [...(options.execArgv ?? []), "--require", guard] });
    }
  }
  Object.assign(threads, { Worker });
}
