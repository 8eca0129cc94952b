import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  byUtf8
} from "./chunk-2EQI27PZ.js";
import {
  TenonError,
  init_always_loaded,
  init_error
} from "./chunk-HGA3LSQY.js";

// packages/artifact/src/tree.ts
init_always_loaded();
import { createHash } from "node:crypto";
import { closeSync, existsSync, lstatSync, openSync, readdirSync, readlinkSync, readSync } from "node:fs";
import { join, posix } from "node:path";
init_error();
var CHUNK_BYTES = 256 * 1024;
function treeHash(dir, skip) {
  const hash = createHash("sha256");
  const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
  for (const { path, kind, mode } of listTree(dir, skip)) {
    hash.update(`${kind}:${path}
mode:${mode === 0 ? "" : "0"}${mode.toString(8)}
`);
    if (kind === "symlink") hash.update(`target:${cleanPath(readlinkSync(join(dir, path)))}
`);
    else {
      for (const piece of piecesOf(join(dir, path), chunk)) hash.update(piece);
      hash.update("\0");
    }
  }
  return hash.digest("hex");
}
function listTree(root, skip) {
  const entries = [];
  const walk = (prefix) => {
    for (const name of readdirSync(join(root, prefix))) {
      const path = prefix + name;
      if (skip?.(path)) continue;
      const stats = lstatSync(join(root, path));
      if (stats.isDirectory()) walk(`${path}/`);
      else if (stats.isFile() || stats.isSymbolicLink()) {
        const mode = process.platform === "win32" ? portableMode(join(root, path), 0) : stats.mode & 511;
        entries.push({
          path,
          kind: stats.isFile() ? "file" : "symlink",
          mode,
          size: stats.size,
          changedMs: stats.ctimeMs
        });
      } else {
        throw new TenonError("special_file", `${join(root, path)} is a socket, a pipe or a device.`, {
          fix: "Move it out of the package, which can hold only files and folders."
        });
      }
    }
  };
  walk("");
  return entries.sort((a, b) => byUtf8(a.path, b.path));
}
function portableMode(file, mode) {
  return mode & 73 || startOf(file, 2) === "#!" ? 493 : 420;
}
function startOf(file, length) {
  for (const piece of piecesOf(file, Buffer.alloc(length))) return piece.toString("latin1");
  return "";
}
function* piecesOf(file, buffer) {
  const fd = openSync(file, "r");
  try {
    for (let read = readSync(fd, buffer); read > 0; read = readSync(fd, buffer)) yield buffer.subarray(0, read);
  } finally {
    closeSync(fd);
  }
}
function cleanPath(path) {
  return posix.normalize(path).replace(/(?<=.)\/$/s, "");
}
function namesIn(dir) {
  return existsSync(dir) ? readdirSync(dir) : [];
}

export {
  treeHash,
  listTree,
  portableMode,
  startOf,
  piecesOf,
  namesIn
};
