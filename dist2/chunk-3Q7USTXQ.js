import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  isLitter
} from "./chunk-MBT4HQFC.js";
import {
  stateDirOf,
  writeState
} from "./chunk-4SBOMS6R.js";
import {
  readSource,
  relativeTo
} from "./chunk-MVPOT2YB.js";
import {
  writeFileAtomic
} from "./chunk-3I6WJIL2.js";
import {
  init_always_loaded
} from "./chunk-HGA3LSQY.js";

// packages/build/src/pipeline/last-build.ts
init_always_loaded();
import { existsSync, readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
var FILE = "last-build.json";
var FORMAT = 1;
function recordBuild(dir, { generationDir, startedAt, sources }) {
  const stored = {
    format: FORMAT,
    generation_dir: relativeTo(dir, generationDir),
    started_at: startedAt,
    sources
  };
  writeState(dir, (stateDir) => writeFileAtomic(join(stateDir, FILE), JSON.stringify(stored), { flush: false }));
}
function readLastBuild(dir) {
  try {
    const stored = JSON.parse(readSource(join(stateDirOf(dir), FILE)));
    const generationDir = resolve(dir, stored.generation_dir);
    if (stored.format !== FORMAT || !existsSync(generationDir)) return void 0;
    return { generationDir, startedAt: stored.started_at, sources: [...stored.sources] };
  } catch {
    return void 0;
  }
}
function changedSince(dir, { startedAt, sources }, isSource) {
  const others = filesOf(dir, "").filter(isSource);
  const changedAt = (path) => statSync(join(dir, path), { throwIfNoEntry: false })?.mtimeMs ?? Number.POSITIVE_INFINITY;
  return [...sources, ...others].find((path) => Math.floor(changedAt(path)) > startedAt);
}
function filesOf(dir, prefix) {
  return readdirSync(join(dir, prefix), { withFileTypes: true }).flatMap((entry) => {
    const path = prefix + entry.name;
    if (path === "dist" || entry.name === "node_modules" || isLitter(entry.name)) return [];
    if (entry.isDirectory()) return filesOf(dir, `${path}/`);
    return entry.isFile() ? [path] : [];
  });
}

export {
  recordBuild,
  readLastBuild,
  changedSince
};
