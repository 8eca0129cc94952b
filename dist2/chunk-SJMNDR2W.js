import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  TenonError,
  init_always_loaded,
  init_error
} from "./chunk-HGA3LSQY.js";

// packages/host/src/core/workspace.ts
init_always_loaded();
init_error();
import { existsSync, realpathSync, statSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
function workspaceAt(dir) {
  if (isAbsolute(dir) && existsSync(dir) && statSync(dir).isDirectory()) return realpathSync.native(dir);
  throw new TenonError("workspace_not_found", `The workspace ${dir} is not a folder.`, {
    fix: "Give --workspace the folder that your agent works in."
  });
}
function workspaceAround(dir, hasLink) {
  const start = workspaceAt(dir);
  for (let current = start; ; current = dirname(current)) {
    if (hasLink(current) || existsSync(join(current, ".git"))) return current;
    if (dirname(current) === current) return start;
  }
}

export {
  workspaceAt,
  workspaceAround
};
