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
  directSurroundings: () => directSurroundings,
  directWorkspace: () => directWorkspace,
  installedDir: () => installedDir,
  knownSecrets: () => knownSecrets
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_LGUZY4R6 = require("./chunk-LGUZY4R6.cjs");
var import_chunk_6LBFBAMV = require("./chunk-6LBFBAMV.cjs");
var import_chunk_SJMNDR2W = require("./chunk-SJMNDR2W.cjs");
var import_chunk_5QLBZWZH = require("./chunk-5QLBZWZH.cjs");
var import_chunk_UUUALLCC = require("./chunk-UUUALLCC.cjs");
var import_chunk_FJEJGZF7 = require("./chunk-FJEJGZF7.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
var import_node_util = require("node:util");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
(0, import_chunk_HGA3LSQY.init_variables)();
function directSurroundings(pkg) {
  const { name, settings } = pkg;
  const sources = { variables: process.env, stored: (0, import_chunk_LGUZY4R6.sharedSecrets)((0, import_chunk_HGA3LSQY.homeDir)(), name).values() };
  const dataDir = process.env.TENON_DATA_DIR || (0, import_chunk_HGA3LSQY.sharedPaths)((0, import_chunk_HGA3LSQY.homeDir)(), name).data;
  return {
    settings: (0, import_chunk_HGA3LSQY.settingValues)(settings, sources),
    variables: (0, import_chunk_HGA3LSQY.variableValues)(sources),
    dataDir,
    loginFor: async (server) => (await Promise.resolve().then(() => __toESM(require("./logins-KKBUYIHW.cjs")))).projectLogin((0, import_chunk_HGA3LSQY.homeDir)(), pkg, server)
  };
}
function installedDir(name) {
  const dir = (0, import_node_path.join)((0, import_chunk_UUUALLCC.installsDir)((0, import_chunk_HGA3LSQY.homeDir)()), (0, import_chunk_UUUALLCC.folderName)(name));
  const record = (0, import_chunk_UUUALLCC.recordFile)(dir).read();
  if (record.name !== name) return void 0;
  if (!record.approved)
    throw new import_chunk_HGA3LSQY.TenonError("extension_unavailable", `${name} has not been approved, so it does not run.`, {
      fix: `Run \`tenon approve ${(0, import_chunk_FJEJGZF7.shellWord)(name)}\`.`
    });
  const copy = new import_chunk_6LBFBAMV.InstalledCopy(name, dir, record.approved.hash);
  if (!copy.isIntact()) throw copy.alteredError();
  return copy.dir;
}
function directWorkspace(dir) {
  return dir === void 0 ? (0, import_chunk_SJMNDR2W.workspaceAround)(process.cwd(), () => false) : (0, import_chunk_SJMNDR2W.workspaceAt)((0, import_node_path.resolve)(dir));
}
function knownSecrets(pkg, projectDir) {
  const names = [...Object.keys(pkg.settings).filter((name) => pkg.settings[name]?.secret), "GITHUB_TOKEN", "GH_TOKEN"];
  const home = (0, import_chunk_HGA3LSQY.homeDir)();
  const holders = [
    (0, import_chunk_HGA3LSQY.sharedPaths)(home, pkg.name),
    ...(0, import_chunk_5QLBZWZH.namesIn)((0, import_chunk_HGA3LSQY.homePath)(home, "instances")).map((folder) => (0, import_chunk_HGA3LSQY.instancePaths)(home, folder))
  ];
  const envFiles = [".env", ".env.local"].map((name) => (0, import_node_path.join)(projectDir, name)).filter(isFile);
  const places = [
    process.env,
    ...holders.filter(({ secrets }) => isFile(secrets)).map(({ secrets }) => new import_chunk_LGUZY4R6.Secrets(secrets).values()),
    ...envFiles.map((path) => (0, import_node_util.parseEnv)((0, import_node_fs.readFileSync)(path, "utf8")))
  ];
  return places.flatMap((values) => Object.entries(values)).filter(([name]) => names.includes(name)).map(([name, value]) => ({ name, value: String(value) }));
}
function isFile(path) {
  return (0, import_node_fs.existsSync)(path) && (0, import_node_fs.statSync)(path).isFile();
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  directSurroundings,
  directWorkspace,
  installedDir,
  knownSecrets
});
