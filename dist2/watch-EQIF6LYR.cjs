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
  watchList: () => watchList,
  watchPoll: () => watchPoll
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
var watchList = async (_, flags) => {
  const { kinds } = await (await (0, import_chunk_NBNH5XBX.openDaemon)(flags)).request("GET /api/watch");
  const rows = kinds.map(({ kind, extension }) => [(0, import_chunk_Y22JZESV.bold)(kind), extension]);
  return { data: kinds, human: (0, import_chunk_GEWAQ7MX.table)(rows) || "No extension here is a watch source." };
};
var watchPoll = async ([kind], flags, terminal) => {
  const interval = (0, import_chunk_QZRRJPFN.durationFlag)("--interval", flags.interval);
  const spec = { ...await (0, import_chunk_DPO3ODEY.inputFrom)(flags), kind };
  const body = { spec, expected_state_digest: flags.stateDigest, interval_ms: interval && Math.ceil(interval) };
  const daemon = await (0, import_chunk_NBNH5XBX.openDaemon)(flags);
  if (!flags.follow) return outcomeOf(await daemon.request("POST /api/watch/poll", { body }));
  const { signal } = terminal;
  try {
    for await (const { event, data } of await daemon.events("POST /api/watch/follow", { body, signal })) {
      if (event === "ready") await terminal.printItem(outcomeOf(data));
      else terminal.progress((0, import_chunk_GEWAQ7MX.warning)(data.message));
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  }
  return void 0;
};
function outcomeOf(result) {
  const { ready, event_key, payload } = result;
  const state = ready ? (0, import_chunk_Y22JZESV.green)("ready") : (0, import_chunk_Y22JZESV.dim)("not ready");
  return { data: result, human: (0, import_chunk_GEWAQ7MX.table)([[state, event_key, payload === void 0 ? "" : JSON.stringify(payload)]]) };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  watchList,
  watchPoll
});
