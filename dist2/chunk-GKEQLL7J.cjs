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
  lastBuildOf: () => lastBuildOf
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_637CRFME = require("./chunk-637CRFME.cjs");
var import_chunk_3Q7USTXQ = require("./chunk-3Q7USTXQ.cjs");
var import_chunk_GEWAQ7MX = require("./chunk-GEWAQ7MX.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
function lastBuildOf(folder, use, terminal) {
  const last = (0, import_chunk_3Q7USTXQ.readLastBuild)(folder);
  const newer = last && (0, import_chunk_637CRFME.newerThan)(last, folder);
  if (newer) terminal.progress((0, import_chunk_GEWAQ7MX.warning)(`${newer} is newer than the build that is ${use}. Run \`tenon build\`.`));
  return last?.generationDir;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  lastBuildOf
});
