import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  isProject
} from "./chunk-4MBC4THQ.js";
import {
  hasSharedParts
} from "./chunk-L66PIA7R.js";
import {
  extensionsAt
} from "./chunk-IZ7G6LQE.js";
import {
  changedSince,
  readLastBuild
} from "./chunk-3Q7USTXQ.js";
import {
  existingFolder,
  findToolchain,
  pluginToolchain,
  validatePackage
} from "./chunk-SYFS2CO2.js";
import {
  isShipped
} from "./chunk-MBT4HQFC.js";
import {
  needsBuilding,
  readProject
} from "./chunk-3ND7J5AZ.js";
import {
  readMarketplace
} from "./chunk-CSC7CXEQ.js";
import {
  Folder
} from "./chunk-47Q5HWCG.js";
import {
  hashInName
} from "./chunk-SWDUBROD.js";
import {
  treeHash
} from "./chunk-5QLBZWZH.js";
import {
  hasErrors,
  init_always_loaded,
  init_issue,
  placeOf
} from "./chunk-HGA3LSQY.js";

// packages/build/src/validate.ts
init_always_loaded();
import { existsSync, statSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
init_issue();
var MANIFESTS = [
  "SKILL.md",
  "plugin.json",
  "mcp.json",
  "extension.toml",
  "extension.json",
  "tenon.json",
  "marketplace.json",
  "gemini-extension.json"
];
function validate(path, strict) {
  const namesManifest = MANIFESTS.includes(basename(path)) && existsSync(path);
  const result = check(existingFolder(namesManifest ? packageAround(path) : path));
  const fails = strict ? result.issues.length > 0 : hasErrors(result.issues);
  return { ...result, status: fails ? "invalid" : "valid" };
}
function partsToValidate(path) {
  const extensions = statSync(path, { throwIfNoEntry: false })?.isDirectory() ? extensionsAt(path) : [];
  const isMarketplace = extensions.length > 0 && readMarketplace(Folder.open(path)) !== void 0;
  return isMarketplace ? [existingFolder(path), ...extensions] : extensions;
}
function packageAround(manifest) {
  const folder = dirname(resolve(manifest));
  return /^\..+-plugin$/.test(basename(folder)) ? dirname(folder) : folder;
}
function check(dir) {
  const toolchain = isProject(dir) ? findToolchain(dir) : void 0;
  if (toolchain === pluginToolchain && !hasSharedParts(dir))
    return checkPackage(dir, needsBuilding(dir) ? readProject(dir).issues : []);
  const last = readLastBuild(dir);
  if (!toolchain && !last) return checkPackage(dir, []);
  const fix = "Run `tenon build`.";
  if (!last) {
    const issue = {
      path: ".",
      code: "not-built",
      severity: "error",
      message: "This project has no build to check.",
      fix
    };
    return {
      status: "invalid",
      formats: [],
      issues: [issue],
      consent_areas: [],
      skills: [],
      servers: [],
      directory: dir
    };
  }
  const changed = newerThan(last, dir);
  const message = "This file has changed since the last good build, which is what was checked.";
  return checkPackage(
    last.generationDir,
    changed ? [{ path: changed, code: "source-newer", severity: "warning", message, fix }] : []
  );
}
function newerThan(last, dir) {
  const toolchain = findToolchain(dir);
  return changedSince(dir, last, (path) => isShipped(path) || Boolean(toolchain?.isSource(path, dir)));
}
function checkPackage(directory, earlier) {
  const validation = validatePackage(directory);
  const isNew = (issue) => !earlier.some((it) => placeOf(it) === placeOf(issue) && it.code === issue.code);
  const issues = [...earlier, ...validation.issues.filter(isNew)];
  const claimed = hashInName(directory);
  if (claimed !== void 0 && claimed !== treeHash(directory)) {
    const message = `The files of ${basename(directory)} no longer have the hash in its name.`;
    const fix = "Make the change in the project and run `tenon build`. A copy must keep its file modes.";
    issues.push({ path: ".", code: "generation-modified", severity: "error", message, fix });
  }
  return { ...validation, issues, directory };
}

export {
  validate,
  partsToValidate,
  newerThan
};
