import { closeSync, openSync, readSync } from "node:fs";
import { join } from "node:path";
import { deflateRawSync } from "node:zlib";
import { ARCHIVE_PACKED_BYTES } from "@tenon/contract/limits";
import type { TreeEntry } from "../tree.ts";
import { checkPackedSize } from "./limits.ts";

const PIECE_BYTES = 2 ** 20;
// A smaller file may gain much from the one before it, so alone it tells nothing.
const WINDOW_BYTES = 32 * 1024;
// This is only an estimate, so an archive near the limit is left to be measured.
const MARGIN = 1.1;

/** Refuses files that are plainly too large once packed, without holding them in memory or compressing them all. */
export function checkCompresses(name: string, dir: string, files: TreeEntry[]): void {
  const large = files.filter(({ size }) => size > WINDOW_BYTES);
  if (large.reduce((total, { size }) => total + size, 0) <= ARCHIVE_PACKED_BYTES) return;
  const piece = Buffer.allocUnsafe(PIECE_BYTES);
  let packed = 0;
  for (const { path } of large) {
    const fd = openSync(join(dir, path), "r");
    try {
      for (let read = readSync(fd, piece); read > 0; read = readSync(fd, piece)) {
        packed += deflateRawSync(piece.subarray(0, read)).length;
        checkPackedSize(`The archive of ${name}`, packed / MARGIN);
      }
    } finally {
      closeSync(fd);
    }
  }
}
