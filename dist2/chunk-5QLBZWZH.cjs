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
  listTree: () => listTree,
  namesIn: () => namesIn,
  piecesOf: () => piecesOf,
  portableMode: () => portableMode,
  startOf: () => startOf,
  treeHash: () => treeHash
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_2EQI27PZ = require("./chunk-2EQI27PZ.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
var import_node_crypto = require("node:crypto");
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
var CHUNK_BYTES = 256 * 1024;
function treeHash(dir, skip) {
  const hash = (0, import_node_crypto.createHash)("sha256");
  const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
  for (const { path, kind, mode } of listTree(dir, skip)) {
    hash.update(`${kind}:${path}
mode:${mode === 0 ? "" : "0"}${mode.toString(8)}
`);
    if (kind === "symlink") hash.update(`target:${cleanPath((0, import_node_fs.readlinkSync)((0, import_node_path.join)(dir, path)))}
`);
    else {
      for (const piece of piecesOf((0, import_node_path.join)(dir, path), chunk)) hash.update(piece);
      hash.update("\0");
    }
  }
  return hash.digest("hex");
}
function listTree(root, skip) {
  const entries = [];
  const walk = (prefix) => {
    for (const name of (0, import_node_fs.readdirSync)((0, import_node_path.join)(root, prefix))) {
      const path = prefix + name;
      if (skip?.(path)) continue;
      const stats = (0, import_node_fs.lstatSync)((0, import_node_path.join)(root, path));
      if (stats.isDirectory()) walk(`${path}/`);
      else if (stats.isFile() || stats.isSymbolicLink()) {
        const mode = process.platform === "win32" ? portableMode((0, import_node_path.join)(root, path), 0) : stats.mode & 511;
        entries.push({
          path,
          kind: stats.isFile() ? "file" : "symlink",
          mode,
          size: stats.size,
          changedMs: stats.ctimeMs
        });
      } else {
        throw new import_chunk_HGA3LSQY.TenonError("special_file", `${(0, import_node_path.join)(root, path)} is a socket, a pipe or a device.`, {
          fix: "Move it out of the package, which can hold only files and folders."
        });
      }
    }
  };
  walk("");
  return entries.sort((a, b) => (0, import_chunk_2EQI27PZ.byUtf8)(a.path, b.path));
}
function portableMode(file, mode) {
  return mode & 73 || startOf(file, 2) === "#!" ? 493 : 420;
}
function startOf(file, length) {
  for (const piece of piecesOf(file, Buffer.alloc(length))) return piece.toString("latin1");
  return "";
}
function* piecesOf(file, buffer) {
  const fd = (0, import_node_fs.openSync)(file, "r");
  try {
    for (let read = (0, import_node_fs.readSync)(fd, buffer); read > 0; read = (0, import_node_fs.readSync)(fd, buffer)) yield buffer.subarray(0, read);
  } finally {
    (0, import_node_fs.closeSync)(fd);
  }
}
function cleanPath(path) {
  return import_node_path.posix.normalize(path).replace(/(?<=.)\/$/s, "");
}
function namesIn(dir) {
  return (0, import_node_fs.existsSync)(dir) ? (0, import_node_fs.readdirSync)(dir) : [];
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  listTree,
  namesIn,
  piecesOf,
  portableMode,
  startOf,
  treeHash
});
