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
  daemonScript: () => daemonScript,
  isNewer: () => isNewer,
  ownEdition: () => ownEdition,
  socketPath: () => socketPath
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_3B2JPJ5A = require("./chunk-3B2JPJ5A.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
var import_node_fs2 = require("node:fs");
var import_node_url = require("node:url");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
var SOCKET_PATH_BYTES = 90;
function socketPath(home) {
  if (process.platform === "win32") return `\\\\.\\pipe\\tenon-${(0, import_chunk_3B2JPJ5A.shortDigest)(24, home.toLowerCase())}`;
  const inHome = (0, import_chunk_HGA3LSQY.homePath)(home, "socket");
  return Buffer.byteLength(inHome) <= SOCKET_PATH_BYTES ? inHome : (0, import_node_path.join)(privateTempDir(), `${(0, import_chunk_3B2JPJ5A.shortDigest)(24, home)}.sock`);
}
function privateTempDir() {
  const user = process.getuid?.();
  const dir = (0, import_chunk_3B2JPJ5A.makePrivateDir)(`/tmp/tenon-${user}`);
  const stats = (0, import_node_fs.lstatSync)(dir);
  if (stats.isDirectory() && stats.uid === user && (stats.mode & 63) === 0) return dir;
  throw new import_chunk_HGA3LSQY.TenonError("socket_unsafe", `${dir} is not a folder that only you can open.`, {
    fix: "Remove it, or set TENON_HOME to a shorter path so that the socket fits there."
  });
}
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_generation)();
function daemonScript() {
  return (0, import_node_url.fileURLToPath)(new URL("./daemon.js", ownUrl));
}
function ownEdition() {
  const stats = (0, import_node_fs2.statSync)(daemonScript(), { throwIfNoEntry: false });
  if (!stats) return void 0;
  return { version: import_chunk_HGA3LSQY.TENON_VERSION, installed_ms: Math.floor(stats.mtimeMs), file: `${stats.ino}-${stats.ctimeMs}` };
}
function isNewer(edition, than) {
  if (edition.file === than.file) return false;
  const ranks = ({ version, installed_ms }) => [
    ...version.split(/[.-]/, 3).map(Number),
    installed_ms
  ];
  const theirs = ranks(than);
  const differences = ranks(edition).map((rank, index) => rank - (theirs[index] ?? 0));
  return (differences.find((difference) => difference !== 0) ?? 0) > 0;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  daemonScript,
  isNewer,
  ownEdition,
  socketPath
});
