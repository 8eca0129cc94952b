import type { WorkerOptions } from "node:worker_threads";
import { fs, path } from "../node.ts";
import { isStdoutGuarded } from "./stdout.ts";

/** Loggers write to descriptor 1 from a worker thread, where `node:fs` is another copy that needs its own guard. */
export function guardWorkers(root: string): void {
  const guard = path.join(root, "lib", "worker-guard.cjs");
  if (!isStdoutGuarded() || !fs.existsSync(guard)) return;
  const threads = process.getBuiltinModule("node:worker_threads");
  class Worker extends threads.Worker {
    constructor(file: string | URL, options: WorkerOptions = {}) {
      super(file, { ...options, execArgv: [...(options.execArgv ?? []), "--require", guard] });
    }
  }
  Object.assign(threads, { Worker });
  process.getBuiltinModule("node:module").syncBuiltinESMExports();
}
