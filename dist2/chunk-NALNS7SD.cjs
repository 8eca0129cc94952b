"use strict";const ownUrl="file://"+__filename;
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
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
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  CopyChange: () => CopyChange,
  hashOfCopy: () => hashOfCopy,
  rescue: () => rescue
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_SWDUBROD = require("./chunk-SWDUBROD.cjs");
var import_chunk_5QLBZWZH = require("./chunk-5QLBZWZH.cjs");
var import_chunk_KZCALBPU = require("./chunk-KZCALBPU.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
var import_node_fs = __toESM(require("node:fs"));
var import_node_path = require("node:path");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
function hashOfCopy(dir) {
  return (0, import_node_fs.existsSync)(dir) ? (0, import_chunk_5QLBZWZH.treeHash)(dir, (path) => (0, import_node_path.basename)(path) === "__pycache__") : void 0;
}
var CopyChange = class {
  #dir;
  #staging;
  #old;
  #steps = 0;
  constructor(dir) {
    this.#dir = dir;
    this.#staging = (0, import_chunk_SWDUBROD.createStaging)((0, import_node_path.dirname)(dir));
    this.#old = (0, import_node_path.join)(this.#staging, "0-out");
  }
  /** With no `fill`, the folder goes. */
  replace(fill) {
    const next = (0, import_node_path.join)(this.#staging, `${this.#steps}-in`);
    fill?.(next);
    this.#swap(fill && next);
  }
  undo() {
    if (this.#steps > 0) this.#swap((0, import_node_fs.existsSync)(this.#old) ? this.#old : void 0);
  }
  close() {
    (0, import_chunk_SWDUBROD.discard)(this.#staging);
  }
  #swap(next) {
    if ((0, import_node_fs.existsSync)(this.#dir)) (0, import_chunk_KZCALBPU.rename)(import_node_fs.default, this.#dir, (0, import_node_path.join)(this.#staging, `${this.#steps}-out`));
    this.#steps++;
    if (next) (0, import_chunk_KZCALBPU.rename)(import_node_fs.default, next, this.#dir);
  }
};
function rescue(dir, host, { plugin, files, unfinished }) {
  if (!files || [void 0, files, unfinished].includes(hashOfCopy(dir))) return [];
  const saved = (0, import_node_path.join)((0, import_chunk_HGA3LSQY.homePath)((0, import_chunk_HGA3LSQY.homeDir)(), "agents"), ".set-aside", `${plugin}-${host}-${Date.now()}`);
  (0, import_node_fs.cpSync)(dir, saved, { recursive: true, verbatimSymlinks: true });
  return [`Its files had been changed, and are saved in ${saved}.`];
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  CopyChange,
  hashOfCopy,
  rescue
});
