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
  modelList: () => modelList,
  modelRefresh: () => modelRefresh,
  modelStatus: () => modelStatus
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_NBNH5XBX = require("./chunk-NBNH5XBX.cjs");
var import_chunk_GSEGUC22 = require("./chunk-GSEGUC22.cjs");
var import_chunk_GEWAQ7MX = require("./chunk-GEWAQ7MX.cjs");
var import_chunk_Y22JZESV = require("./chunk-Y22JZESV.cjs");
var import_chunk_CIM3KGCD = require("./chunk-CIM3KGCD.cjs");
var import_chunk_ZGCWHV4I = require("./chunk-ZGCWHV4I.cjs");
var import_chunk_3B2JPJ5A = require("./chunk-3B2JPJ5A.cjs");
var import_chunk_FJEJGZF7 = require("./chunk-FJEJGZF7.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
var NO_SOURCE = "No extension here is a model source. Start one with `tenon init --template model-source-ts`.";
var modelList = async (_, flags, terminal) => {
  const daemon = await (0, import_chunk_NBNH5XBX.openDaemon)(flags);
  const body = { ...filterOf(flags), refresh: flags.refresh, include_stale: true };
  const { models } = await daemon.request("POST /api/models/list", { body });
  const { sources } = await daemon.request("POST /api/models/status", { body });
  requireSource(flags, sources);
  for (const error of errorsOf(sources)) terminal.progress((0, import_chunk_GEWAQ7MX.warning)(error));
  const none = sources.length > 0 ? "The sources list no models." : NO_SOURCE;
  return {
    data: models,
    human: (0, import_chunk_GEWAQ7MX.listing)(["PROVIDER", "MODEL", "CONTEXT", "SOURCES", ""], models.map(modelRow)) || none
  };
};
var modelRefresh = showSources("refresh");
var modelStatus = showSources("status");
function showSources(action) {
  return async (_, flags) => {
    const daemon = await (0, import_chunk_NBNH5XBX.openDaemon)(flags);
    const body = filterOf(flags);
    const answer = await daemon.request(`POST /api/models/${action}`, { body });
    requireSource(flags, answer.sources);
    const lines = [(0, import_chunk_GEWAQ7MX.table)(answer.sources.map(sourceRow)) || NO_SOURCE, ...errorsOf(answer.sources)];
    return { data: answer.sources, human: lines.join("\n"), failed: answer.error !== void 0 };
  };
}
function filterOf({ provider, source }) {
  return { provider_id: provider, source_id: source };
}
function requireSource({ source }, sources) {
  if (source === void 0 || sources.length > 0) return;
  throw new import_chunk_HGA3LSQY.TenonError("model_source_not_found", `There is no model source "${source}" here.`, {
    fix: "`tenon model status` shows their ids, which have the form extension:<name>."
  });
}
function errorsOf(sources) {
  return new Set(sources.flatMap((source) => source.last_error ?? []));
}
function modelRow(model) {
  const marks = ["featured", "deprecated", "hidden", "stale"].filter((mark) => model[mark]);
  const sources = model.sources.map((source) => source.source_id).join(", ");
  return [
    model.provider_id,
    (0, import_chunk_Y22JZESV.bold)(model.model_id),
    String(model.context_window ?? ""),
    sources,
    (0, import_chunk_Y22JZESV.yellow)(marks.join(", "))
  ];
}
function sourceRow(source) {
  const state = (source.refresh_state === "failed" ? import_chunk_Y22JZESV.red : import_chunk_Y22JZESV.green)(source.refresh_state);
  const rows = `${(0, import_chunk_GEWAQ7MX.count)(source.row_count, "row")}${source.stale ? ", stale" : ""}`;
  return [(0, import_chunk_Y22JZESV.bold)(source.source_id), source.provider_id, state, rows];
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  modelList,
  modelRefresh,
  modelStatus
});
