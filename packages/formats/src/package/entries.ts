import { lstatSync, type Stats, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { codeOf } from "@tenon/contract/error";
import { LONGEST_PATH, resolveInside } from "./containment.ts";

/** What a path leads to once links are followed. */
export type EntryKind = "file" | "folder" | "missing" | "outside" | "other";

export type Entry = { kind: "outside"; real?: undefined } | { kind: Exclude<EntryKind, "outside">; real: string };

/** Looks up paths under a real `root`. Ten formats ask about the same ones, so each costs one system call in all. */
export function entriesUnder(root: string): (path: string) => Entry {
  const known = new Map<string, Entry>([[root, { kind: "folder", real: root }]]);

  function entryAt(path: string): Entry {
    const entry = known.get(path) ?? lookUp(path);
    known.set(path, entry);
    return entry;
  }

  function lookUp(path: string): Entry {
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
