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
  StaleGenerations: () => StaleGenerations,
  clean: () => clean,
  unmarkGeneration: () => unmarkGeneration
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_3Q7USTXQ = require("./chunk-3Q7USTXQ.cjs");
var import_chunk_SYFS2CO2 = require("./chunk-SYFS2CO2.cjs");
var import_chunk_4SBOMS6R = require("./chunk-4SBOMS6R.cjs");
var import_chunk_SWDUBROD = require("./chunk-SWDUBROD.cjs");
var import_chunk_5QLBZWZH = require("./chunk-5QLBZWZH.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
var MARKS = "watched";
function unmarkGeneration(projectDir, hash) {
  const marks = marksOn(projectDir, hash);
  (0, import_chunk_4SBOMS6R.writeState)(projectDir, (stateDir) => {
    for (const mark of marks) (0, import_node_fs.rmSync)((0, import_node_path.join)(stateDir, MARKS, mark), { force: true });
  });
}
function marksOn(projectDir, hash) {
  return (0, import_chunk_5QLBZWZH.namesIn)((0, import_node_path.join)((0, import_chunk_4SBOMS6R.stateDirOf)(projectDir), MARKS)).filter((name) => name.split(".")[0] === hash);
}
var StaleGenerations = class {
  #projectDir;
  #owner;
  #claimed = /* @__PURE__ */ new Map();
  #offered = /* @__PURE__ */ new Set();
  /** The one that serves, and the one before it, which may still be finishing calls. */
  #accepted = [];
  /** Those that had calls in flight when the last one was accepted. */
  #busy = [];
  /** The project's last good build, even if it did not start. */
  #newest = "";
  constructor(projectDir, owner = process.pid) {
    this.#projectDir = projectDir;
    this.#owner = owner;
  }
  /** The generation counts as accepted if `offer` resolves. */
  async whileOffered(built, offer) {
    this.#newest = built.generationHash;
    this.#claim(built);
    this.#offered.add(built);
    try {
      this.#busy = await offer() ?? [];
      this.#accepted = [.../* @__PURE__ */ new Set([built.generationHash, ...this.#accepted])].slice(0, 2);
    } finally {
      this.#offered.delete(built);
    }
  }
  /** `retire` removes a generation that is whole. */
  prune(retire = import_chunk_SWDUBROD.discardGeneration) {
    const offered = [...this.#offered].map(({ generationHash }) => generationHash);
    const needed = [this.#newest, ...this.#accepted, ...this.#busy, ...offered];
    for (const [hash, dir] of this.#claimed) {
      if (needed.includes(hash)) continue;
      this.#claimed.delete(hash);
      (0, import_node_fs.rmSync)((0, import_node_path.join)((0, import_chunk_4SBOMS6R.stateDirOf)(this.#projectDir), MARKS, `${hash}.${this.#owner}`), { force: true });
      if (marksOn(this.#projectDir, hash).join() !== hash) continue;
      if (!(0, import_chunk_SWDUBROD.isAltered)(dir)) retire(dir);
      unmarkGeneration(this.#projectDir, hash);
    }
  }
  #claim({ generationHash: hash, generationDir, created }) {
    this.#claimed.set(hash, generationDir);
    (0, import_chunk_4SBOMS6R.writeState)(this.#projectDir, (stateDir) => {
      (0, import_node_fs.mkdirSync)((0, import_node_path.join)(stateDir, MARKS), { recursive: true });
      for (const mark of [`${hash}.${this.#owner}`, ...created ? [hash] : []])
        (0, import_node_fs.writeFileSync)((0, import_node_path.join)(stateDir, MARKS, mark), "");
    });
  }
};
function clean({ dir, outputDir, all, inUse }) {
  const projectDir = (0, import_chunk_SYFS2CO2.existingFolder)(dir);
  const parent = outputDir ? (0, import_node_path.resolve)(outputDir) : (0, import_node_path.join)(projectDir, "dist");
  const last = all ? void 0 : (0, import_chunk_3Q7USTXQ.readLastBuild)(projectDir);
  const spared = [...inUse, last && (0, import_chunk_SWDUBROD.hashInName)(last.generationDir)];
  const outcome = { removed: [], kept: [] };
  for (const name of (0, import_chunk_5QLBZWZH.namesIn)(parent).sort()) {
    const hash = (0, import_chunk_SWDUBROD.hashInName)(name);
    if (hash === void 0) continue;
    const stays = spared.includes(hash) || (0, import_chunk_SWDUBROD.isAltered)((0, import_node_path.join)(parent, name));
    if (!stays) (0, import_chunk_SWDUBROD.discardGeneration)((0, import_node_path.join)(parent, name));
    if (!stays) unmarkGeneration(projectDir, hash);
    outcome[stays ? "kept" : "removed"].push((0, import_node_path.join)(parent, name));
  }
  return outcome;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  StaleGenerations,
  clean,
  unmarkGeneration
});
