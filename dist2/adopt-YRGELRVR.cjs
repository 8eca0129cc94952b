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
  adopt: () => adopt
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_SYFS2CO2 = require("./chunk-SYFS2CO2.cjs");
var import_chunk_MBT4HQFC = require("./chunk-MBT4HQFC.cjs");
var import_chunk_EGMDZSOQ = require("./chunk-EGMDZSOQ.cjs");
var import_chunk_4SBOMS6R = require("./chunk-4SBOMS6R.cjs");
var import_chunk_MVPOT2YB = require("./chunk-MVPOT2YB.cjs");
var import_chunk_CQE6KDIU = require("./chunk-CQE6KDIU.cjs");
var import_chunk_3ND7J5AZ = require("./chunk-3ND7J5AZ.cjs");
var import_chunk_CSC7CXEQ = require("./chunk-CSC7CXEQ.cjs");
var import_chunk_B2CVG7U5 = require("./chunk-B2CVG7U5.cjs");
var import_chunk_LBAOA6DX = require("./chunk-LBAOA6DX.cjs");
var import_chunk_ZYPHCTSN = require("./chunk-ZYPHCTSN.cjs");
var import_chunk_YVLOQEMX = require("./chunk-YVLOQEMX.cjs");
var import_chunk_47Q5HWCG = require("./chunk-47Q5HWCG.cjs");
var import_chunk_SWDUBROD = require("./chunk-SWDUBROD.cjs");
var import_chunk_5QLBZWZH = require("./chunk-5QLBZWZH.cjs");
var import_chunk_7CPC6YYK = require("./chunk-7CPC6YYK.cjs");
var import_chunk_CX7K3SGA = require("./chunk-CX7K3SGA.cjs");
var import_chunk_4WONVAIY = require("./chunk-4WONVAIY.cjs");
var import_chunk_RL6QTBVG = require("./chunk-RL6QTBVG.cjs");
var import_chunk_RJU7OL2G = require("./chunk-RJU7OL2G.cjs");
var import_chunk_YJWW2CYC = require("./chunk-YJWW2CYC.cjs");
var import_chunk_X2HMPFSE = require("./chunk-X2HMPFSE.cjs");
var import_chunk_H6ZAPCLR = require("./chunk-H6ZAPCLR.cjs");
var import_chunk_NEQZZUQD = require("./chunk-NEQZZUQD.cjs");
var import_chunk_E7FZES5X = require("./chunk-E7FZES5X.cjs");
var import_chunk_3I6WJIL2 = require("./chunk-3I6WJIL2.cjs");
var import_chunk_2EQI27PZ = require("./chunk-2EQI27PZ.cjs");
var import_chunk_FJEJGZF7 = require("./chunk-FJEJGZF7.cjs");
var import_chunk_MRAPPLXC = require("./chunk-MRAPPLXC.cjs");
var import_chunk_ZXA3FTKP = require("./chunk-ZXA3FTKP.cjs");
var import_chunk_KRVGNNTP = require("./chunk-KRVGNNTP.cjs");
var import_chunk_HBCHE74Q = require("./chunk-HBCHE74Q.cjs");
var import_chunk_DYG6X5AY = require("./chunk-DYG6X5AY.cjs");
var import_chunk_ULFJAVEO = require("./chunk-ULFJAVEO.cjs");
var import_chunk_CNZK7BOR = require("./chunk-CNZK7BOR.cjs");
var import_chunk_57G2423H = require("./chunk-57G2423H.cjs");
var import_chunk_BFVSRII4 = require("./chunk-BFVSRII4.cjs");
var import_chunk_B46XDYIF = require("./chunk-B46XDYIF.cjs");
var import_chunk_W3Y4HMI6 = require("./chunk-W3Y4HMI6.cjs");
var import_chunk_VO4YPQCZ = require("./chunk-VO4YPQCZ.cjs");
var import_chunk_KZCALBPU = require("./chunk-KZCALBPU.cjs");
var import_chunk_PJIKPPCT = require("./chunk-PJIKPPCT.cjs");
var import_chunk_A3IY7BLL = require("./chunk-A3IY7BLL.cjs");
var import_chunk_TZZ3MUVB = require("./chunk-TZZ3MUVB.cjs");
var import_chunk_TZV6VQH7 = require("./chunk-TZV6VQH7.cjs");
var import_chunk_ELLUVDVO = require("./chunk-ELLUVDVO.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
var IGNORED = ["dist/gen-*/", ".tenon/"];
function adopt({ from, dir = from }) {
  if (!(0, import_node_fs.statSync)(from, { throwIfNoEntry: false })?.isDirectory()) {
    throw new import_chunk_HGA3LSQY.TenonError("project_not_found", `${from} is not a folder.`, {
      fix: "Give the folder that holds the server."
    });
  }
  const source = (0, import_node_fs.realpathSync)(from);
  if (import_chunk_SYFS2CO2.tenonToolchain.detect(source)) {
    throw new import_chunk_HGA3LSQY.TenonError("usage", `${from} is a tenon project already.`, { fix: "Run `tenon build` there." });
  }
  const toolchain = (0, import_chunk_SYFS2CO2.findToolchain)(source);
  if (!toolchain || toolchain === import_chunk_SYFS2CO2.tenonToolchain) {
    throw new import_chunk_HGA3LSQY.TenonError(
      "project_not_found",
      `${from} holds no plugin, and no Node, Go or Python server, that tenon can adopt.`,
      {
        fix: "Give the folder with its manifest, package.json, go.mod, pyproject.toml or server.py. For another language, run `tenon build --build-command` there."
      }
    );
  }
  const target = (0, import_node_fs.existsSync)(dir) ? (0, import_node_fs.realpathSync)(dir) : (0, import_node_path.resolve)(dir);
  if (target !== source) copyProject(source, target, toolchain.id === "node");
  ignoreOutput(target);
  return { dir: target, toolchain: toolchain.id, copied: target !== source };
}
function copyProject(source, target, isNode) {
  const inPlace = "Name a new folder, or none to adopt the server where it is.";
  if ((0, import_chunk_E7FZES5X.isInside)(source, target)) {
    throw new import_chunk_HGA3LSQY.TenonError("folder_in_use", `${target} is inside the server's own folder.`, { fix: inPlace });
  }
  if ((0, import_node_fs.existsSync)(target) && (0, import_node_fs.readdirSync)(target).some((name) => !(0, import_chunk_MBT4HQFC.isLitter)(name))) {
    throw new import_chunk_HGA3LSQY.TenonError("folder_in_use", `${target} is not empty.`, {
      fix: `${inPlace} If it holds an earlier copy, run \`tenon build\` there.`
    });
  }
  const modules = (0, import_node_path.join)(source, "node_modules");
  const hasOwnModules = (0, import_node_fs.lstatSync)(modules, { throwIfNoEntry: false })?.isDirectory();
  const filter = (path) => !(0, import_chunk_MBT4HQFC.isLitter)((0, import_node_path.basename)(path)) && !(0, import_chunk_SWDUBROD.hashInName)(path) && (path !== modules || hasOwnModules === true);
  (0, import_node_fs.cpSync)(source, target, { recursive: true, verbatimSymlinks: true, filter });
  const outer = isNode ? nearestModules(hasOwnModules ? (0, import_node_path.dirname)(source) : source) : void 0;
  if (outer) linkAbsent(outer, (0, import_node_path.join)(target, "node_modules"));
}
function linkAbsent(from, to) {
  if (!(0, import_node_fs.lstatSync)(to, { throwIfNoEntry: false })) (0, import_node_fs.symlinkSync)(from, to, "junction");
  else if (/^(?:node_modules$|@)/.test((0, import_node_path.basename)(to)) && !(0, import_node_fs.lstatSync)(to).isSymbolicLink()) {
    for (const name of (0, import_node_fs.readdirSync)(from)) if (!name.startsWith(".")) linkAbsent((0, import_node_path.join)(from, name), (0, import_node_path.join)(to, name));
  }
}
function nearestModules(folder) {
  if ((0, import_node_fs.existsSync)((0, import_node_path.join)(folder, "node_modules"))) return (0, import_node_fs.realpathSync)((0, import_node_path.join)(folder, "node_modules"));
  return (0, import_node_path.dirname)(folder) === folder ? void 0 : nearestModules((0, import_node_path.dirname)(folder));
}
function ignoreOutput(dir) {
  const file = (0, import_node_path.join)(dir, ".gitignore");
  const text = (0, import_chunk_MVPOT2YB.readSource)(file);
  const lines = text.split(/\r?\n/).map((line) => line.replace(/^\/|\/$/g, ""));
  const missing = IGNORED.filter(
    (pattern) => ![pattern.slice(0, -1), pattern.split("/")[0]].some((form) => lines.includes(form ?? ""))
  );
  if (missing.length > 0) (0, import_node_fs.appendFileSync)(file, `${/[^\n]$/.test(text) ? "\n" : ""}${missing.join("\n")}
`);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  adopt
});
