import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  requirePackage
} from "./chunk-47Q5HWCG.js";
import {
  listTree,
  treeHash
} from "./chunk-5QLBZWZH.js";
import {
  shellWord
} from "./chunk-FJEJGZF7.js";
import {
  TenonError,
  init_always_loaded,
  init_error
} from "./chunk-HGA3LSQY.js";

// packages/host/src/sources/install/installed-copy.ts
init_always_loaded();
import { join } from "node:path";
init_error();
var REST_FACTOR = 20;
var InstalledCopy = class {
  hash;
  dir;
  #name;
  #seen;
  #restUntil = 0;
  constructor(name, parent, hash) {
    this.#name = name;
    this.hash = hash;
    this.dir = join(parent, `gen-${hash}`);
  }
  /** Reads every byte. */
  load() {
    this.#seen = void 0;
    if (!this.isIntact()) throw this.alteredError();
    return requirePackage(this.dir);
  }
  /** Reads the bytes only when a file's name, size or time of change is new. */
  isIntact() {
    try {
      const marks = JSON.stringify(listTree(this.dir));
      if (marks !== this.#seen?.marks) this.#seen = { marks, intact: treeHash(this.dir) === this.hash };
      return this.#seen.intact;
    } catch {
      return false;
    }
  }
  /** As `isIntact`, for the path of every call. */
  seemsIntact() {
    const start = performance.now();
    if (start < this.#restUntil) return true;
    if (!this.isIntact()) return false;
    this.#restUntil = start + (performance.now() - start) * REST_FACTOR;
    return true;
  }
  alteredError() {
    return new TenonError("install_altered", `The installed files of ${this.#name} were altered, so it does not run.`, {
      fix: `Run \`tenon update ${shellWord(this.#name)}\` to restore ${this.dir}. Make your own changes in its source.`
    });
  }
};

export {
  InstalledCopy
};
