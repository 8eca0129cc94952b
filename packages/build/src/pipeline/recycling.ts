import fs, { existsSync, rmdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { createStaging, discard, discardGeneration } from "@tenon/artifact/generation";
import { rename } from "@tenon/contract/rename";
import { type Bulk, Staging, stripToBulk } from "./staging.ts";

/** More than a watcher has in use at once. */
const GENERATIONS_KNOWN = 8;

/**
 * Stages a build in a generation that is no longer needed, which already holds most of its skills and assets. Unlike
 * hard links, that leaves no file in two generations.
 */
export class Recycler {
  readonly #known = new Map<string, Bulk>();
  #spare: { dir: string; bulk: Bulk } | undefined;

  /** Notes what this builder put into a new generation. */
  remember(generationDir: string, bulk: Bulk): void {
    this.#known.set(generationDir, bulk);
    for (const dir of [...this.#known.keys()].slice(0, -GENERATIONS_KNOWN)) this.#known.delete(dir);
  }

  /** Removes a generation, which must still have its hash. */
  retire(generationDir: string): void {
    const bulk = this.#known.get(generationDir);
    this.#known.delete(generationDir);
    if (this.#spare || !bulk?.size || !existsSync(generationDir)) {
      discardGeneration(generationDir);
      return;
    }
    const dir = createStaging(dirname(generationDir));
    rmdirSync(dir);
    rename(fs, generationDir, dir);
    this.#spare = { dir, bulk };
    stripToBulk(dir, bulk);
  }

  /** Undefined when there is none, or when some of it has been deleted, as with `dist/`. */
  take(): Staging | undefined {
    const spare = this.#spare;
    this.#spare = undefined;
    if (!spare) return undefined;
    if ([...spare.bulk.keys()].every((path) => existsSync(join(spare.dir, path))))
      return new Staging(spare.dir, spare.bulk);
    discard(spare.dir);
    return undefined;
  }

  close(): void {
    if (this.#spare) discard(this.#spare.dir);
    this.#spare = undefined;
  }
}
