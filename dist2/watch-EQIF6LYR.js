import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  openDaemon
} from "./chunk-NBNH5XBX.js";
import "./chunk-GSEGUC22.js";
import {
  inputFrom
} from "./chunk-DPO3ODEY.js";
import {
  durationFlag
} from "./chunk-QZRRJPFN.js";
import {
  table,
  warning
} from "./chunk-GEWAQ7MX.js";
import {
  bold,
  dim,
  green
} from "./chunk-Y22JZESV.js";
import "./chunk-CIM3KGCD.js";
import "./chunk-ZGCWHV4I.js";
import "./chunk-3B2JPJ5A.js";
import "./chunk-FJEJGZF7.js";
import {
  init_always_loaded
} from "./chunk-HGA3LSQY.js";

// packages/cli/src/verbs/compozy/watch.ts
init_always_loaded();
var watchList = async (_, flags) => {
  const { kinds } = await (await openDaemon(flags)).request("GET /api/watch");
  const rows = kinds.map(({ kind, extension }) => [bold(kind), extension]);
  return { data: kinds, human: table(rows) || "No extension here is a watch source." };
};
var watchPoll = async ([kind], flags, terminal) => {
  const interval = durationFlag("--interval", flags.interval);
  const spec = { ...await inputFrom(flags), kind };
  const body = { spec, expected_state_digest: flags.stateDigest, interval_ms: interval && Math.ceil(interval) };
  const daemon = await openDaemon(flags);
  if (!flags.follow) return outcomeOf(await daemon.request("POST /api/watch/poll", { body }));
  const { signal } = terminal;
  try {
    for await (const { event, data } of await daemon.events("POST /api/watch/follow", { body, signal })) {
      if (event === "ready") await terminal.printItem(outcomeOf(data));
      else terminal.progress(warning(data.message));
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  }
  return void 0;
};
function outcomeOf(result) {
  const { ready, event_key, payload } = result;
  const state = ready ? green("ready") : dim("not ready");
  return { data: result, human: table([[state, event_key, payload === void 0 ? "" : JSON.stringify(payload)]]) };
}
export {
  watchList,
  watchPoll
};
