import { closeSync, existsSync, lstatSync, openSync, readdirSync, readlinkSync, readSync } from "node:fs";
import { join, posix } from "node:path";
import { byUtf8 } from "@tenon/contract/canonical-json";
import { TenonError } from "@tenon/contract/error";

export interface TreeEntry {
  /** `/`-separated, relative to the root. */
  path: string;
  kind: "file" | "symlink";
  /** The low nine bits. */
  mode: number;
  size: number;
  /** When its content or its mode last changed. Unlike the time of modification, this cannot be set back. */
  changedMs: number;
}

const CHUNK_BYTES = 256 * 1024;

/** Compozy's checksum of a folder: SHA-256 over each file's path, mode and content, as lower-case hex. */
export function treeHash(dir: string, skip?: (path: string) => boolean): string {
  // Loaded on demand: every command loads this file, and few hash a tree.
  const hash = process.getBuiltinModule("node:crypto").createHash("sha256");
  const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
  for (const { path, kind, mode } of listTree(dir, skip)) {
    hash.update(`${kind}:${path}\nmode:${mode === 0 ? "" : "0"}${mode.toString(8)}\n`);
    if (kind === "symlink") hash.update(`target:${cleanPath(readlinkSync(join(dir, path)))}\n`);
    else {
      for (const piece of piecesOf(join(dir, path), chunk)) hash.update(piece);
      hash.update("\0");
    }
  }
  return hash.digest("hex");
}

/** Everything below `root` but the folders, in the order of the tree hash. Links are not followed. */
export function listTree(root: string, skip?: (path: string) => boolean): TreeEntry[] {
  const entries: TreeEntry[] = [];
  const walk = (prefix: string): void => {
    for (const name of readdirSync(join(root, prefix))) {
      const path = prefix + name;
      if (skip?.(path)) continue;
      const stats = lstatSync(join(root, path));
      if (stats.isDirectory()) walk(`${path}/`);
      else if (stats.isFile() || stats.isSymbolicLink()) {
        // Windows keeps no execute bits, so there only the content can tell.
        const mode = process.platform === "win32" ? portableMode(join(root, path), 0) : stats.mode & 0o777;
        entries.push({
          path,
          kind: stats.isFile() ? "file" : "symlink",
          mode,
          size: stats.size,
          changedMs: stats.ctimeMs,
        });
      } else {
        throw new TenonError("special_file", `${join(root, path)} is a socket, a pipe or a device.`, {
          fix: "Move it out of the package, which can hold only files and folders.",
        });
      }
    }
  };
  walk("");
  return entries.sort((a, b) => byUtf8(a.path, b.path));
}

/** 0755 for a file that is executable or starts with `#!`, since its bits may have been lost on the way; else 0644. */
export function portableMode(file: string, mode: number): number {
  return mode & 0o111 || startOf(file, 2) === "#!" ? 0o755 : 0o644;
}

/** A file's first bytes, one to a character. */
export function startOf(file: string, length: number): string {
  for (const piece of piecesOf(file, Buffer.alloc(length))) return piece.toString("latin1");
  return "";
}

/** A file of any size, read again and again into `buffer`. */
export function* piecesOf(file: string, buffer: Buffer): Generator<Buffer> {
  const fd = openSync(file, "r");
  try {
    for (let read = readSync(fd, buffer); read > 0; read = readSync(fd, buffer)) yield buffer.subarray(0, read);
  } finally {
    closeSync(fd);
  }
}

/** As Go's `path.Clean`, which also drops a trailing slash. */
function cleanPath(path: string): string {
  return posix.normalize(path).replace(/(?<=.)\/$/s, "");
}

/** A folder that is not there has none. */
export function namesIn(dir: string): string[] {
  return existsSync(dir) ? readdirSync(dir) : [];
}
