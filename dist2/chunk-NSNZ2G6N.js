import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  readPackage
} from "./chunk-47Q5HWCG.js";
import {
  verifyGeneration
} from "./chunk-SWDUBROD.js";
import {
  isInside
} from "./chunk-E7FZES5X.js";
import {
  shellWord
} from "./chunk-FJEJGZF7.js";
import {
  TenonError,
  init_always_loaded,
  init_error
} from "./chunk-HGA3LSQY.js";

// packages/host/src/sources/link/origin.ts
init_always_loaded();
import { existsSync, realpathSync } from "node:fs";
import { isAbsolute, join } from "node:path";
init_error();
function resolveOrigin(workspace, origin) {
  if (!isAbsolute(origin) || !existsSync(origin)) {
    throw new TenonError("missing_origin", `The project folder ${origin} does not exist.`, {
      fix: "Give `tenon dev` the folder that holds the project. `tenon remove <name>` drops a link whose folder has gone."
    });
  }
  const real = realpathSync.native(origin);
  if (isInside(workspace, real)) return real;
  throw new TenonError("missing_origin", `The project folder ${real} is outside the workspace ${workspace}.`, {
    fix: "Move the project into the workspace, or give --workspace a folder that holds it."
  });
}
function loadGeneration(workspace, origin, hash) {
  if (!/^[0-9a-f]{64}$/.test(hash)) {
    const fix2 = "Give the generation_hash that `tenon build` printed.";
    throw new TenonError("invalid_request", `"${hash}" is not a generation's hash.`, { fix: fix2 });
  }
  const project = resolveOrigin(workspace, origin);
  const dir = join(project, "dist", `gen-${hash}`);
  const fix = `Run \`tenon dev ${shellWord(project)}\` to build and link it again.`;
  if (!existsSync(dir) || !isInside(project, realpathSync.native(dir))) {
    throw new TenonError("generation_missing", `The generation ${dir} does not exist inside its project.`, { fix });
  }
  verifyGeneration(dir, hash);
  const { package: pkg, issues } = readPackage(dir);
  if (!pkg) throw new TenonError("package_invalid", `The generation ${dir} cannot be loaded.`, { fix, issues });
  return pkg;
}

export {
  resolveOrigin,
  loadGeneration
};
