import type { Definition } from "./definition.ts";
import { guardChildProcesses } from "./guards/child-processes.ts";
import { guardPromisedWrites } from "./guards/promised-writes.ts";
import { guardWorkers } from "./guards/workers.ts";
import type { MaybePromise } from "./maybe-promise.ts";
import { fs, path } from "./node.ts";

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
  if (mayUse("worker_threads")) guardWorkers(root);
  if (mayUse("fs/promises") || mayUse(".promises")) guardPromisedWrites();
  if (mayUse("child_process")) {
    guardChildProcesses();
    onChildProcesses?.();
  }
  if (file === commonJs) return require(file).default;
  return import(process.getBuiltinModule("node:url").pathToFileURL(file).href).then((module) => module.default);
}
