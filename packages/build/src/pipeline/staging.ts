import { copyFileSync, mkdirSync, readdirSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { discard } from "@tenon/artifact/generation";
import { listTree } from "@tenon/artifact/tree";
import { byUtf8 } from "@tenon/contract/canonical-json";
import type { Issue } from "@tenon/contract/issue";
import { NATIVE_ROOT } from "@tenon/formats/package/format";
import type { FileStamp } from "../place.ts";

/** The folders that hold a project's bulk. Nothing writes there but through `Staging`. */
const BULK = new RegExp(`^(?:${NATIVE_ROOT}/)?(?:skills|references|assets)(?=/)`);

interface Placed {
  /** Equal for equal bytes. */
  origin: FileStamp;
  advice: Issue[];
}

/** What a generation holds in its bulk folders, by path. */
export type Bulk = Map<string, Placed>;

/** Leaves only the bulk in what was a generation, so that it can be staged in again. */
export function stripToBulk(dir: string, bulk: Bulk): void {
  const folders = new Set<string>();
  for (const path of bulk.keys())
    for (let up = posix.dirname(path); up !== "."; up = posix.dirname(up)) folders.add(up);
  for (const folder of [".", ...folders]) {
    const paths = readdirSync(join(dir, folder)).map((name) => posix.join(folder, name));
    for (const path of paths) if (!bulk.has(path) && !folders.has(path)) discard(join(dir, path));
  }
}

/** The folder that a generation is put together in. If it held an earlier one, a file that is right already is left. */
export class Staging {
  readonly dir: string;
  readonly bulk: Bulk = new Map();
  /** The paths that were left as they were. */
  readonly untouched: Set<string> = new Set();
  /** Of each file that was placed, in order. */
  readonly origins: FileStamp[] = [];
  /** What is there from before, and has not been asked for yet. */
  readonly #stale: Bulk;
  readonly #folders = new Set<string>();

  constructor(dir: string, held?: Bulk) {
    this.dir = dir;
    this.#stale = new Map(held);
  }

  /** Calls `write` unless the file is there from the same `origin`. Gives the advice that it gave, then or now. */
  place(spelled: string, origin: FileStamp, write: (file: string) => Issue[]): Issue[] {
    const path = posix.normalize(spelled);
    const bulkFolder = BULK.exec(path)?.[0];
    this.origins.push(origin);
    const there = this.bulk.get(path) ?? this.#stale.get(path);
    if (there?.origin === origin) {
      if (this.#stale.delete(path)) this.untouched.add(path);
      this.bulk.set(path, there);
      return there.advice;
    }
    // An old file may be in a new one's way: as its folder, or under a name that differs only in case.
    if (bulkFolder && !there) this.sweep(`${bulkFolder}/`);
    const file = join(this.dir, path);
    // A file that is written over would keep its mode.
    if (there) rmSync(file);
    this.#stale.delete(path);
    this.untouched.delete(path);
    if (!this.#folders.has(dirname(file))) mkdirSync(dirname(file), { recursive: true });
    this.#folders.add(dirname(file));
    const advice = write(file);
    if (bulkFolder) this.bulk.set(path, { origin, advice });
    return advice;
  }

  write(files: Record<string, string>): void {
    for (const [path, text] of Object.entries(files)) {
      this.place(path, `text ${text}`, (file) => {
        writeFileSync(file, text);
        return [];
      });
    }
  }

  copy(from: string, to: string): void {
    this.place(to, this.bulk.get(from)?.origin ?? Symbol(), (file) => {
      copyFileSync(join(this.dir, from), file);
      return [];
    });
  }

  /** A file or a folder outside the bulk. */
  remove(path: string): void {
    rmSync(join(this.dir, path), { recursive: true });
    this.#folders.clear();
  }

  /** What has been staged so far, in the order of the tree hash. */
  paths(): string[] {
    const rest = listTree(this.dir, (path) => this.bulk.has(path) || this.#stale.has(path));
    return [...rest.map(({ path }) => path), ...this.bulk.keys()].sort(byUtf8);
  }

  /** Removes what is there from before and was not asked for. */
  sweep(prefix: string = ""): void {
    for (const path of this.#stale.keys()) {
      if (!path.startsWith(prefix)) continue;
      this.#stale.delete(path);
      rmSync(join(this.dir, path));
      let folder = posix.dirname(path);
      while (folder !== "." && removeIfEmpty(join(this.dir, folder))) folder = posix.dirname(folder);
      this.#folders.clear();
    }
  }
}

function removeIfEmpty(dir: string): boolean {
  const isEmpty = readdirSync(dir).length === 0;
  if (isEmpty) rmdirSync(dir);
  return isEmpty;
}
