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
  loadGeneration: () => loadGeneration,
  resolveOrigin: () => resolveOrigin
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_47Q5HWCG = require("./chunk-47Q5HWCG.cjs");
var import_chunk_SWDUBROD = require("./chunk-SWDUBROD.cjs");
var import_chunk_E7FZES5X = require("./chunk-E7FZES5X.cjs");
var import_chunk_FJEJGZF7 = require("./chunk-FJEJGZF7.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
function resolveOrigin(workspace, origin) {
  if (!(0, import_node_path.isAbsolute)(origin) || !(0, import_node_fs.existsSync)(origin)) {
    throw new import_chunk_HGA3LSQY.TenonError("missing_origin", `The project folder ${origin} does not exist.`, {
      fix: "Give `tenon dev` the folder that holds the project. `tenon remove <name>` drops a link whose folder has gone."
    });
  }
  const real = import_node_fs.realpathSync.native(origin);
  if ((0, import_chunk_E7FZES5X.isInside)(workspace, real)) return real;
  throw new import_chunk_HGA3LSQY.TenonError("missing_origin", `The project folder ${real} is outside the workspace ${workspace}.`, {
    fix: "Move the project into the workspace, or give --workspace a folder that holds it."
  });
}
function loadGeneration(workspace, origin, hash) {
  if (!/^[0-9a-f]{64}$/.test(hash)) {
    const fix2 = "Give the generation_hash that `tenon build` printed.";
    throw new import_chunk_HGA3LSQY.TenonError("invalid_request", `"${hash}" is not a generation's hash.`, { fix: fix2 });
  }
  const project = resolveOrigin(workspace, origin);
  const dir = (0, import_node_path.join)(project, "dist", `gen-${hash}`);
  const fix = `Run \`tenon dev ${(0, import_chunk_FJEJGZF7.shellWord)(project)}\` to build and link it again.`;
  if (!(0, import_node_fs.existsSync)(dir) || !(0, import_chunk_E7FZES5X.isInside)(project, import_node_fs.realpathSync.native(dir))) {
    throw new import_chunk_HGA3LSQY.TenonError("generation_missing", `The generation ${dir} does not exist inside its project.`, { fix });
  }
  (0, import_chunk_SWDUBROD.verifyGeneration)(dir, hash);
  const { package: pkg, issues } = (0, import_chunk_47Q5HWCG.readPackage)(dir);
  if (!pkg) throw new import_chunk_HGA3LSQY.TenonError("package_invalid", `The generation ${dir} cannot be loaded.`, { fix, issues });
  return pkg;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  loadGeneration,
  resolveOrigin
});
