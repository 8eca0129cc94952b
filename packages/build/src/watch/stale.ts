import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { discardGeneration } from "@tenon/artifact/generation";
import { stateDirOf, writeState } from "../own-files.ts";
import type { BuildResult } from "../pipeline/builder.ts";

const MARKS = "watched";

/** Exempts a generation from any watcher's pruning: a host may be reading it in place. */
export function unmarkGeneration(projectDir: string, hash: string): void {
  writeState(projectDir, (stateDir) => rmSync(join(stateDir, MARKS, hash), { force: true }));
}

/** Prunes the generations that one watcher made. Each has a mark on disk, which `tenon build` of the same one removes. */
export class StaleGenerations {
  readonly #projectDir: string;
  readonly #made = new Map<string, string>();
  readonly #offered = new Set<BuildResult>();
  /** The one that serves, and the one before it, which may still be finishing calls. */
  #accepted: string[] = [];
  /** Those that had calls in flight when the last one was accepted. */
  #busy: string[] = [];
  /** The project's last good build, even if it did not start. */
  #newest = "";

  constructor(projectDir: string) {
    this.#projectDir = projectDir;
  }

  /** The generation counts as accepted if `offer` resolves. */
  async whileOffered(result: BuildResult, offer: () => Promise<string[]> | Promise<void>): Promise<void> {
    const { generationHash: hash, generationDir, created } = result;
    this.#newest = hash;
    this.#offered.add(result);
    if (created) this.#mark(hash, generationDir);
    try {
      this.#busy = (await offer()) ?? [];
      this.#accepted = [...new Set([hash, ...this.#accepted])].slice(0, 2);
    } finally {
      this.#offered.delete(result);
    }
  }

  prune(): void {
    const offered = [...this.#offered].map(({ generationHash }) => generationHash);
    const needed = [this.#newest, ...this.#accepted, ...this.#busy, ...offered];
    for (const [hash, dir] of this.#made) {
      if (needed.includes(hash)) continue;
      const mark = join(stateDirOf(this.#projectDir), MARKS, hash);
      if (existsSync(mark)) discardGeneration(dir);
      rmSync(mark, { force: true });
      this.#made.delete(hash);
    }
  }

  #mark(hash: string, dir: string): void {
    this.#made.set(hash, dir);
    writeState(this.#projectDir, (stateDir) => {
      mkdirSync(join(stateDir, MARKS), { recursive: true });
      writeFileSync(join(stateDir, MARKS, hash), "");
    });
  }
}
