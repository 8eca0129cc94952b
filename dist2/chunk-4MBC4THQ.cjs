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
  generationOf: () => generationOf,
  isProject: () => isProject
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_L66PIA7R = require("./chunk-L66PIA7R.cjs");
var import_chunk_3Q7USTXQ = require("./chunk-3Q7USTXQ.cjs");
var import_chunk_SYFS2CO2 = require("./chunk-SYFS2CO2.cjs");
var import_chunk_3ND7J5AZ = require("./chunk-3ND7J5AZ.cjs");
var import_chunk_47Q5HWCG = require("./chunk-47Q5HWCG.cjs");
var import_chunk_SWDUBROD = require("./chunk-SWDUBROD.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
async function generationOf(path, options = {}) {
  const dir = (0, import_chunk_SYFS2CO2.existingFolder)(path);
  if (!isProject(dir)) {
    if (!options.debug) return { generationDir: dir, generationHash: (0, import_chunk_SWDUBROD.verifyGeneration)(dir), issues: [] };
    const message = `--inspect builds a project for the debugger, and ${path} is a finished package.`;
    throw new import_chunk_HGA3LSQY.TenonError("not_debuggable", message, { fix: "Give the project's folder." });
  }
  const { build } = await Promise.resolve().then(() => __toESM(require("./builder-K5SH5JHN.cjs")));
  return build({ ...options, dir });
}
function isProject(dir) {
  return (0, import_chunk_SYFS2CO2.findToolchain)(dir) === import_chunk_SYFS2CO2.tenonToolchain || (0, import_chunk_3Q7USTXQ.readLastBuild)(dir) !== void 0 || (0, import_chunk_47Q5HWCG.formatsIn)(import_chunk_47Q5HWCG.Folder.open(dir)).length === 0 || (0, import_chunk_3ND7J5AZ.needsBuilding)(dir) || (0, import_chunk_L66PIA7R.hasSharedParts)(dir);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  generationOf,
  isProject
});
