"use strict";const ownUrl="file://"+__filename;
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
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
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  agentRowOf: () => agentRowOf,
  agentsOf: () => agentsOf,
  changeAgents: () => changeAgents,
  isInstall: () => isInstall,
  liveScopes: () => liveScopes
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_NBNH5XBX = require("./chunk-NBNH5XBX.cjs");
var import_chunk_WCRWBYFM = require("./chunk-WCRWBYFM.cjs");
var import_chunk_SWDUBROD = require("./chunk-SWDUBROD.cjs");
var import_chunk_5QLBZWZH = require("./chunk-5QLBZWZH.cjs");
var import_chunk_3B2JPJ5A = require("./chunk-3B2JPJ5A.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
var import_node_fs = require("node:fs");
var import_node_fs2 = require("node:fs");
var import_node_path = require("node:path");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
async function agentsOf(extension, { asks }) {
  const holdings = isInstall(extension) ? Object.entries((0, import_chunk_WCRWBYFM.agentsFile)(extension.name).read().hosts) : [];
  if (holdings.length === 0) return void 0;
  const [{ hostNamed, installerFor }, { hashOfCopy }] = await Promise.all([
    Promise.resolve().then(() => __toESM(require("./installer-KKWTRPLI.cjs"))),
    Promise.resolve().then(() => __toESM(require("./copy-TDVM4YHH.cjs")))
  ]);
  async function stateOf(host, holding) {
    if (holding.unfinished) return "unfinished";
    const installer = installerFor(host, extension.name, holding.plugin);
    const [scopes, files] = [liveScopes(holding), hashOfCopy(installer.dir)];
    if (!files || scopes.some((scope) => installer.owner(scope, true) !== "us")) return "missing";
    if (files !== holding.files) return "altered";
    if (holding.hash !== extension.generation_hash) return "behind";
    for (const scope of asks && installer.listed ? scopes : []) {
      const listed = await installer.listed?.(scope);
      if (listed?.version !== holding.version) return listed ? "behind" : "missing";
      if (!listed?.enabled) return "disabled";
    }
    return "current";
  }
  return Promise.all(
    holdings.map(([id, holding]) => {
      const host = hostNamed(id);
      return stateOf(host, holding).then(
        (state) => agentRowOf(host, holding, state),
        (error) => ({ ...agentRowOf(host, holding, "failed"), error: (0, import_chunk_HGA3LSQY.toFailure)(error) })
      );
    })
  );
}
function isInstall({ dev, plugin_state }) {
  return !dev && !plugin_state;
}
function liveScopes(holding) {
  return holding?.scopes.filter((scope) => scope === import_chunk_WCRWBYFM.USER || (0, import_node_fs.existsSync)(scope)) ?? [];
}
function agentRowOf({ id, title }, { scopes, version, hash }, state) {
  return { host: id, title, scopes, version, generation_hash: hash, state };
}
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
async function changeAgents(name, change) {
  const result = await alone(name, change);
  if ((0, import_chunk_5QLBZWZH.namesIn)((0, import_chunk_HGA3LSQY.homePath)((0, import_chunk_HGA3LSQY.homeDir)(), "connections")).length > 0)
    await (await (0, import_chunk_NBNH5XBX.openDaemon)({ global: true })).request("POST /api/connections/refresh");
  return result;
}
async function alone(name, change) {
  const dir = (0, import_chunk_WCRWBYFM.agentsDir)(name);
  (0, import_chunk_3B2JPJ5A.makePrivateDir)((0, import_chunk_HGA3LSQY.homePath)((0, import_chunk_HGA3LSQY.homeDir)(), "agents"));
  (0, import_node_fs2.mkdirSync)(dir, { recursive: true });
  const mark = (0, import_node_path.join)(dir, `.busy-${process.pid}`);
  (0, import_node_fs2.writeFileSync)(mark, "");
  try {
    for (const other of (0, import_chunk_5QLBZWZH.namesIn)(dir)) {
      const pid = Number(/^\.busy-(\d+)$/.exec(other)?.[1]);
      if (!pid || pid === process.pid) continue;
      if ((0, import_chunk_SWDUBROD.isRunning)(pid)) {
        throw new import_chunk_HGA3LSQY.TenonError("agents_busy", `Process ${pid} is changing ${name} in its agents.`, {
          fix: `Run the command again once that has ended. If that process is not tenon, delete ${(0, import_node_path.join)(dir, other)}.`
        });
      }
      (0, import_node_fs2.rmSync)((0, import_node_path.join)(dir, other), { force: true });
    }
    const result = await change();
    if (Object.keys((0, import_chunk_WCRWBYFM.agentsFile)(name).read().hosts).length === 0) (0, import_node_fs2.rmSync)((0, import_chunk_WCRWBYFM.agentsFile)(name).path, { force: true });
    return result;
  } finally {
    (0, import_node_fs2.rmSync)(mark, { force: true });
    if ((0, import_chunk_5QLBZWZH.namesIn)(dir).length === 0) (0, import_node_fs2.rmdirSync)(dir);
  }
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  agentRowOf,
  agentsOf,
  changeAgents,
  isInstall,
  liveScopes
});
