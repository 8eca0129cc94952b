import { closeSync, lstatSync, openSync, readdirSync, readSync } from "node:fs";
import { join } from "node:path";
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
  return entries.sort((a, b) => comparePaths(a.path, b.path));
}

/** By UTF-8 bytes, which is not JavaScript's own order. */
export function comparePaths(a: string, b: string): number {
  return Buffer.compare(Buffer.from(a), Buffer.from(b));
}

/** 0755 for a file that is executable or starts with `#!`, since its bits may have been lost on the way; else 0644. */
export function portableMode(file: string, mode: number): number {
  if (mode & 0o111) return 0o755;
  const start = Buffer.alloc(2);
  const fd = openSync(file, "r");
  try {
    readSync(fd, start);
  } finally {
    closeSync(fd);
  }
  return start.toString("latin1") === "#!" ? 0o755 : 0o644;
}
