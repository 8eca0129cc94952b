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
  rename: () => rename
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
var PATIENCE_MS = 5e3;
var LONGEST_PAUSE_MS = 100;
var IN_USE = ["EPERM", "EACCES", "EBUSY"];
var PLATFORM = globalThis.process?.platform;
function rename(fs, from, to, platform = PLATFORM) {
  for (let waitedMs = 0, pauseMs = 1; ; waitedMs += pauseMs, pauseMs = Math.min(2 * pauseMs, LONGEST_PAUSE_MS)) {
    try {
      fs.renameSync(from, to);
      return;
    } catch (error) {
      const mayPass = platform === "win32" && IN_USE.includes((0, import_chunk_HGA3LSQY.codeOf)(error) ?? "") && waitedMs < PATIENCE_MS;
      if (!mayPass || fs.statSync(to, { throwIfNoEntry: false })?.isDirectory()) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pauseMs);
    }
  }
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  rename
});
