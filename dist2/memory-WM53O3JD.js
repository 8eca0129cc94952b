import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  openDaemon
} from "./chunk-NBNH5XBX.js";
import "./chunk-GSEGUC22.js";
import {
  integerFlag
} from "./chunk-QZRRJPFN.js";
import {
  table
} from "./chunk-GEWAQ7MX.js";
import {
  bold,
  dim
} from "./chunk-Y22JZESV.js";
import "./chunk-CIM3KGCD.js";
import "./chunk-ZGCWHV4I.js";
import "./chunk-3B2JPJ5A.js";
import "./chunk-FJEJGZF7.js";
import {
  init_always_loaded
} from "./chunk-HGA3LSQY.js";

// packages/cli/src/verbs/compozy/memory.ts
init_always_loaded();
var memoryStore = async ([key, content], flags) => {
  const backend = await change("store", { key, content, tags: flags.tag }, flags);
  return {
    data: { key, status: "stored", backend },
    human: `Stored ${key} in ${backend ?? "the host's own memory"}.`
  };
};
var memoryRecall = async ([query], flags) => {
  const body = { query, limit: integerFlag("--limit", flags.limit), scope: flags.scope };
  const daemon = await openDaemon(flags);
  const { entries } = await daemon.request("POST /api/memory/recall", { body });
  const rows = entries.map(({ key, content, score }) => [dim(score.toFixed(2)), bold(key), content]);
  return { data: entries, human: table(rows) || `Nothing matches "${query}".` };
};
var memoryForget = async ([key], flags) => {
  const backend = await change("forget", { key }, flags);
  return { data: { key, status: "forgotten", backend }, human: `Forgot ${key}.` };
};
async function change(action, entry, flags) {
  const body = { ...entry, scope: flags.scope };
  const daemon = await openDaemon(flags);
  return (await daemon.request(`POST /api/memory/${action}`, { body })).backend;
}
export {
  memoryForget,
  memoryRecall,
  memoryStore
};
