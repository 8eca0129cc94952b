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
  newerThan: () => newerThan,
  partsToValidate: () => partsToValidate,
  validate: () => validate
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_4MBC4THQ = require("./chunk-4MBC4THQ.cjs");
var import_chunk_L66PIA7R = require("./chunk-L66PIA7R.cjs");
var import_chunk_IZ7G6LQE = require("./chunk-IZ7G6LQE.cjs");
var import_chunk_3Q7USTXQ = require("./chunk-3Q7USTXQ.cjs");
var import_chunk_SYFS2CO2 = require("./chunk-SYFS2CO2.cjs");
var import_chunk_MBT4HQFC = require("./chunk-MBT4HQFC.cjs");
var import_chunk_3ND7J5AZ = require("./chunk-3ND7J5AZ.cjs");
var import_chunk_CSC7CXEQ = require("./chunk-CSC7CXEQ.cjs");
var import_chunk_47Q5HWCG = require("./chunk-47Q5HWCG.cjs");
var import_chunk_SWDUBROD = require("./chunk-SWDUBROD.cjs");
var import_chunk_5QLBZWZH = require("./chunk-5QLBZWZH.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_issue)();
var MANIFESTS = [
  "SKILL.md",
  "plugin.json",
  "mcp.json",
  "extension.toml",
  "extension.json",
  "tenon.json",
  "marketplace.json",
  "gemini-extension.json"
];
function validate(path, strict) {
  const namesManifest = MANIFESTS.includes((0, import_node_path.basename)(path)) && (0, import_node_fs.existsSync)(path);
  const result = check((0, import_chunk_SYFS2CO2.existingFolder)(namesManifest ? packageAround(path) : path));
  const fails = strict ? result.issues.length > 0 : (0, import_chunk_HGA3LSQY.hasErrors)(result.issues);
  return { ...result, status: fails ? "invalid" : "valid" };
}
function partsToValidate(path) {
  const extensions = (0, import_node_fs.statSync)(path, { throwIfNoEntry: false })?.isDirectory() ? (0, import_chunk_IZ7G6LQE.extensionsAt)(path) : [];
  const isMarketplace = extensions.length > 0 && (0, import_chunk_CSC7CXEQ.readMarketplace)(import_chunk_47Q5HWCG.Folder.open(path)) !== void 0;
  return isMarketplace ? [(0, import_chunk_SYFS2CO2.existingFolder)(path), ...extensions] : extensions;
}
function packageAround(manifest) {
  const folder = (0, import_node_path.dirname)((0, import_node_path.resolve)(manifest));
  return /^\..+-plugin$/.test((0, import_node_path.basename)(folder)) ? (0, import_node_path.dirname)(folder) : folder;
}
function check(dir) {
  const toolchain = (0, import_chunk_4MBC4THQ.isProject)(dir) ? (0, import_chunk_SYFS2CO2.findToolchain)(dir) : void 0;
  if (toolchain === import_chunk_SYFS2CO2.pluginToolchain && !(0, import_chunk_L66PIA7R.hasSharedParts)(dir))
    return checkPackage(dir, (0, import_chunk_3ND7J5AZ.needsBuilding)(dir) ? (0, import_chunk_3ND7J5AZ.readProject)(dir).issues : []);
  const last = (0, import_chunk_3Q7USTXQ.readLastBuild)(dir);
  if (!toolchain && !last) return checkPackage(dir, []);
  const fix = "Run `tenon build`.";
  if (!last) {
    const issue = {
      path: ".",
      code: "not-built",
      severity: "error",
      message: "This project has no build to check.",
      fix
    };
    return {
      status: "invalid",
      formats: [],
      issues: [issue],
      consent_areas: [],
      skills: [],
      servers: [],
      directory: dir
    };
  }
  const changed = newerThan(last, dir);
  const message = "This file has changed since the last good build, which is what was checked.";
  return checkPackage(
    last.generationDir,
    changed ? [{ path: changed, code: "source-newer", severity: "warning", message, fix }] : []
  );
}
function newerThan(last, dir) {
  const toolchain = (0, import_chunk_SYFS2CO2.findToolchain)(dir);
  return (0, import_chunk_3Q7USTXQ.changedSince)(dir, last, (path) => (0, import_chunk_MBT4HQFC.isShipped)(path) || Boolean(toolchain?.isSource(path, dir)));
}
function checkPackage(directory, earlier) {
  const validation = (0, import_chunk_SYFS2CO2.validatePackage)(directory);
  const isNew = (issue) => !earlier.some((it) => (0, import_chunk_HGA3LSQY.placeOf)(it) === (0, import_chunk_HGA3LSQY.placeOf)(issue) && it.code === issue.code);
  const issues = [...earlier, ...validation.issues.filter(isNew)];
  const claimed = (0, import_chunk_SWDUBROD.hashInName)(directory);
  if (claimed !== void 0 && claimed !== (0, import_chunk_5QLBZWZH.treeHash)(directory)) {
    const message = `The files of ${(0, import_node_path.basename)(directory)} no longer have the hash in its name.`;
    const fix = "Make the change in the project and run `tenon build`. A copy must keep its file modes.";
    issues.push({ path: ".", code: "generation-modified", severity: "error", message, fix });
  }
  return { ...validation, issues, directory };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  newerThan,
  partsToValidate,
  validate
});
