import { existsSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { hashInName } from "@tenon/artifact/generation";
import { treeHash } from "@tenon/artifact/tree";
import { hasErrors, type Issue } from "@tenon/contract/issue";
import { type Validation, validatePackage } from "@tenon/formats/package/read";
import { changedSince, readLastBuild } from "./pipeline/last-build.ts";
import { isProject } from "./pipeline/resolve.ts";
import { isShipped } from "./pipeline/shipped.ts";
import { existingFolder, findToolchain } from "./project.ts";

/** Naming one of these means the package or the skill that it belongs to. */
const MANIFESTS = ["SKILL.md", "plugin.json", "mcp.json", "extension.toml", "extension.json", "tenon.json"];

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

/** Some hosts keep the manifest one level down, as in `.claude-plugin/`. */
function packageAround(manifest: string): string {
  const folder = dirname(resolve(manifest));
  return /^\..+-plugin$/.test(basename(folder)) ? dirname(folder) : folder;
}

function check(dir: string): Validated {
  const toolchain = isProject(dir) ? findToolchain(dir) : undefined;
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
  const changed = changedSince(dir, last, (path) => isShipped(path) || Boolean(toolchain?.isSource(path, dir)));
  const message = "This file has changed since the last good build, which is what was checked.";
  return checkPackage(
    last.generationDir,
    changed ? [{ path: changed, code: "source-newer", severity: "warning", message, fix }] : [],
  );
}

function checkPackage(directory: string, earlier: Issue[]): Validated {
  const validation = validatePackage(directory);
  const issues = [...earlier, ...validation.issues];
  const claimed = hashInName(directory);
  if (claimed !== undefined && claimed !== treeHash(directory)) {
    const message = `The files of ${basename(directory)} no longer have the hash in its name.`;
    const fix = "Make the change in the project and run `tenon build`. A copy must keep its file modes.";
    issues.push({ path: ".", code: "generation-modified", severity: "error", message, fix });
  }
  return { ...validation, issues, directory };
}
