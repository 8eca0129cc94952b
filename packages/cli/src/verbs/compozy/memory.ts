import type { ScopeFlags } from "@tenon/host/remote/daemon";
import { openDaemon } from "@tenon/host/remote/daemon";
import { table } from "../../output/human.ts";
import { bold, dim } from "../../output/style.ts";
import { integerFlag, type RunVerb } from "../../verb.ts";

interface MemoryFlags extends ScopeFlags {
  scope?: string;
  tag?: string[];
  limit?: string;
}

export const memoryStore: RunVerb<MemoryFlags> = async ([key, content], flags) => {
  const backend = await change("store", { key, content, tags: flags.tag }, flags);
  return {
    data: { key, status: "stored", backend },
    human: `Stored ${key} in ${backend ?? "the host's own memory"}.`,
  };
};

export const memoryRecall: RunVerb<MemoryFlags> = async ([query], flags) => {
  const body = { query, limit: integerFlag("--limit", flags.limit), scope: flags.scope };
  const daemon = await openDaemon(flags);
  const { entries } = await daemon.request("POST /api/memory/recall", { body });
  const rows = entries.map(({ key, content, score }) => [dim(score.toFixed(2)), bold(key), content]);
  return { data: entries, human: table(rows) || `Nothing matches "${query}".` };
};

export const memoryForget: RunVerb<MemoryFlags> = async ([key], flags) => {
  const backend = await change("forget", { key }, flags);
  return { data: { key, status: "forgotten", backend }, human: `Forgot ${key}.` };
};

/** Gives the name of the backend that took the change, or null for the host's own memory. */
async function change(action: "store" | "forget", entry: object, flags: MemoryFlags): Promise<string | null> {
  const body = { ...entry, scope: flags.scope };
  const daemon = await openDaemon(flags);
  return (await daemon.request(`POST /api/memory/${action}`, { body })).backend;
}
