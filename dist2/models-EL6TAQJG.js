import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  openDaemon
} from "./chunk-NBNH5XBX.js";
import "./chunk-GSEGUC22.js";
import {
  count,
  listing,
  table,
  warning
} from "./chunk-GEWAQ7MX.js";
import {
  bold,
  green,
  red,
  yellow
} from "./chunk-Y22JZESV.js";
import "./chunk-CIM3KGCD.js";
import "./chunk-ZGCWHV4I.js";
import "./chunk-3B2JPJ5A.js";
import "./chunk-FJEJGZF7.js";
import {
  TenonError,
  init_always_loaded,
  init_error
} from "./chunk-HGA3LSQY.js";

// packages/cli/src/verbs/compozy/models.ts
init_always_loaded();
init_error();
var NO_SOURCE = "No extension here is a model source. Start one with `tenon init --template model-source-ts`.";
var modelList = async (_, flags, terminal) => {
  const daemon = await openDaemon(flags);
  const body = { ...filterOf(flags), refresh: flags.refresh, include_stale: true };
  const { models } = await daemon.request("POST /api/models/list", { body });
  const { sources } = await daemon.request("POST /api/models/status", { body });
  requireSource(flags, sources);
  for (const error of errorsOf(sources)) terminal.progress(warning(error));
  const none = sources.length > 0 ? "The sources list no models." : NO_SOURCE;
  return {
    data: models,
    human: listing(["PROVIDER", "MODEL", "CONTEXT", "SOURCES", ""], models.map(modelRow)) || none
  };
};
var modelRefresh = showSources("refresh");
var modelStatus = showSources("status");
function showSources(action) {
  return async (_, flags) => {
    const daemon = await openDaemon(flags);
    const body = filterOf(flags);
    const answer = await daemon.request(`POST /api/models/${action}`, { body });
    requireSource(flags, answer.sources);
    const lines = [table(answer.sources.map(sourceRow)) || NO_SOURCE, ...errorsOf(answer.sources)];
    return { data: answer.sources, human: lines.join("\n"), failed: answer.error !== void 0 };
  };
}
function filterOf({ provider, source }) {
  return { provider_id: provider, source_id: source };
}
function requireSource({ source }, sources) {
  if (source === void 0 || sources.length > 0) return;
  throw new TenonError("model_source_not_found", `There is no model source "${source}" here.`, {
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
    bold(model.model_id),
    String(model.context_window ?? ""),
    sources,
    yellow(marks.join(", "))
  ];
}
function sourceRow(source) {
  const state = (source.refresh_state === "failed" ? red : green)(source.refresh_state);
  const rows = `${count(source.row_count, "row")}${source.stale ? ", stale" : ""}`;
  return [bold(source.source_id), source.provider_id, state, rows];
}
export {
  modelList,
  modelRefresh,
  modelStatus
};
