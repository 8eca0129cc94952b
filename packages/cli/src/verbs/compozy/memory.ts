import type { MemoryRecallEntry } from "@tenon/contract/generated/compozy";
import { daemonFor, type ScopeFlags, scopeOptions } from "../../daemon.ts";
import { table } from "../../output/human.ts";
import { bold, dim } from "../../output/style.ts";
import { integerFlag, type Verb } from "../../verb.ts";

interface MemoryFlags extends ScopeFlags {
  scope?: string;
  tag?: string[];
  limit?: string;
}

const scopeOption = { "--scope <scope>": "global, workspace or agent (default: workspace, or global with --global)" };

const store: Verb<MemoryFlags> = {
  name: "memory store",
  summary: "Keep a text under a key",
  arguments: { "<key>": "Storing under the same key again replaces the text", "<content>": "The text" },
  options: { "--tag <tag...>": "A tag; may be repeated", ...scopeOption, ...scopeOptions },
  examples: ['tenon memory store deploys "We deploy on Tuesdays" --tag process'],
  async run([key, content], flags) {
    const backend = await change("store", { key, content, tags: flags.tag }, flags);
    return {
      data: { key, status: "stored", backend },
      human: `Stored ${key} in ${backend ?? "the host's own memory"}.`,
    };
  },
};

const recall: Verb<MemoryFlags> = {
  name: "memory recall",
  summary: "Search what was kept",
  arguments: { "<query>": "Words to look for" },
  options: {
    "--limit <n>": "The most entries to show (default: 10)",
    "--scope <scope>": "Search only global, workspace or agent entries",
    ...scopeOptions,
  },
  examples: ["tenon memory recall deploy --limit 3"],
  async run([query], flags) {
    const body = { query, limit: integerFlag("--limit", flags.limit), scope: flags.scope };
    const daemon = await daemonFor(flags);
    const { entries } = await daemon.request<{ entries: MemoryRecallEntry[] }>("POST", "/api/memory/recall", { body });
    const rows = entries.map(({ key, content, score }) => [dim(score.toFixed(2)), bold(key), content]);
    return { data: entries, human: table(rows) || `Nothing matches "${query}".` };
  },
};

const forget: Verb<MemoryFlags> = {
  name: "memory forget",
  summary: "Drop what was kept under a key",
  arguments: { "<key>": "The entry's key" },
  options: { ...scopeOption, ...scopeOptions },
  examples: ["tenon memory forget deploys"],
  async run([key], flags) {
    const backend = await change("forget", { key }, flags);
    return { data: { key, status: "forgotten", backend }, human: `Forgot ${key}.` };
  },
};

export const memoryVerbs: Verb[] = [store, recall, forget];

/** Gives the name of the backend that took the change, or null for the host's own memory. */
async function change(action: string, entry: object, flags: MemoryFlags): Promise<string | null> {
  const body = { ...entry, scope: flags.scope };
  const daemon = await daemonFor(flags);
  return (await daemon.request<{ backend: string | null }>("POST", `/api/memory/${action}`, { body })).backend;
}
