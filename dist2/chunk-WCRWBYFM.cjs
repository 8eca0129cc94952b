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
  USER: () => USER,
  agentsDir: () => agentsDir,
  agentsFile: () => agentsFile,
  hasAgents: () => hasAgents,
  holdersOf: () => holdersOf,
  saveHolding: () => saveHolding
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_UUUALLCC = require("./chunk-UUUALLCC.cjs");
var import_chunk_MMKNDDWK = require("./chunk-MMKNDDWK.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
var import_node_path = require("node:path");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
var AGENTS_FORMAT = 1;
var USER = "user";
function agentsDir(name) {
  return (0, import_node_path.join)((0, import_chunk_HGA3LSQY.homePath)((0, import_chunk_HGA3LSQY.homeDir)(), "agents"), (0, import_chunk_UUUALLCC.folderName)(name));
}
function agentsFile(name) {
  return new import_chunk_MMKNDDWK.StateFile((0, import_node_path.join)(agentsDir(name), "agents.json"), AGENTS_FORMAT, { name, hosts: {} });
}
function hasAgents(name) {
  const record = agentsFile(name).read();
  return record.name === name && Object.keys(record.hosts).length > 0;
}
function holdersOf(name, workspace) {
  const covers = (scope) => scope === USER || `${workspace}${import_node_path.sep}`.startsWith(scope + import_node_path.sep);
  const record = (0, import_chunk_MMKNDDWK.unlessDamaged)(agentsFile(name));
  const holdings = record?.name === name ? Object.entries(record.hosts) : [];
  return holdings.flatMap(([id, { hash, scopes }]) => hash && scopes.some(covers) ? id : []);
}
function saveHolding(name, host, holding) {
  agentsFile(name).update(({ hosts }) => {
    if (holding) hosts[host] = holding;
    else delete hosts[host];
  });
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  USER,
  agentsDir,
  agentsFile,
  hasAgents,
  holdersOf,
  saveHolding
});
