import { join } from "node:path";
import { listTree, treeHash } from "@tenon/artifact/tree";
import { TenonError } from "@tenon/contract/error";
import type { Package } from "@tenon/contract/package";
import { shellWord } from "@tenon/contract/shell";
import { requirePackage } from "@tenon/formats/package/read";
import type { Release } from "../../core/source.ts";

// Looking at a large package before every call would slow each one, so looks take at most a twentieth of the time.
const REST_FACTOR = 20;

/** One version's files on disk, which are worth nothing once they differ from their hash. */
export class InstalledCopy implements Release {
  readonly hash: string;
  readonly dir: string;
  readonly #name: string;
  #seen: { marks: string; intact: boolean } | undefined;
  #restUntil = 0;

  constructor(name: string, parent: string, hash: string) {
    this.#name = name;
    this.hash = hash;
    this.dir = join(parent, `gen-${hash}`);
  }

  /** Reads every byte. */
  load(): Package {
    this.#seen = undefined;
    if (!this.isIntact()) throw this.alteredError();
    return requirePackage(this.dir);
  }

  /** Reads the bytes only when a file's name, size or time of change is new. */
  isIntact(): boolean {
    try {
      const marks = JSON.stringify(listTree(this.dir));
      if (marks !== this.#seen?.marks) this.#seen = { marks, intact: treeHash(this.dir) === this.hash };
      return this.#seen.intact;
    } catch {
      return false;
    }
  }

  /** As `isIntact`, for the path of every call. */
  seemsIntact(): boolean {
    const start = performance.now();
    if (start < this.#restUntil) return true;
    if (!this.isIntact()) return false;
    this.#restUntil = start + (performance.now() - start) * REST_FACTOR;
    return true;
  }

  alteredError(): TenonError {
    return new TenonError("install_altered", `The installed files of ${this.#name} were altered, so it does not run.`, {
      fix: `Run \`tenon update ${shellWord(this.#name)}\` to restore ${this.dir}. Make your own changes in its source.`,
    });
  }
}
