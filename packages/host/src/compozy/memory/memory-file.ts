import type {
  MemoryForgetParams,
  MemoryRecallEntry,
  MemoryRecallParams,
  MemoryStoreParams,
} from "@tenon/contract/generated/compozy";
import { StateFile } from "../../core/state-file.ts";
import { homePath } from "../../home.ts";

const FORMAT = 1;

/** The memory of a host that has no backend: one file, searched by whole words. */
export class MemoryFile {
  readonly #file: StateFile<{ entries: MemoryStoreParams[] }>;

  constructor(home: string) {
    this.#file = new StateFile(homePath(home, "memory"), FORMAT, { entries: [] as MemoryStoreParams[] });
  }

  store(entry: MemoryStoreParams): void {
    this.#file.write({ entries: [entry, ...this.#without(entry)] });
  }

  forget(request: MemoryForgetParams): void {
    this.#file.write({ entries: this.#without(request) });
  }

  /** The score is the share of the query's words that an entry holds. Among equals the newest is first. */
  recall({ query, scope, workspace }: MemoryRecallParams): MemoryRecallEntry[] {
    const wanted = [...wordsOf(query)];
    return this.#file
      .read()
      .entries.filter((entry) => (scope ?? entry.scope) === entry.scope && (entry.workspace ?? workspace) === workspace)
      .map(({ key, content, tags = [] }) => {
        const words = wordsOf([key, content, ...tags].join(" "));
        return { key, content, score: wanted.filter((word) => words.has(word)).length / wanted.length };
      })
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score);
  }

  #without({ key, scope, workspace }: MemoryForgetParams): MemoryStoreParams[] {
    const { entries } = this.#file.read();
    return entries.filter((entry) => entry.key !== key || entry.scope !== scope || entry.workspace !== workspace);
  }
}

function wordsOf(text: string): Set<string> {
  const words = new Intl.Segmenter("en", { granularity: "word" }).segment(text.toLowerCase());
  return new Set([...words].filter((word) => word.isWordLike).map((word) => word.segment));
}
