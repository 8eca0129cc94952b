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
  createStaging: () => createStaging,
  discard: () => discard,
  discardGeneration: () => discardGeneration,
  hashInName: () => hashInName,
  isAltered: () => isAltered,
  isRunning: () => isRunning,
  sealGeneration: () => sealGeneration,
  stageGeneration: () => stageGeneration,
  verifyGeneration: () => verifyGeneration
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_5QLBZWZH = require("./chunk-5QLBZWZH.cjs");
var import_chunk_KZCALBPU = require("./chunk-KZCALBPU.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
var import_node_fs = __toESM(require("node:fs"));
var import_node_path = require("node:path");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
function hashInName(dir) {
  return /^gen-([0-9a-f]{64})$/.exec((0, import_node_path.basename)(dir))?.[1];
}
function createStaging(parent) {
  (0, import_node_fs.mkdirSync)(parent, { recursive: true });
  for (const name of (0, import_node_fs.readdirSync)(parent)) {
    const owner = /^\.staging-(\d+)-\w{6}$/.exec(name)?.[1];
    if (owner && !isRunning(Number(owner))) discard((0, import_node_path.join)(parent, name));
  }
  return (0, import_node_fs.mkdtempSync)((0, import_node_path.join)(parent, `.staging-${process.pid}-`));
}
async function stageGeneration(parent, fill, started) {
  const staging = started?.dir ?? createStaging(parent);
  try {
    await fill(staging);
    if (!(0, import_node_fs.existsSync)((0, import_node_path.join)(staging, ".gitattributes"))) (0, import_node_fs.writeFileSync)((0, import_node_path.join)(staging, ".gitattributes"), "* -text\n");
    return sealGeneration(staging, parent, started?.isSealed);
  } finally {
    discard(staging);
  }
}
function sealGeneration(staging, parent = (0, import_node_path.dirname)(staging), isSealed) {
  fixModes(staging, isSealed);
  const hash = (0, import_chunk_5QLBZWZH.treeHash)(staging);
  const dir = (0, import_node_path.join)(parent, `gen-${hash}`);
  const setAside = isAltered(dir) ? (0, import_node_path.join)(parent, `changed-${hash.slice(0, 12)}-${Date.now()}`) : void 0;
  if (setAside) (0, import_chunk_KZCALBPU.rename)(import_node_fs.default, dir, setAside);
  try {
    (0, import_chunk_KZCALBPU.rename)(import_node_fs.default, staging, dir);
    return { hash, dir, created: true, setAside };
  } catch (error) {
    if (!(0, import_node_fs.existsSync)(dir)) throw error;
    discard(staging);
    return { hash, dir, created: false };
  }
}
function verifyGeneration(dir, expected = hashInName((0, import_node_fs.realpathSync)(dir))) {
  const hash = (0, import_chunk_5QLBZWZH.treeHash)(dir);
  if (expected === void 0 || hash === expected) return hash;
  throw new import_chunk_HGA3LSQY.TenonError("generation_modified", `${dir} was changed after it was built: its files now hash to ${hash}.`, {
    fix: "Make the change in the project and run `tenon build`. A copy of a generation must keep its file modes.",
    details: { expected_hash: expected, actual_hash: hash }
  });
}
function isAltered(dir, skip) {
  try {
    return (0, import_chunk_5QLBZWZH.treeHash)(dir, skip) !== hashInName(dir);
  } catch {
    return (0, import_node_fs.existsSync)(dir);
  }
}
function discardGeneration(dir) {
  const bin = createStaging((0, import_node_path.dirname)(dir));
  try {
    (0, import_chunk_KZCALBPU.rename)(import_node_fs.default, dir, (0, import_node_path.join)(bin, "old"));
  } catch (error) {
    if ((0, import_chunk_HGA3LSQY.codeOf)(error) !== "ENOENT") throw error;
  } finally {
    discard(bin);
  }
}
function discard(dir) {
  (0, import_node_fs.rmSync)(dir, { recursive: true, force: true, maxRetries: 3 });
}
function fixModes(staging, skip) {
  (0, import_node_fs.chmodSync)(staging, 493);
  for (const { path, kind, mode } of (0, import_chunk_5QLBZWZH.listTree)(staging, skip)) {
    if (kind === "symlink") {
      throw new import_chunk_HGA3LSQY.TenonError("link_refused", `${path} is a symbolic link, and a generation holds only regular files.`, {
        fix: "Replace the link with a copy of what it points to."
      });
    }
    const wanted = (0, import_chunk_5QLBZWZH.portableMode)((0, import_node_path.join)(staging, path), mode);
    if (mode !== wanted) (0, import_node_fs.chmodSync)((0, import_node_path.join)(staging, path), wanted);
  }
}
function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (0, import_chunk_HGA3LSQY.codeOf)(error) === "EPERM";
  }
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  createStaging,
  discard,
  discardGeneration,
  hashInName,
  isAltered,
  isRunning,
  sealGeneration,
  stageGeneration,
  verifyGeneration
});
