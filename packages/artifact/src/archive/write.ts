import { readFileSync } from "node:fs";
import { join } from "node:path";
import { deflateRawSync } from "node:zlib";
import { ARCHIVE_PACKED_BYTES } from "@tenon/contract/limits";
import { gzipSync, type Zippable, zipSync } from "fflate";
import { Header, Pax } from "tar";
import { listTree, piecesOf, type TreeEntry } from "../tree.ts";
import { Budget, checkPackedSize, entryPath, foldersAbove, refusedEntry } from "./entries.ts";

const BLOCK = 512;
const UNIX = 3;
const REGULAR_FILE = 0o100000;

export interface ArchiveMember {
  path: string;
  mode: number;
  /** Absent for a folder. */
  content?: Buffer;
}

/** A folder's files in a fixed order, each after the folders above it. First refuses what an install would refuse. */
export function readMembers(dir: string, name: string = dir): ArchiveMember[] {
  const budget = new Budget(name);
  const files = listTree(dir);
  const members = new Map<string, ArchiveMember>();
  for (const { path, kind, mode, size } of files) {
    if (kind === "symlink") throw refusedEntry(name, path, "is a link");
    for (const folder of foldersAbove(entryPath(name, path))) {
      if (members.has(folder)) continue;
      budget.add(folder, 0);
      members.set(folder, { path: folder, mode: 0o755 });
    }
    budget.add(path, size);
    members.set(path, { path, mode });
  }
  checkCompresses(name, dir, files);
  for (const { path, mode } of files) members.set(path, { path, mode, content: readFileSync(join(dir, path)) });
  return [...members.values()];
}

/** Compressed by fflate, because zlib's output differs between versions of Node. */
export function tarGz(members: ArchiveMember[]): Uint8Array {
  return gzipSync(Buffer.concat([...members.flatMap(tarBlocks), Buffer.alloc(2 * BLOCK)]), { level: 6, mtime: 0 });
}

function tarBlocks({ path: name, mode, content }: ArchiveMember): Buffer[] {
  const path = content ? name : `${name}/`;
  const size = content?.length ?? 0;
  const header = Buffer.alloc(BLOCK);
  const type = content ? "File" : "Directory";
  const needsPax = new Header({ path, mode, size, type, uid: 0, gid: 0, mtime: new Date(0) }).encode(header);
  const body = content ? [content, Buffer.alloc((BLOCK - (size % BLOCK)) % BLOCK)] : [];
  return [...(needsPax ? [new Pax({ path }).encode()] : []), header, ...body];
}

export function zip(members: ArchiveMember[]): Uint8Array {
  const files: Zippable = {};
  for (const { path, mode, content } of members) {
    if (content) files[path] = [content, { os: UNIX, attrs: ((REGULAR_FILE | mode) << 16) >>> 0 }];
  }
  // Zip stores local time, so only a local date gives the same bytes in every time zone.
  return zipSync(files, { level: 6, mtime: new Date(2000, 0, 1) });
}

const PIECE_BYTES = 2 ** 20;
// A smaller file may gain much from the one before it, so alone it tells nothing.
const WINDOW_BYTES = 32 * 1024;
// This is only an estimate, so an archive near the limit is left to be measured.
const MARGIN = 1.1;

/** Refuses files that are plainly too large once packed, without holding them in memory or compressing them all. */
function checkCompresses(name: string, dir: string, files: TreeEntry[]): void {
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
