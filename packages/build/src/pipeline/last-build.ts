import { existsSync, readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { writeFileAtomic } from "@tenon/artifact/atomic-file";
import { stateDirOf, writeState } from "../own-files.ts";
import { readSource, relativeTo } from "../place.ts";
import { isLitter } from "./shipped.ts";

const FILE = "last-build.json";
const FORMAT = 1;

/** A project's last good build. Paths are relative to the project, so that it can move. */
interface Stored {
  format: typeof FORMAT;
  generation_dir: string;
  started_at: number;
  /** What the build read, outside node_modules. */
  sources: string[];
}

export interface LastBuild {
  generationDir: string;
  startedAt: number;
  sources: string[];
}

export function recordBuild(dir: string, { generationDir, startedAt, sources }: LastBuild): void {
  const stored: Stored = {
    format: FORMAT,
    generation_dir: relativeTo(dir, generationDir),
    started_at: startedAt,
    sources,
  };
  writeState(dir, (stateDir) => writeFileAtomic(join(stateDir, FILE), JSON.stringify(stored), { flush: false }));
}

/** Undefined when there is no usable record, or its generation has gone. The next build mends either. */
export function readLastBuild(dir: string): LastBuild | undefined {
  try {
    const stored: Stored = JSON.parse(readSource(join(stateDirOf(dir), FILE)));
    const generationDir = resolve(dir, stored.generation_dir);
    if (stored.format !== FORMAT || !existsSync(generationDir)) return undefined;
    return { generationDir, startedAt: stored.started_at, sources: [...stored.sources] };
  } catch {
    return undefined;
  }
}

/** A source that was changed, added or removed since the build. */
export function changedSince(
  dir: string,
  { startedAt, sources }: LastBuild,
  isSource: (path: string) => boolean,
): string | undefined {
  const others = filesOf(dir, "").filter(isSource);
  const changedAt = (path: string) =>
    statSync(join(dir, path), { throwIfNoEntry: false })?.mtimeMs ?? Number.POSITIVE_INFINITY;
  return [...sources, ...others].find((path) => Math.floor(changedAt(path)) > startedAt);
}

function filesOf(dir: string, prefix: string): string[] {
  return readdirSync(join(dir, prefix), { withFileTypes: true }).flatMap((entry) => {
    const path = prefix + entry.name;
    if (path === "dist" || entry.name === "node_modules" || isLitter(entry.name)) return [];
    if (entry.isDirectory()) return filesOf(dir, `${path}/`);
    return entry.isFile() ? [path] : [];
  });
}
