import { chmodSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { listTree } from "@tenon/artifact/tree";
import { TenonError } from "@tenon/contract/error";

/** The smallest files are kept first. */
const BYTES_KEPT = 256 * 1024 * 1024;

/**
 * A server may add, change and delete files beside itself as it starts, and may save the builder's secrets there.
 * This gives a function that puts the folder back as it is now, and says which paths had changed.
 */
export function keepAsItIs(dir: string): () => string[] {
  const known = new Set<string>();
  const files = listTree(dir, (path) => !known.add(path)).sort((a, b) => a.size - b.size);
  const kept = new Map<string, Buffer>();
  let room = BYTES_KEPT;
  for (const { path, kind, size } of files) {
    room -= size;
    if (kind === "file" && room >= 0) kept.set(path, readFileSync(join(dir, path)));
  }

  return () => {
    const added: string[] = [];
    const left = listTree(dir, (path) => !known.has(path) && added.push(path) > 0);
    const now = new Map(left.map(({ path, changedMs }) => [path, changedMs]));
    const changed = files.filter(({ path, changedMs }) => now.get(path) !== changedMs);
    for (const { path } of files) now.delete(path);
    // What is still in `now` has taken a folder's place.
    const written = [...added, ...now.keys(), ...changed.map(({ path }) => path)];
    for (const path of written) rmSync(join(dir, path), { recursive: true, force: true });
    for (const { path, mode } of changed) {
      const bytes = kept.get(path);
      if (!bytes) throw notRestored(path);
      mkdirSync(dirname(join(dir, path)), { recursive: true });
      writeFileSync(join(dir, path), bytes);
      chmodSync(join(dir, path), mode);
    }
    return written;
  };
}

function notRestored(path: string): TenonError {
  return new TenonError("build_failed", `On starting, the server changed ${path}, which the build cannot put back.`, {
    fix: "Have it work on a copy in the user's home, or in the folder that PLUGIN_DATA names.",
  });
}
