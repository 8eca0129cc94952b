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
  entriesUnder: () => entriesUnder,
  isInside: () => isInside,
  resolveInside: () => resolveInside
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
var MAX_LINKS = 40;
var LONGEST_PATH = 4096;
function resolveInside(root, path) {
  if (path.length > LONGEST_PATH) return void 0;
  const realRoot = realPathOf((0, import_node_path.resolve)(root));
  const real = realPathOf((0, import_node_path.resolve)(realRoot, path));
  return isInside(realRoot, real) ? real : void 0;
}
function isInside(parent, path) {
  const way = (0, import_node_path.relative)(parent, path);
  return way !== ".." && !way.startsWith(`..${import_node_path.sep}`) && !(0, import_node_path.isAbsolute)(way);
}
function realPathOf(path, links = 0) {
  try {
    return import_node_fs.realpathSync.native(path);
  } catch {
    if ((0, import_node_path.dirname)(path) === path) return path;
    const nearest = (0, import_node_path.join)(realPathOf((0, import_node_path.dirname)(path), links), (0, import_node_path.basename)(path));
    const target = links < MAX_LINKS ? linkTarget(nearest) : void 0;
    return target === void 0 ? nearest : realPathOf((0, import_node_path.resolve)((0, import_node_path.dirname)(nearest), target), links + 1);
  }
}
function linkTarget(path) {
  try {
    return (0, import_node_fs.lstatSync)(path).isSymbolicLink() ? (0, import_node_fs.readlinkSync)(path) : void 0;
  } catch {
    return void 0;
  }
}
function entriesUnder(root) {
  const known = /* @__PURE__ */ new Map([[root, { kind: "folder", real: root }]]);
  function entryAt(path) {
    const entry = known.get(path) ?? lookUp(path);
    known.set(path, entry);
    return entry;
  }
  function lookUp(path) {
    const parent = (0, import_node_path.dirname)(path) === path ? void 0 : entryAt((0, import_node_path.dirname)(path)).real;
    if (parent === void 0) return { kind: "outside" };
    const real = (0, import_node_path.join)(parent, (0, import_node_path.basename)(path));
    const kind = kindAt(real, import_node_fs.lstatSync);
    if (kind !== "other") return { kind, real };
    const target = resolveInside(root, real);
    return target === void 0 ? { kind: "outside" } : { kind: kindAt(target, import_node_fs.statSync), real: target };
  }
  return (path) => path.length > LONGEST_PATH ? { kind: "outside" } : entryAt((0, import_node_path.resolve)(root, path));
}
function kindAt(path, stat) {
  try {
    const stats = stat(path, { throwIfNoEntry: false });
    if (!stats) return "missing";
    return stats.isFile() ? "file" : stats.isDirectory() ? "folder" : "other";
  } catch (error) {
    return (0, import_chunk_HGA3LSQY.codeOf)(error) === "ELOOP" ? "other" : "missing";
  }
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  entriesUnder,
  isInside,
  resolveInside
});
