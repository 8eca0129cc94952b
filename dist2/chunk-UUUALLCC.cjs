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
  approvedVersion: () => approvedVersion,
  folderName: () => folderName,
  installRecordOf: () => installRecordOf,
  installsDir: () => installsDir,
  newestIn: () => newestIn,
  recordFile: () => recordFile,
  tierOf: () => tierOf
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_MMKNDDWK = require("./chunk-MMKNDDWK.cjs");
var import_chunk_MRAPPLXC = require("./chunk-MRAPPLXC.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
var import_node_path = require("node:path");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
var INSTALL_FORMAT = 1;
function newestIn({ pending, approved }) {
  return pending ?? approved;
}
function tierOf({ identity }) {
  return identity.startsWith("local:") ? "user" : "marketplace";
}
function installsDir(home) {
  return (0, import_chunk_HGA3LSQY.homePath)(home, "installs");
}
function folderName(name) {
  return (0, import_chunk_MRAPPLXC.idSegment)(name).replaceAll("_", "-") || "x";
}
function recordFile(dir) {
  return new import_chunk_MMKNDDWK.StateFile((0, import_node_path.join)(dir, "install.json"), INSTALL_FORMAT, {
    name: "",
    identity: "",
    enabled: true,
    previous: []
  });
}
function installRecordOf(name) {
  return recordFile((0, import_node_path.join)(installsDir((0, import_chunk_HGA3LSQY.homeDir)()), folderName(name))).read();
}
function approvedVersion(name) {
  return installRecordOf(name).approved;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  approvedVersion,
  folderName,
  installRecordOf,
  installsDir,
  newestIn,
  recordFile,
  tierOf
});
