import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { benchDir } from "./install.mjs";

const root = realpathSync(mkdtempSync(join(tmpdir(), "tenon-bench-")));

/** Call it last, once no process writes there. */
export function removeScratch() {
  rmSync(root, { recursive: true, force: true, maxRetries: 5 });
}

/** A new folder that holds `files`. */
export function scratch(files = {}) {
  return writeFiles(mkdtempSync(join(root, "d")), files);
}

/** A project in which the peers' packages resolve. */
export function peerProject(files) {
  const dir = scratch(files);
  symlinkSync(join(benchDir, "node_modules"), join(dir, "node_modules"));
  return dir;
}

export function writeFiles(dir, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), content);
  }
  return dir;
}
