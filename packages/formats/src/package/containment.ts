import { lstatSync, readlinkSync, realpathSync, type Stats, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { codeOf } from "@tenon/contract/error";

const MAX_LINKS = 40;
/** No system resolves a longer one, and following it part by part would exhaust the stack. */
const LONGEST_PATH = 4096;

/** The real path of `path`, taken from `root`, or undefined if it leaves `root`. Neither has to exist yet. */
export function resolveInside(root: string, path: string): string | undefined {
  if (path.length > LONGEST_PATH) return undefined;
  const realRoot = realPathOf(resolve(root));
  const real = realPathOf(resolve(realRoot, path));
  return isInside(realRoot, real) ? real : undefined;
}

/** By the paths as they are written: links are not followed. A folder is inside itself. */
export function isInside(parent: string, path: string): boolean {
  const way = relative(parent, path);
  return way !== ".." && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

/** Follows links as far as the path exists, a link to nothing included. */
function realPathOf(path: string, links = 0): string {
  try {
    return realpathSync.native(path);
  } catch {
    if (dirname(path) === path) return path;
    const nearest = join(realPathOf(dirname(path), links), basename(path));
    const target = links < MAX_LINKS ? linkTarget(nearest) : undefined;
    return target === undefined ? nearest : realPathOf(resolve(dirname(nearest), target), links + 1);
  }
}

function linkTarget(path: string): string | undefined {
  try {
    return lstatSync(path).isSymbolicLink() ? readlinkSync(path) : undefined;
  } catch {
    return undefined;
  }
}

/** What a path leads to once links are followed. */
export type EntryKind = "file" | "folder" | "missing" | "outside" | "other";

export type PathEntry = { kind: "outside"; real?: undefined } | { kind: Exclude<EntryKind, "outside">; real: string };

/** Looks up paths under a real `root`. Ten formats ask about the same ones, so each costs one system call in all. */
export function entriesUnder(root: string): (path: string) => PathEntry {
  const known = new Map<string, PathEntry>([[root, { kind: "folder", real: root }]]);

  function entryAt(path: string): PathEntry {
    const entry = known.get(path) ?? lookUp(path);
    known.set(path, entry);
    return entry;
  }

  function lookUp(path: string): PathEntry {
    const parent = dirname(path) === path ? undefined : entryAt(dirname(path)).real;
    if (parent === undefined) return { kind: "outside" };
    const real = join(parent, basename(path));
    const kind = kindAt(real, lstatSync);
    if (kind !== "other") return { kind, real };
    const target = resolveInside(root, real);
    return target === undefined ? { kind: "outside" } : { kind: kindAt(target, statSync), real: target };
  }

  return (path) => (path.length > LONGEST_PATH ? { kind: "outside" } : entryAt(resolve(root, path)));
}

function kindAt(path: string, stat: typeof lstatSync): Exclude<EntryKind, "outside"> {
  try {
    const stats: Stats | undefined = stat(path, { throwIfNoEntry: false });
    if (!stats) return "missing";
    return stats.isFile() ? "file" : stats.isDirectory() ? "folder" : "other";
  } catch (error) {
    return codeOf(error) === "ELOOP" ? "other" : "missing";
  }
}
