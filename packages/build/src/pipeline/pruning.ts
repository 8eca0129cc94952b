import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { discardGeneration, hashInName, isAltered } from "@tenon/artifact/generation";
import { namesIn } from "@tenon/artifact/tree";
import { stateDirOf, writeState } from "../own-files.ts";
import { existingFolder } from "../project.ts";
import { readLastBuild } from "./last-build.ts";

/** In .tenon/. `<hash>` marks a generation that only a watcher made, and `<hash>.<pid>` a watcher's claim on it. */
const MARKS = "watched";

interface Built {
  generationHash: string;
  generationDir: string;
  created: boolean;
}

/** Exempts a generation from any watcher's pruning: a host may be reading it in place. */
export function unmarkGeneration(projectDir: string, hash: string): void {
  const marks = marksOn(projectDir, hash);
  writeState(projectDir, (stateDir) => {
    for (const mark of marks) rmSync(join(stateDir, MARKS, mark), { force: true });
  });
}

function marksOn(projectDir: string, hash: string): string[] {
  return namesIn(join(stateDirOf(projectDir), MARKS)).filter((name) => name.split(".")[0] === hash);
}

/**
 * Prunes the generations that one watcher is done with, unless `tenon build` made them too or another watcher has a
 * claim. A watcher that ends leaves its last claims, as it leaves its link.
 */
export class StaleGenerations {
  readonly #projectDir: string;
  readonly #owner: number;
  readonly #claimed = new Map<string, string>();
  readonly #offered = new Set<Built>();
  /** The one that serves, and the one before it, which may still be finishing calls. */
  #accepted: string[] = [];
  /** Those that had calls in flight when the last one was accepted. */
  #busy: string[] = [];
  /** The project's last good build, even if it did not start. */
  #newest = "";

  constructor(projectDir: string, owner: number = process.pid) {
    this.#projectDir = projectDir;
    this.#owner = owner;
  }

  /** The generation counts as accepted if `offer` resolves. */
  async whileOffered(built: Built, offer: () => Promise<string[]> | Promise<void>): Promise<void> {
    this.#newest = built.generationHash;
    this.#claim(built);
    this.#offered.add(built);
    try {
      this.#busy = (await offer()) ?? [];
      this.#accepted = [...new Set([built.generationHash, ...this.#accepted])].slice(0, 2);
    } finally {
      this.#offered.delete(built);
    }
  }

  /** `retire` removes a generation that is whole. */
  prune(retire: (dir: string) => void = discardGeneration): void {
    const offered = [...this.#offered].map(({ generationHash }) => generationHash);
    const needed = [this.#newest, ...this.#accepted, ...this.#busy, ...offered];
    for (const [hash, dir] of this.#claimed) {
      if (needed.includes(hash)) continue;
      this.#claimed.delete(hash);
      rmSync(join(stateDirOf(this.#projectDir), MARKS, `${hash}.${this.#owner}`), { force: true });
      if (marksOn(this.#projectDir, hash).join() !== hash) continue;
      if (!isAltered(dir)) retire(dir);
      unmarkGeneration(this.#projectDir, hash);
    }
  }

  #claim({ generationHash: hash, generationDir, created }: Built): void {
    this.#claimed.set(hash, generationDir);
    writeState(this.#projectDir, (stateDir) => {
      mkdirSync(join(stateDir, MARKS), { recursive: true });
      for (const mark of [`${hash}.${this.#owner}`, ...(created ? [hash] : [])])
        writeFileSync(join(stateDir, MARKS, mark), "");
    });
  }
}

interface CleanOptions {
  dir: string;
  outputDir?: string;
  /** Removes the last good build too. */
  all?: boolean;
  /** The hashes that must stay whatever is asked, since links serve them. */
  inUse: string[];
}

/** Removes a project's old generations, but none that was written into. Gives the folders that went, and those that stayed. */
export function clean({ dir, outputDir, all, inUse }: CleanOptions): { removed: string[]; kept: string[] } {
  const projectDir = existingFolder(dir);
  const parent = outputDir ? resolve(outputDir) : join(projectDir, "dist");
  const last = all ? undefined : readLastBuild(projectDir);
  const spared = [...inUse, last && hashInName(last.generationDir)];
  const outcome = { removed: [] as string[], kept: [] as string[] };
  for (const name of namesIn(parent).sort()) {
    const hash = hashInName(name);
    if (hash === undefined) continue;
    const stays = spared.includes(hash) || isAltered(join(parent, name));
    if (!stays) discardGeneration(join(parent, name));
    if (!stays) unmarkGeneration(projectDir, hash);
    outcome[stays ? "kept" : "removed"].push(join(parent, name));
  }
  return outcome;
}
