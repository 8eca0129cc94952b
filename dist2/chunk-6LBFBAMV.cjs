"use strict";const ownUrl="file://"+__filename;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  InstalledCopy: () => InstalledCopy
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_47Q5HWCG = require("./chunk-47Q5HWCG.cjs");
var import_chunk_5QLBZWZH = require("./chunk-5QLBZWZH.cjs");
var import_chunk_FJEJGZF7 = require("./chunk-FJEJGZF7.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
var import_node_path = require("node:path");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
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
    this.dir = (0, import_node_path.join)(parent, `gen-${hash}`);
  }
  /** Reads every byte. */
  load() {
    this.#seen = void 0;
    if (!this.isIntact()) throw this.alteredError();
    return (0, import_chunk_47Q5HWCG.requirePackage)(this.dir);
  }
  /** Reads the bytes only when a file's name, size or time of change is new. */
  isIntact() {
    try {
      const marks = JSON.stringify((0, import_chunk_5QLBZWZH.listTree)(this.dir));
      if (marks !== this.#seen?.marks) this.#seen = { marks, intact: (0, import_chunk_5QLBZWZH.treeHash)(this.dir) === this.hash };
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
    return new import_chunk_HGA3LSQY.TenonError("install_altered", `The installed files of ${this.#name} were altered, so it does not run.`, {
      fix: `Run \`tenon update ${(0, import_chunk_FJEJGZF7.shellWord)(this.#name)}\` to restore ${this.dir}. Make your own changes in its source.`
    });
  }
};
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  InstalledCopy
});
