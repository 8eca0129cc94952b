import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  gzipSync,
  zipSync
} from "./chunk-SYFS2CO2.js";
import {
  Header,
  Pax
} from "./chunk-EPK4XG2V.js";
import {
  Budget,
  checkPackedSize,
  entryPath,
  foldersAbove,
  refusedEntry
} from "./chunk-GZWGIXGE.js";
import {
  listTree,
  piecesOf
} from "./chunk-5QLBZWZH.js";
import {
  ARCHIVE_PACKED_BYTES,
  init_always_loaded,
  init_limits
} from "./chunk-HGA3LSQY.js";

// packages/artifact/src/archive/write.ts
init_always_loaded();
init_limits();
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { deflateRawSync } from "node:zlib";
var BLOCK = 512;
var UNIX = 3;
var REGULAR_FILE = 32768;
function readMembers(dir, name = dir) {
  const budget = new Budget(name);
  const files = listTree(dir);
  const members = /* @__PURE__ */ new Map();
  for (const { path, kind, mode, size } of files) {
    if (kind === "symlink") throw refusedEntry(name, path, "is a link");
    for (const folder of foldersAbove(entryPath(name, path))) {
      if (members.has(folder)) continue;
      budget.add(folder, 0);
      members.set(folder, { path: folder, mode: 493 });
    }
    budget.add(path, size);
    members.set(path, { path, mode });
  }
  checkCompresses(name, dir, files);
  for (const { path, mode } of files) members.set(path, { path, mode, content: readFileSync(join(dir, path)) });
  return [...members.values()];
}
function tarGz(members) {
  return gzipSync(Buffer.concat([...members.flatMap(tarBlocks), Buffer.alloc(2 * BLOCK)]), { level: 6, mtime: 0 });
}
function tarBlocks({ path: name, mode, content }) {
  const path = content ? name : `${name}/`;
  const size = content?.length ?? 0;
  const header = Buffer.alloc(BLOCK);
  const type = content ? "File" : "Directory";
  const needsPax = new Header({ path, mode, size, type, uid: 0, gid: 0, mtime: /* @__PURE__ */ new Date(0) }).encode(header);
  const body = content ? [content, Buffer.alloc((BLOCK - size % BLOCK) % BLOCK)] : [];
  return [...needsPax ? [new Pax({ path }).encode()] : [], header, ...body];
}
function zip(members) {
  const files = {};
  for (const { path, mode, content } of members) {
    if (content) files[path] = [content, { os: UNIX, attrs: (REGULAR_FILE | mode) << 16 >>> 0 }];
  }
  return zipSync(files, { level: 6, mtime: new Date(2e3, 0, 1) });
}
var PIECE_BYTES = 2 ** 20;
var WINDOW_BYTES = 32 * 1024;
var MARGIN = 1.1;
function checkCompresses(name, dir, files) {
  const large = files.filter(({ size }) => size > WINDOW_BYTES);
  if (large.reduce((total, { size }) => total + size, 0) <= ARCHIVE_PACKED_BYTES) return;
  const buffer = Buffer.allocUnsafe(PIECE_BYTES);
  let packed = 0;
  for (const { path } of large) {
    for (const piece of piecesOf(join(dir, path), buffer)) {
      packed += deflateRawSync(piece).length;
      checkPackedSize(`The archive of ${name}`, packed / MARGIN);
    }
  }
}

export {
  readMembers,
  tarGz,
  zip
};
