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
  changedSince: () => changedSince,
  readLastBuild: () => readLastBuild,
  recordBuild: () => recordBuild
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_MBT4HQFC = require("./chunk-MBT4HQFC.cjs");
var import_chunk_4SBOMS6R = require("./chunk-4SBOMS6R.cjs");
var import_chunk_MVPOT2YB = require("./chunk-MVPOT2YB.cjs");
var import_chunk_3I6WJIL2 = require("./chunk-3I6WJIL2.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
var FILE = "last-build.json";
var FORMAT = 1;
function recordBuild(dir, { generationDir, startedAt, sources }) {
  const stored = {
    format: FORMAT,
    generation_dir: (0, import_chunk_MVPOT2YB.relativeTo)(dir, generationDir),
    started_at: startedAt,
    sources
  };
  (0, import_chunk_4SBOMS6R.writeState)(dir, (stateDir) => (0, import_chunk_3I6WJIL2.writeFileAtomic)((0, import_node_path.join)(stateDir, FILE), JSON.stringify(stored), { flush: false }));
}
function readLastBuild(dir) {
  try {
    const stored = JSON.parse((0, import_chunk_MVPOT2YB.readSource)((0, import_node_path.join)((0, import_chunk_4SBOMS6R.stateDirOf)(dir), FILE)));
    const generationDir = (0, import_node_path.resolve)(dir, stored.generation_dir);
    if (stored.format !== FORMAT || !(0, import_node_fs.existsSync)(generationDir)) return void 0;
    return { generationDir, startedAt: stored.started_at, sources: [...stored.sources] };
  } catch {
    return void 0;
  }
}
function changedSince(dir, { startedAt, sources }, isSource) {
  const others = filesOf(dir, "").filter(isSource);
  const changedAt = (path) => (0, import_node_fs.statSync)((0, import_node_path.join)(dir, path), { throwIfNoEntry: false })?.mtimeMs ?? Number.POSITIVE_INFINITY;
  return [...sources, ...others].find((path) => Math.floor(changedAt(path)) > startedAt);
}
function filesOf(dir, prefix) {
  return (0, import_node_fs.readdirSync)((0, import_node_path.join)(dir, prefix), { withFileTypes: true }).flatMap((entry) => {
    const path = prefix + entry.name;
    if (path === "dist" || entry.name === "node_modules" || (0, import_chunk_MBT4HQFC.isLitter)(entry.name)) return [];
    if (entry.isDirectory()) return filesOf(dir, `${path}/`);
    return entry.isFile() ? [path] : [];
  });
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  changedSince,
  readLastBuild,
  recordBuild
});
