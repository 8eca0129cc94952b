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
  distDir: () => distDir,
  packageDir: () => packageDir,
  stateDirOf: () => stateDirOf,
  templatesDir: () => templatesDir,
  writeState: () => writeState
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
var import_node_url = require("node:url");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
var distDir = (0, import_node_path.dirname)((0, import_node_url.fileURLToPath)(ownUrl));
var packageDir = (0, import_node_path.dirname)(distDir);
var templatesDir = (0, import_node_path.join)(packageDir, "templates");
var CANNOT_WRITE = ["EACCES", "EPERM", "EROFS"];
function stateDirOf(projectDir) {
  return (0, import_node_path.join)(projectDir, ".tenon");
}
function writeState(projectDir, write) {
  const stateDir = stateDirOf(projectDir);
  try {
    if (!(0, import_node_fs.existsSync)((0, import_node_path.join)(stateDir, ".gitignore"))) {
      (0, import_node_fs.mkdirSync)(stateDir, { recursive: true });
      (0, import_node_fs.writeFileSync)((0, import_node_path.join)(stateDir, ".gitignore"), "*\n");
    }
    write(stateDir);
  } catch (error) {
    if (!CANNOT_WRITE.includes((0, import_chunk_HGA3LSQY.codeOf)(error) ?? "")) throw error;
  }
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  distDir,
  packageDir,
  stateDirOf,
  templatesDir,
  writeState
});
