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
  placeAtLine: () => placeAtLine,
  placeAtOffset: () => placeAtOffset,
  readSource: () => readSource,
  relativeTo: () => relativeTo,
  stampOf: () => stampOf
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
function relativeTo(dir, path) {
  return (0, import_node_path.relative)(dir, path).replaceAll(import_node_path.sep, "/");
}
function placeAtOffset(path, text, offset) {
  const lineStart = text.slice(0, offset).lastIndexOf("\n") + 1;
  return {
    path,
    line: text.slice(0, lineStart).split("\n").length,
    column: offset - lineStart + 1,
    source_line: text.slice(lineStart).split(/\r?\n/, 1)[0]
  };
}
function placeAtLine(dir, path, line, column) {
  return { path, line, column, source_line: readSource((0, import_node_path.resolve)(dir, path)).split(/\r?\n/)[line - 1] };
}
function readSource(file) {
  try {
    return new TextDecoder().decode((0, import_node_fs.readFileSync)(file));
  } catch {
    return "";
  }
}
var TICK_MS = 2e3;
function stampOf(file, stats) {
  if (!stats || Date.now() - stats.ctimeMs < TICK_MS) return /* @__PURE__ */ Symbol();
  return `file ${file} ${stats.ino} ${stats.size} ${stats.mode} ${stats.mtimeMs} ${stats.ctimeMs}`;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  placeAtLine,
  placeAtOffset,
  readSource,
  relativeTo,
  stampOf
});
