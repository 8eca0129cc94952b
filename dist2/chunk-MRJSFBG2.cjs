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
  readMembers: () => readMembers,
  tarGz: () => tarGz,
  zip: () => zip
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_SYFS2CO2 = require("./chunk-SYFS2CO2.cjs");
var import_chunk_EPK4XG2V = require("./chunk-EPK4XG2V.cjs");
var import_chunk_GZWGIXGE = require("./chunk-GZWGIXGE.cjs");
var import_chunk_5QLBZWZH = require("./chunk-5QLBZWZH.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
var import_node_zlib = require("node:zlib");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_limits)();
var BLOCK = 512;
var UNIX = 3;
var REGULAR_FILE = 32768;
function readMembers(dir, name = dir) {
  const budget = new import_chunk_GZWGIXGE.Budget(name);
  const files = (0, import_chunk_5QLBZWZH.listTree)(dir);
  const members = /* @__PURE__ */ new Map();
  for (const { path, kind, mode, size } of files) {
    if (kind === "symlink") throw (0, import_chunk_GZWGIXGE.refusedEntry)(name, path, "is a link");
    for (const folder of (0, import_chunk_GZWGIXGE.foldersAbove)((0, import_chunk_GZWGIXGE.entryPath)(name, path))) {
      if (members.has(folder)) continue;
      budget.add(folder, 0);
      members.set(folder, { path: folder, mode: 493 });
    }
    budget.add(path, size);
    members.set(path, { path, mode });
  }
  checkCompresses(name, dir, files);
  for (const { path, mode } of files) members.set(path, { path, mode, content: (0, import_node_fs.readFileSync)((0, import_node_path.join)(dir, path)) });
  return [...members.values()];
}
function tarGz(members) {
  return (0, import_chunk_SYFS2CO2.gzipSync)(Buffer.concat([...members.flatMap(tarBlocks), Buffer.alloc(2 * BLOCK)]), { level: 6, mtime: 0 });
}
function tarBlocks({ path: name, mode, content }) {
  const path = content ? name : `${name}/`;
  const size = content?.length ?? 0;
  const header = Buffer.alloc(BLOCK);
  const type = content ? "File" : "Directory";
  const needsPax = new import_chunk_EPK4XG2V.Header({ path, mode, size, type, uid: 0, gid: 0, mtime: /* @__PURE__ */ new Date(0) }).encode(header);
  const body = content ? [content, Buffer.alloc((BLOCK - size % BLOCK) % BLOCK)] : [];
  return [...needsPax ? [new import_chunk_EPK4XG2V.Pax({ path }).encode()] : [], header, ...body];
}
function zip(members) {
  const files = {};
  for (const { path, mode, content } of members) {
    if (content) files[path] = [content, { os: UNIX, attrs: (REGULAR_FILE | mode) << 16 >>> 0 }];
  }
  return (0, import_chunk_SYFS2CO2.zipSync)(files, { level: 6, mtime: new Date(2e3, 0, 1) });
}
var PIECE_BYTES = 2 ** 20;
var WINDOW_BYTES = 32 * 1024;
var MARGIN = 1.1;
function checkCompresses(name, dir, files) {
  const large = files.filter(({ size }) => size > WINDOW_BYTES);
  if (large.reduce((total, { size }) => total + size, 0) <= import_chunk_HGA3LSQY.ARCHIVE_PACKED_BYTES) return;
  const buffer = Buffer.allocUnsafe(PIECE_BYTES);
  let packed = 0;
  for (const { path } of large) {
    for (const piece of (0, import_chunk_5QLBZWZH.piecesOf)((0, import_node_path.join)(dir, path), buffer)) {
      packed += (0, import_node_zlib.deflateRawSync)(piece).length;
      (0, import_chunk_GZWGIXGE.checkPackedSize)(`The archive of ${name}`, packed / MARGIN);
    }
  }
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  readMembers,
  tarGz,
  zip
});
