import { posix } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { GENERATION_FILE, type GenerationManifest, PROGRAM_ENTRY } from "@tenon/contract/generation";
import { hasErrors, type Issue } from "@tenon/contract/issue";
import { agentHosts, selectTargets } from "@tenon/formats/hosts/index";
import { NATIVE_ROOT } from "@tenon/formats/package/format";
import { validatePackage } from "@tenon/formats/package/validate";
import { type Generated, writeTargets } from "@tenon/formats/package/write";
import { type Carried, carriedBy } from "@tenon/formats/portability/carried";
import type { Project } from "@tenon/formats/project/read";
import { packageJsonIn } from "../bundle/packages.ts";
import type { FileStamp } from "../place.ts";
import { copyShipped } from "./shipped.ts";
import type { Staging } from "./staging.ts";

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
  #passed: { input: string; shipped: FileStamp[]; generated: Generated } | undefined;
  readonly #olderCompozy: boolean | undefined;

  constructor({ olderCompozy }: { olderCompozy?: boolean }) {
    this.#olderCompozy = olderCompozy;
  }

  /** `programNames` are the files and folders at the top of staging that are the program's alone. */
  write(
    manifest: GenerationManifest,
    project: Project,
    { dir, staging }: { dir: string; staging: Staging },
    reads: Set<string>,
    programNames: string[],
  ): { issues: Issue[]; files: Generated["files"]; carried(): Record<string, Carried> } {
    const { components, overlays, sources } = project;
    const paths = staging.paths();
    const shipped = [...staging.origins];
    const packageJson = paths.includes("package.json") ? packageJsonIn(staging.dir) : undefined;
    const input = { manifest, components, overlays, sources, paths, packageJson };
    const carried = () => carriedBy(input);
    const key = JSON.stringify(input);
    const known = this.#passed?.input === key ? this.#passed.generated : undefined;
    const generated = known ?? writeTargets({ ...input, olderCompozy: this.#olderCompozy });
    if (hasErrors(generated.issues)) return { issues: generated.issues, files: {}, carried };

    const native = selectTargets(manifest.targets).flatMap(({ id, root }) => (root === NATIVE_ROOT ? id : []));
    for (const path of generated.mirrored) if (isNeeded(path, native)) staging.copy(path, `${NATIVE_ROOT}/${path}`);
    staging.write(generated.files);
    const laid = Object.entries(generated.copies).flatMap(([to, from]) => {
      const destinationOf = (path: string) => to + path.slice(from.length);
      return copyShipped({ dir }, [from], { staging, reads, destinationOf, isQuiet: true });
    });
    staging.sweep();
    if (native.length === manifest.targets.length) leadToNative(manifest, staging, programNames);
    else if (native.length > 0 && manifest.program?.protocol === "tenon")
      staging.write(forwarders(ROOTLESS_PATHS.filter((path) => paths.includes(path))));
    // Hosts read shipped files too, such as a SKILL.md inside another skill.
    const isKnown =
      known && Object.keys(generated.copies).length === 0 && isDeepStrictEqual(shipped, this.#passed?.shipped);
    const refused = isKnown ? [] : validatePackage(staging.dir).issues.filter(({ severity }) => severity === "error");
    if (refused.length === 0) this.#passed = { input: key, shipped, generated };
    return { issues: [...generated.issues, ...laid, ...refused], files: generated.files, carried };
  }
}

/** A part of the runtime that is named after a host serves that host alone. */
export function isNeeded(path: string, targets: string[]): boolean {
  const host = path.startsWith("lib/") ? agentHosts.find(({ id }) => path === `lib/${id}.cjs`) : undefined;
  return !host || targets.includes(host.target) || targets.includes(host.id);
}

/** With no target at the top, only tenon's own host starts the program from there, and it can use the other copy. */
function leadToNative(manifest: GenerationManifest, staging: Staging, programNames: string[]): void {
  const { program } = manifest;
  if (!program) return;
  for (const name of programNames) staging.remove(name);
  const moved = { ...manifest, program: { ...program, entry: `${NATIVE_ROOT}/${program.entry}` } };
  const files =
    program.protocol === "tenon" ? forwarders(PUBLIC_PATHS) : { [GENERATION_FILE]: `${JSON.stringify(moved)}\n` };
  staging.write(files);
}

function forwarders(paths: string[]): Record<string, string> {
  const twinOf = (path: string) => posix.relative(posix.dirname(path), `${NATIVE_ROOT}/${path}`);
  return Object.fromEntries(paths.map((path) => [path, `module.exports = require("./${twinOf(path)}");\n`]));
}
