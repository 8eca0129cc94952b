import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync, type Zippable, zipSync } from "fflate";
import { Header, Pax } from "tar";
import { listTree } from "../tree.ts";
import { checkCompresses } from "./compresses.ts";
import { entryPath, foldersAbove, refusedEntry } from "./entry-path.ts";
import { Budget } from "./limits.ts";

const BLOCK = 512;
const UNIX = 3;
const REGULAR_FILE = 0o100000;

export interface Member {
  path: string;
  mode: number;
  /** Absent for a folder. */
  content?: Buffer;
}

/** A folder's files in a fixed order, each after the folders above it. First refuses what an install would refuse. */
export function readMembers(dir: string, name: string = dir): Member[] {
  const budget = new Budget(name);
  const files = listTree(dir);
  const members = new Map<string, Member>();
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
export function tarGz(members: Member[]): Uint8Array {
  return gzipSync(Buffer.concat([...members.flatMap(tarBlocks), Buffer.alloc(2 * BLOCK)]), { level: 6, mtime: 0 });
}

function tarBlocks({ path: name, mode, content }: Member): Buffer[] {
  const path = content ? name : `${name}/`;
  const size = content?.length ?? 0;
  const header = Buffer.alloc(BLOCK);
  const type = content ? "File" : "Directory";
  const needsPax = new Header({ path, mode, size, type, uid: 0, gid: 0, mtime: new Date(0) }).encode(header);
  const body = content ? [content, Buffer.alloc((BLOCK - (size % BLOCK)) % BLOCK)] : [];
  return [...(needsPax ? [new Pax({ path }).encode()] : []), header, ...body];
}

export function zip(members: Member[]): Uint8Array {
  const files: Zippable = {};
  for (const { path, mode, content } of members) {
    if (content) files[path] = [content, { os: UNIX, attrs: ((REGULAR_FILE | mode) << 16) >>> 0 }];
  }
  // Zip stores local time, so only a local date gives the same bytes in every time zone.
  return zipSync(files, { level: 6, mtime: new Date(2000, 0, 1) });
}
