import { copyFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { listTree } from "@tenon/artifact/tree";
import { GENERATION_FILE, type GenerationManifest, PROGRAM_ENTRY } from "@tenon/contract/generation";
import { hasErrors, type Issue } from "@tenon/contract/issue";
import { agentHosts, selectTargets } from "@tenon/formats/hosts/index";
import { NATIVE_ROOT } from "@tenon/formats/package/format";
import { validatePackage } from "@tenon/formats/package/validate";
import { type Generated, writeTargets } from "@tenon/formats/package/write";
import { type Carried, carriedBy } from "@tenon/formats/portability/carried";
import type { Project } from "@tenon/formats/project/read";
import { manifestIn } from "../bundle/packages.ts";
import type { Job } from "../toolchains/toolchain.ts";
import { copyShipped } from "./shipped.ts";

/** What of a tenon program others may start or load by its path. */
const PUBLIC_PATHS = [PROGRAM_ENTRY, "lib/http.cjs"];

/** These do not care which root they lie in. The top root holds the other, so it can use that one's copies. */
const ROOTLESS_PATHS = [
  "extension.zod.cjs",
  ...["stdio", "hook", "describe", "json-schema", "oauth", "host-api", "tasks"].map((part) => `lib/${part}.cjs`),
];

/** Adds each target's files to staging, and reads them back as `validate` would. */
export class ManifestWriter {
  /** Most edits change only code, and then the files that passed last time are written again as they are. */
  #passed: { input: string; generated: Generated } | undefined;
  readonly #olderCompozy: boolean | undefined;

  constructor({ olderCompozy }: { olderCompozy?: boolean }) {
    this.#olderCompozy = olderCompozy;
  }

  /** `programNames` are the files and folders at the top of staging that are the program's alone. */
  write(
    manifest: GenerationManifest,
    project: Project,
    { dir, stagingDir }: Job,
    reads: Set<string>,
    programNames: string[],
  ): { issues: Issue[]; files: Generated["files"]; carried(): Record<string, Carried> } {
    const { components, overlays, sources } = project;
    const paths = listTree(stagingDir).map(({ path }) => path);
    const packageJson = paths.includes("package.json") ? manifestIn(stagingDir) : undefined;
    const input = { manifest, components, overlays, sources, paths, packageJson };
    const carried = () => carriedBy(input);
    const key = JSON.stringify(input);
    const known = this.#passed?.input === key ? this.#passed.generated : undefined;
    const generated = known ?? writeTargets({ ...input, olderCompozy: this.#olderCompozy });
    if (hasErrors(generated.issues)) return { issues: generated.issues, files: {}, carried };

    const native = selectTargets(manifest.targets).flatMap(({ id, root }) => (root === NATIVE_ROOT ? id : []));
    mirror(
      generated.mirrored.filter((path) => isNeeded(path, native)),
      stagingDir,
    );
    writeFiles(generated.files, stagingDir);
    const laid = Object.entries(generated.copies).flatMap(([to, from]) =>
      copyShipped({ dir }, [from], reads, (path) => join(stagingDir, to + path.slice(from.length)), true),
    );
    if (native.length === manifest.targets.length) leadToNative(manifest, stagingDir, programNames);
    else if (native.length > 0 && manifest.program?.protocol === "tenon")
      writeFiles(forwarders(ROOTLESS_PATHS.filter((path) => paths.includes(path))), stagingDir);
    const isKnown = known && Object.keys(generated.copies).length === 0;
    const refused = isKnown ? [] : validatePackage(stagingDir).issues.filter(({ severity }) => severity === "error");
    if (refused.length === 0) this.#passed = { input: key, generated };
    return { issues: [...generated.issues, ...laid, ...refused], files: generated.files, carried };
  }
}

/** A part of the runtime that is named after a host serves that host alone. */
export function isNeeded(path: string, targets: string[]): boolean {
  const host = path.startsWith("lib/") ? agentHosts.find(({ id }) => path === `lib/${id}.cjs`) : undefined;
  return !host || targets.includes(host.target) || targets.includes(host.id);
}

/** With no target at the top, only tenon's own host starts the program from there, and it can use the other copy. */
function leadToNative(manifest: GenerationManifest, stagingDir: string, programNames: string[]): void {
  const { program } = manifest;
  if (!program) return;
  for (const name of programNames) rmSync(join(stagingDir, name), { recursive: true });
  const moved = { ...manifest, program: { ...program, entry: `${NATIVE_ROOT}/${program.entry}` } };
  const files =
    program.protocol === "tenon" ? forwarders(PUBLIC_PATHS) : { [GENERATION_FILE]: `${JSON.stringify(moved)}\n` };
  writeFiles(files, stagingDir);
}

function forwarders(paths: string[]): Record<string, string> {
  const twinOf = (path: string) => posix.relative(posix.dirname(path), `${NATIVE_ROOT}/${path}`);
  return Object.fromEntries(paths.map((path) => [path, `module.exports = require("./${twinOf(path)}");\n`]));
}

function writeFiles(files: Record<string, string>, dir: string): void {
  makeFolders(Object.keys(files), dir);
  for (const [path, text] of Object.entries(files)) writeFileSync(join(dir, path), text);
}

function mirror(paths: string[], stagingDir: string): void {
  makeFolders(paths, join(stagingDir, NATIVE_ROOT));
  for (const path of paths) copyFileSync(join(stagingDir, path), join(stagingDir, NATIVE_ROOT, path));
}

function makeFolders(paths: string[], dir: string): void {
  for (const folder of new Set(paths.map(dirname))) mkdirSync(join(dir, folder), { recursive: true });
}
