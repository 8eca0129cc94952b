import { defineExtension } from "tenon";

interface Entry {
  key: string;
  content: string;
  tags?: string[];
  scope?: string;
  workspace?: string;
}

export default defineExtension({
  name: "my-extension",
  version: "0.1.0",
  description: "Keeps the host's memory, and finds it again by its words.",
  memoryBackend: {
    store: (entry, ctx) => ctx.store.set(idOf(entry), entry),
    forget: (entry, ctx) => ctx.store.delete(idOf(entry)),
    async recall({ query, limit = 10, scope, workspace }, ctx) {
      const ids = await ctx.store.list();
      const entries = await Promise.all(ids.map((id) => ctx.store.get<Entry>(id)));
      return entries
        .filter((entry) => entry !== undefined)
        .filter((entry) => (!scope || entry.scope === scope) && (!entry.workspace || entry.workspace === workspace))
        .map((entry) => ({ key: entry.key, content: entry.content, score: scoreOf(entry, query) }))
        .filter(({ score }) => score > 0)
        .sort((a, b) => b.score - a.score)
        .slice(0, limit);
    },
  },
});

function idOf({ scope = "global", workspace = "", key }: Omit<Entry, "content">): string {
  return JSON.stringify([scope, workspace, key]);
}

/** The share of the query's words that begin a word of the entry. Swap in embeddings here. */
function scoreOf({ key, content, tags = [] }: Entry, query: string): number {
  const words = wordsOf([key, content, ...tags].join(" "));
  const wanted = wordsOf(query);
  return wanted.filter((start) => words.some((word) => word.startsWith(start))).length / wanted.length;
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}
