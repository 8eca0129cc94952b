import { createHash, type Hash } from "node:crypto";
import { closeSync, openSync, readlinkSync, readSync } from "node:fs";
import { join, posix } from "node:path";
import { listTree } from "./tree.ts";

const CHUNK_BYTES = 256 * 1024;

/** Compozy's checksum of a folder: SHA-256 over each file's path, mode and content, as lower-case hex. */
export function treeHash(dir: string, skip?: (path: string) => boolean): string {
  const hash = createHash("sha256");
  const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
  for (const { path, kind, mode } of listTree(dir, skip)) {
    hash.update(`${kind}:${path}\nmode:${mode === 0 ? "" : "0"}${mode.toString(8)}\n`);
    if (kind === "symlink") hash.update(`target:${cleanPath(readlinkSync(join(dir, path)))}\n`);
    else addContent(hash, join(dir, path), chunk).update("\0");
  }
  return hash.digest("hex");
}

function addContent(hash: Hash, file: string, chunk: Buffer): Hash {
  const fd = openSync(file, "r");
  try {
    for (let read = readSync(fd, chunk); read > 0; read = readSync(fd, chunk)) hash.update(chunk.subarray(0, read));
  } finally {
    closeSync(fd);
  }
  return hash;
}

/** As Go's `path.Clean`, which also drops a trailing slash. */
function cleanPath(path: string): string {
  return posix.normalize(path).replace(/(?<=.)\/$/s, "");
}
