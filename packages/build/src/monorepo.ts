// A repository whose packages npm, pnpm or Yarn install together. They call it a workspace, which here is what a host serves.

import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { hashInName } from "@tenon/artifact/generation";
import { TenonError } from "@tenon/contract/error";
import { fieldsIn, textsIn } from "@tenon/contract/loose";
import { shellWord } from "@tenon/contract/shell";
import { parseJson } from "@tenon/formats/documents/json";
import { load } from "@tenon/formats/documents/load";
import { parseYaml } from "@tenon/formats/documents/yaml";
import { isInside } from "@tenon/formats/package/containment";
import { hasManifest, isListedPlugin } from "@tenon/formats/project/read";
import { globSync } from "tinyglobby";
import { packageJsonIn } from "./bundle/packages.ts";
import { readSource, relativeTo } from "./place.ts";
import { existingFolder, findToolchain } from "./project.ts";
import { hasServerFile, nodeToolchain } from "./toolchains/node/toolchain.ts";
import { isServerSource, pluginToolchain } from "./toolchains/plugin.ts";
import { definesExtension, tenonToolchain } from "./toolchains/tenon.ts";

export const PNPM_FILE = "pnpm-workspace.yaml";

export interface Monorepo {
  /** Absolute, with links resolved. */
  root: string;
  /** The file at the root that lists its packages. */
  file: "package.json" | typeof PNPM_FILE;
  globs: string[];
  /** The folders that those match, sorted. One in another language has no package.json. */
  members: string[];
}

/** The monorepos above a real path, the nearest first, whether or not they list it. */
export function* monoreposAbove(dir: string): Generator<Monorepo> {
  for (let below = dir; below !== dirname(below); below = dirname(below)) {
    const monorepo = monorepoAt(dirname(below));
    if (monorepo) yield monorepo;
  }
}

/** The monorepo that lists this real path. */
export function monorepoOf(dir: string): Monorepo | undefined {
  for (const monorepo of monoreposAbove(dir)) if (monorepo.members.includes(dir)) return monorepo;
  return undefined;
}

/** The folders of the extensions that `path` stands for. None unless it is a monorepo's root, and no extension itself. */
export function extensionsAt(path: string): string[] {
  const root = existingFolder(path);
  const monorepo = monorepoAt(root);
  if (!monorepo || isExtension(root, true)) return [];
  const found = monorepo.members.filter((dir) => isExtension(dir, false));
  // A glob with ** also matches an extension's fixtures.
  return found.filter((dir) => !found.some((other) => other !== dir && isInside(other, dir)));
}

/** For a command that takes one project. */
export function refuseMonorepo(path: string, taker: string = "this command"): void {
  const extensions = extensionsAt(path);
  const typed = extensions.map((dir) => shellWord(isInside(process.cwd(), dir) ? relativeTo(process.cwd(), dir) : dir));
  if (typed.length === 0) return;
  const message = `${resolve(path)} is the root of a monorepo, and ${taker} takes one of its extensions:`;
  throw new TenonError("not_a_project", [message, ...typed].join("\n  "), {
    fix: `Give the command that folder, such as ${typed[0]}, or run it after \`cd ${typed[0]}\`.`,
    details: { extensions },
  });
}

function monorepoAt(root: string): Monorepo | undefined {
  const forPnpm = pnpmGlobs(root);
  const globs = forPnpm.length > 0 ? forPnpm : npmGlobs(root);
  if (globs.length === 0) return undefined;
  const patterns = globs.map((glob) => glob.replace(/^(!?)\.?\//, "$1"));
  const ignore = ["**/node_modules/**", "**/dist/gen-*/**"];
  const members = globSync(patterns, { cwd: root, onlyDirectories: true, expandDirectories: false, ignore })
    .map((path) => resolve(root, path))
    .filter((dir) => dir !== root && !hashInName(dir))
    .sort();
  return { root, file: forPnpm.length > 0 ? PNPM_FILE : "package.json", globs, members };
}

/** The file may hold only pnpm's settings. */
function pnpmGlobs(root: string): string[] {
  const file = join(root, PNPM_FILE);
  return existsSync(file) ? textsIn(fieldsIn(load(file, parseYaml).value)?.packages) : [];
}

function npmGlobs(root: string): string[] {
  const file = join(root, "package.json");
  if (!readSource(file).includes('"workspaces"')) return [];
  const { workspaces } = fieldsIn(load(file, parseJson).value) ?? {};
  return textsIn(fieldsIn(workspaces)?.packages ?? workspaces);
}

/** Most packages could be built as something, and a build runs them, so only one that says what it is counts. */
function isExtension(dir: string, isRoot: boolean): boolean {
  const toolchain = findToolchain(dir);
  if (!toolchain) return false;
  // `init` and `init --from` write this line. A root may have it for all its packages.
  const wasSetUp = !isRoot && /^\/?\.tenon\/?\s*$/m.test(readSource(join(dir, ".gitignore")));
  if (toolchain === tenonToolchain) return definesExtension(dir) || (wasSetUp && !packageJsonIn(dir).exports);
  if (hasManifest(dir) || isListedPlugin(dir) || fieldsIn(packageJsonIn(dir).tenon)) return true;
  if (toolchain === pluginToolchain) return false;
  // A root may also hold the dependencies of its packages, and a script that builds them.
  return isRoot ? isServerSource(dir) && (toolchain !== nodeToolchain || hasServerFile(dir)) : wasSetUp;
}
