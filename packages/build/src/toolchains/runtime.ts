import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, posix } from "node:path";
import { PROGRAM_ENTRY } from "@tenon/contract/generation";
import { agentHosts, selectTargets } from "@tenon/formats/hosts/index";
import { NATIVE_ROOT } from "@tenon/formats/package/format";
import { distDir } from "../own-files.ts";
import { type Notice, RUNTIME_NOTICES } from "../pipeline/notices.ts";
import type { Job } from "./toolchain.ts";

const RUNTIME_DIR = join(distDir, "program");
/** What others may start or load by its path. */
const PUBLIC_PATHS = [PROGRAM_ENTRY, "lib/http.cjs"];

/** Copies in server.cjs, and the parts of lib/ that the build's targets need. Gives their paths. */
export function addRuntime({ stagingDir, targets }: Job): string[] {
  const paths = [PROGRAM_ENTRY, ...parts().filter((part) => isNeeded(part, targets))];
  mkdirSync(join(stagingDir, "lib"), { recursive: true });
  for (const path of paths) copyFileSync(join(RUNTIME_DIR, path), join(stagingDir, path));
  return paths;
}

export function runtimeNotices(): Notice[] {
  return JSON.parse(readFileSync(join(distDir, RUNTIME_NOTICES), "utf8"));
}

/**
 * Takes from each root the program's files that none of its hosts needs. When every target is under native/, the top
 * is left with a way into that copy, which is all that tenon's own host asks for.
 */
export function trimRoots({ stagingDir, targets }: Job, programPaths: string[]): void {
  const native = selectTargets(targets).flatMap(({ id, root }) => (root === NATIVE_ROOT ? id : []));
  const unneeded = parts().filter((part) => !isNeeded(part, native));
  for (const part of unneeded) rmSync(join(stagingDir, NATIVE_ROOT, part), { force: true });
  if (native.length === 0 || native.length < targets.length) return;
  removeProgram(stagingDir, programPaths);
  for (const path of PUBLIC_PATHS) {
    const copy = `./${posix.relative(posix.dirname(path), `${NATIVE_ROOT}/${path}`)}`;
    mkdirSync(dirname(join(stagingDir, path)), { recursive: true });
    writeFileSync(join(stagingDir, path), `module.exports = require(${JSON.stringify(copy)});\n`);
  }
}

export function removeProgram(stagingDir: string, programPaths: string[]): void {
  const tops = new Set(programPaths.map((path) => path.split("/", 1)[0] ?? path));
  for (const name of tops) rmSync(join(stagingDir, name), { recursive: true, force: true });
}

function parts(): string[] {
  return readdirSync(join(RUNTIME_DIR, "lib")).map((name) => `lib/${name}`);
}

/** A part that is named after a host serves that host alone. */
function isNeeded(part: string, targets: string[]): boolean {
  const host = agentHosts.find(({ id }) => id === basename(part, ".cjs"));
  return !host || targets.includes(host.target);
}
