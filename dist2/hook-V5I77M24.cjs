"use strict";const ownUrl="file://"+__filename;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  hookFire: () => hookFire,
  hookList: () => hookList
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_NBNH5XBX = require("./chunk-NBNH5XBX.cjs");
var import_chunk_GSEGUC22 = require("./chunk-GSEGUC22.cjs");
var import_chunk_DPO3ODEY = require("./chunk-DPO3ODEY.cjs");
var import_chunk_QZRRJPFN = require("./chunk-QZRRJPFN.cjs");
var import_chunk_GEWAQ7MX = require("./chunk-GEWAQ7MX.cjs");
var import_chunk_Y22JZESV = require("./chunk-Y22JZESV.cjs");
var import_chunk_CIM3KGCD = require("./chunk-CIM3KGCD.cjs");
var import_chunk_ZGCWHV4I = require("./chunk-ZGCWHV4I.cjs");
var import_chunk_3B2JPJ5A = require("./chunk-3B2JPJ5A.cjs");
var import_chunk_FJEJGZF7 = require("./chunk-FJEJGZF7.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
var hookList = async (_, flags) => {
  const query = { agent: flags.agent };
  const { hooks, not_run } = await (await (0, import_chunk_NBNH5XBX.openDaemon)(flags)).request("GET /api/hooks", { query });
  const rows = hooks.map(({ name, events, problem }) => [name, events.join(", "), (0, import_chunk_Y22JZESV.red)(problem ?? "")]);
  const inert = not_run.map(({ name, reason }) => (0, import_chunk_Y22JZESV.dim)(`${name} does not run. ${reason}`));
  return { data: hooks, human: [(0, import_chunk_GEWAQ7MX.table)(rows) || "No hooks are on.", ...inert].join("\n") };
};
var hookFire = async ([name = ""], flags) => {
  const body = { input: await (0, import_chunk_DPO3ODEY.inputFrom)(flags), agent: flags.agent, session_id: flags.session };
  const outcome = await (await (0, import_chunk_NBNH5XBX.openDaemon)(flags)).request("POST /api/hooks/:name/fire", { name, body });
  return {
    data: outcome,
    human: renderFired(name, outcome),
    failed: outcome.hooks.some(({ error }) => error !== void 0)
  };
};
function renderFired(name, { hooks, action, reason, params, result }) {
  if (hooks.length === 0) return `No hook runs on ${name}. See \`tenon hook list\`.`;
  const runs = (0, import_chunk_GEWAQ7MX.table)(hooks.map(({ hook, error }) => [error ? (0, import_chunk_Y22JZESV.red)("failed") : (0, import_chunk_Y22JZESV.green)("ran"), hook, error ?? ""]));
  if (action === void 0) return runs;
  const verdict = (0, import_chunk_Y22JZESV.bold)(name === "approve_tool" && action === "continue" ? "approved" : action);
  const shown = name !== "approve_tool" && (action === "continue" ? params : result);
  return (0, import_chunk_GEWAQ7MX.lines)(runs, reason ? `${verdict}: ${reason}` : verdict, shown && JSON.stringify(shown, null, 2));
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  hookFire,
  hookList
});
