import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  hasSharedParts
} from "./chunk-L66PIA7R.js";
import {
  readLastBuild
} from "./chunk-3Q7USTXQ.js";
import {
  existingFolder,
  findToolchain,
  tenonToolchain
} from "./chunk-SYFS2CO2.js";
import {
  needsBuilding
} from "./chunk-3ND7J5AZ.js";
import {
  Folder,
  formatsIn
} from "./chunk-47Q5HWCG.js";
import {
  verifyGeneration
} from "./chunk-SWDUBROD.js";
import {
  TenonError,
  init_always_loaded,
  init_error
} from "./chunk-HGA3LSQY.js";

// packages/build/src/pipeline/resolve.ts
init_always_loaded();
init_error();
async function generationOf(path, options = {}) {
  const dir = existingFolder(path);
  if (!isProject(dir)) {
    if (!options.debug) return { generationDir: dir, generationHash: verifyGeneration(dir), issues: [] };
    const message = `--inspect builds a project for the debugger, and ${path} is a finished package.`;
    throw new TenonError("not_debuggable", message, { fix: "Give the project's folder." });
  }
  const { build } = await import("./builder-K5SH5JHN.js");
  return build({ ...options, dir });
}
function isProject(dir) {
  return findToolchain(dir) === tenonToolchain || readLastBuild(dir) !== void 0 || formatsIn(Folder.open(dir)).length === 0 || needsBuilding(dir) || hasSharedParts(dir);
}

export {
  generationOf,
  isProject
};
