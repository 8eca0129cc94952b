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
  workspaceAround: () => workspaceAround,
  workspaceAt: () => workspaceAt
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
function workspaceAt(dir) {
  if ((0, import_node_path.isAbsolute)(dir) && (0, import_node_fs.existsSync)(dir) && (0, import_node_fs.statSync)(dir).isDirectory()) return import_node_fs.realpathSync.native(dir);
  throw new import_chunk_HGA3LSQY.TenonError("workspace_not_found", `The workspace ${dir} is not a folder.`, {
    fix: "Give --workspace the folder that your agent works in."
  });
}
function workspaceAround(dir, hasLink) {
  const start = workspaceAt(dir);
  for (let current = start; ; current = (0, import_node_path.dirname)(current)) {
    if (hasLink(current) || (0, import_node_fs.existsSync)((0, import_node_path.join)(current, ".git"))) return current;
    if ((0, import_node_path.dirname)(current) === current) return start;
  }
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  workspaceAround,
  workspaceAt
});
