import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  rename
} from "./chunk-KZCALBPU.js";
import {
  init_always_loaded
} from "./chunk-HGA3LSQY.js";

// packages/artifact/src/atomic-file.ts
init_always_loaded();
import { randomBytes } from "node:crypto";
import fs, { mkdirSync, realpathSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
function writeFileAtomic(path, content, options = {}) {
  const temporary = join(dirname(path), `.${basename(path)}.${randomBytes(4).toString("hex")}.tmp`);
  mkdirSync(dirname(path), { recursive: true });
  try {
    writeFileSync(temporary, content, { flag: "wx", mode: options.mode, flush: options.flush ?? true });
    rename(fs, temporary, path);
  } catch (error) {
    rmSync(temporary, { force: true });
    throw error;
  }
}
function replaceFile(file, content) {
  const stats = statSync(file, { throwIfNoEntry: false });
  writeFileAtomic(stats ? realpathSync(file) : file, content, { mode: stats && stats.mode & 511 });
}

export {
  writeFileAtomic,
  replaceFile
};
