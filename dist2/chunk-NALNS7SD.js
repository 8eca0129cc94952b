import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  createStaging,
  discard
} from "./chunk-SWDUBROD.js";
import {
  treeHash
} from "./chunk-5QLBZWZH.js";
import {
  rename
} from "./chunk-KZCALBPU.js";
import {
  homeDir,
  homePath,
  init_always_loaded
} from "./chunk-HGA3LSQY.js";

// packages/host/src/remote/agents/copy.ts
init_always_loaded();
import fs, { cpSync, existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
function hashOfCopy(dir) {
  return existsSync(dir) ? treeHash(dir, (path) => basename(path) === "__pycache__") : void 0;
}
var CopyChange = class {
  #dir;
  #staging;
  #old;
  #steps = 0;
  constructor(dir) {
    this.#dir = dir;
    this.#staging = createStaging(dirname(dir));
    this.#old = join(this.#staging, "0-out");
  }
  /** With no `fill`, the folder goes. */
  replace(fill) {
    const next = join(this.#staging, `${this.#steps}-in`);
    fill?.(next);
    this.#swap(fill && next);
  }
  undo() {
    if (this.#steps > 0) this.#swap(existsSync(this.#old) ? this.#old : void 0);
  }
  close() {
    discard(this.#staging);
  }
  #swap(next) {
    if (existsSync(this.#dir)) rename(fs, this.#dir, join(this.#staging, `${this.#steps}-out`));
    this.#steps++;
    if (next) rename(fs, next, this.#dir);
  }
};
function rescue(dir, host, { plugin, files, unfinished }) {
  if (!files || [void 0, files, unfinished].includes(hashOfCopy(dir))) return [];
  const saved = join(homePath(homeDir(), "agents"), ".set-aside", `${plugin}-${host}-${Date.now()}`);
  cpSync(dir, saved, { recursive: true, verbatimSymlinks: true });
  return [`Its files had been changed, and are saved in ${saved}.`];
}

export {
  hashOfCopy,
  CopyChange,
  rescue
};
