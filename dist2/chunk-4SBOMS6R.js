import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  codeOf,
  init_always_loaded,
  init_error
} from "./chunk-HGA3LSQY.js";

// packages/build/src/own-files.ts
init_always_loaded();
init_error();
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
var distDir = dirname(fileURLToPath(import.meta.url));
var packageDir = dirname(distDir);
var templatesDir = join(packageDir, "templates");
var CANNOT_WRITE = ["EACCES", "EPERM", "EROFS"];
function stateDirOf(projectDir) {
  return join(projectDir, ".tenon");
}
function writeState(projectDir, write) {
  const stateDir = stateDirOf(projectDir);
  try {
    if (!existsSync(join(stateDir, ".gitignore"))) {
      mkdirSync(stateDir, { recursive: true });
      writeFileSync(join(stateDir, ".gitignore"), "*\n");
    }
    write(stateDir);
  } catch (error) {
    if (!CANNOT_WRITE.includes(codeOf(error) ?? "")) throw error;
  }
}

export {
  distDir,
  packageDir,
  templatesDir,
  stateDirOf,
  writeState
};
