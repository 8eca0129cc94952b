import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  openDaemon
} from "./chunk-NBNH5XBX.js";
import "./chunk-GSEGUC22.js";
import {
  inputFrom
} from "./chunk-DPO3ODEY.js";
import "./chunk-QZRRJPFN.js";
import {
  lines,
  table
} from "./chunk-GEWAQ7MX.js";
import {
  bold,
  dim,
  green,
  red
} from "./chunk-Y22JZESV.js";
import "./chunk-CIM3KGCD.js";
import "./chunk-ZGCWHV4I.js";
import "./chunk-3B2JPJ5A.js";
import "./chunk-FJEJGZF7.js";
import {
  init_always_loaded
} from "./chunk-HGA3LSQY.js";

// packages/cli/src/verbs/run/hook.ts
init_always_loaded();
var hookList = async (_, flags) => {
  const query = { agent: flags.agent };
  const { hooks, not_run } = await (await openDaemon(flags)).request("GET /api/hooks", { query });
  const rows = hooks.map(({ name, events, problem }) => [name, events.join(", "), red(problem ?? "")]);
  const inert = not_run.map(({ name, reason }) => dim(`${name} does not run. ${reason}`));
  return { data: hooks, human: [table(rows) || "No hooks are on.", ...inert].join("\n") };
};
var hookFire = async ([name = ""], flags) => {
  const body = { input: await inputFrom(flags), agent: flags.agent, session_id: flags.session };
  const outcome = await (await openDaemon(flags)).request("POST /api/hooks/:name/fire", { name, body });
  return {
    data: outcome,
    human: renderFired(name, outcome),
    failed: outcome.hooks.some(({ error }) => error !== void 0)
  };
};
function renderFired(name, { hooks, action, reason, params, result }) {
  if (hooks.length === 0) return `No hook runs on ${name}. See \`tenon hook list\`.`;
  const runs = table(hooks.map(({ hook, error }) => [error ? red("failed") : green("ran"), hook, error ?? ""]));
  if (action === void 0) return runs;
  const verdict = bold(name === "approve_tool" && action === "continue" ? "approved" : action);
  const shown = name !== "approve_tool" && (action === "continue" ? params : result);
  return lines(runs, reason ? `${verdict}: ${reason}` : verdict, shown && JSON.stringify(shown, null, 2));
}
export {
  hookFire,
  hookList
};
