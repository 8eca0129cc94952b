import { existsSync, statSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { hashInName } from "@tenon/artifact/generation";
import { treeHash } from "@tenon/artifact/tree";
import { hasErrors, type Issue, placeOf } from "@tenon/contract/issue";
import { Folder } from "@tenon/formats/package/folder";
import { readMarketplace } from "@tenon/formats/package/marketplace";
import { type Validation, validatePackage } from "@tenon/formats/package/validate";
import { needsBuilding, readProject } from "@tenon/formats/project/read";
import { extensionsAt } from "./monorepo.ts";
import { changedSince, type LastBuild, readLastBuild } from "./pipeline/last-build.ts";
import { isProject } from "./pipeline/resolve.ts";
import { hasSharedParts } from "./pipeline/shared-parts.ts";
import { isShipped } from "./pipeline/shipped.ts";
import { existingFolder, findToolchain } from "./project.ts";
import { pluginToolchain } from "./toolchains/plugin.ts";

/** Naming one of these means the package or the skill that it belongs to. */
const MANIFESTS = [
  "SKILL.md",
  "plugin.json",
  "mcp.json",
  "extension.toml",
  "extension.json",
  "tenon.json",
  "marketplace.json",
  "gemini-extension.json",
];

export interface Validated extends Validation {
  /** The folder that was checked, which the paths of most issues are relative to. */
  directory: string;
}

/** Checks a package, or a project's last good build. Runs nothing. With `strict`, a warning makes it invalid too. */
export function validate(path: string, strict: boolean): Validated {
  const namesManifest = MANIFESTS.includes(basename(path)) && existsSync(path);
  const result = check(existingFolder(namesManifest ? packageAround(path) : path));
  const fails = strict ? result.issues.length > 0 : hasErrors(result.issues);
  return { ...result, status: fails ? "invalid" : "valid" };
}

/** At a monorepo's root: its extensions, after the root itself if that is their marketplace. None elsewhere. */
export function partsToValidate(path: string): string[] {
  const extensions = statSync(path, { throwIfNoEntry: false })?.isDirectory() ? extensionsAt(path) : [];
  const isMarketplace = extensions.length > 0 && readMarketplace(Folder.open(path)) !== undefined;
  return isMarketplace ? [existingFolder(path), ...extensions] : extensions;
}

/** Some hosts keep the manifest one level down, as in `.claude-plugin/`. */
function packageAround(manifest: string): string {
  const folder = dirname(resolve(manifest));
  return /^\..+-plugin$/.test(basename(folder)) ? dirname(folder) : folder;
}

function check(dir: string): Validated {
  const toolchain = isProject(dir) ? findToolchain(dir) : undefined;
  // Hosts read a plugin's own files, so those are checked, built or not.
  if (toolchain === pluginToolchain && !hasSharedParts(dir))
    return checkPackage(dir, needsBuilding(dir) ? readProject(dir).issues : []);
  const last = readLastBuild(dir);
  if (!toolchain && !last) return checkPackage(dir, []);
  const fix = "Run `tenon build`.";
  if (!last) {
    const issue: Issue = {
      path: ".",
      code: "not-built",
      severity: "error",
      message: "This project has no build to check.",
      fix,
    };
    return {
      status: "invalid",
      formats: [],
      issues: [issue],
      consent_areas: [],
      skills: [],
      servers: [],
      directory: dir,
    };
  }
  const changed = newerThan(last, dir);
  const message = "This file has changed since the last good build, which is what was checked.";
  return checkPackage(
    last.generationDir,
    changed ? [{ path: changed, code: "source-newer", severity: "warning", message, fix }] : [],
  );
}

/** A file of the project that has changed since that build. */
export function newerThan(last: LastBuild, dir: string): string | undefined {
  const toolchain = findToolchain(dir);
  return changedSince(dir, last, (path) => isShipped(path) || Boolean(toolchain?.isSource(path, dir)));
}

function checkPackage(directory: string, earlier: Issue[]): Validated {
  const validation = validatePackage(directory);
  const isNew = (issue: Issue) => !earlier.some((it) => placeOf(it) === placeOf(issue) && it.code === issue.code);
  const issues = [...earlier, ...validation.issues.filter(isNew)];
  const claimed = hashInName(directory);
  if (claimed !== undefined && claimed !== treeHash(directory)) {
    const message = `The files of ${basename(directory)} no longer have the hash in its name.`;
    const fix = "Make the change in the project and run `tenon build`. A copy must keep its file modes.";
    issues.push({ path: ".", code: "generation-modified", severity: "error", message, fix });
  }
  return { ...validation, issues, directory };
}
