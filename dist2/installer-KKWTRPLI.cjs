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
  byCommands: () => import_chunk_RSKYCB5D.byCommands,
  byDropping: () => import_chunk_RSKYCB5D.byDropping,
  hasProjects: () => import_chunk_RSKYCB5D.hasProjects,
  hostNamed: () => import_chunk_RSKYCB5D.hostNamed,
  installableHosts: () => import_chunk_RSKYCB5D.installableHosts,
  installerFor: () => import_chunk_RSKYCB5D.installerFor,
  pluginCommandsOf: () => import_chunk_RSKYCB5D.pluginCommandsOf
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_RSKYCB5D = require("./chunk-RSKYCB5D.cjs");
var import_chunk_7FJKBQVN = require("./chunk-7FJKBQVN.cjs");
var import_chunk_3INGLU6E = require("./chunk-3INGLU6E.cjs");
var import_chunk_WCRWBYFM = require("./chunk-WCRWBYFM.cjs");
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
var import_chunk_UUUALLCC = require("./chunk-UUUALLCC.cjs");
var import_chunk_MMKNDDWK = require("./chunk-MMKNDDWK.cjs");
var import_chunk_3I6WJIL2 = require("./chunk-3I6WJIL2.cjs");
var import_chunk_2EQI27PZ = require("./chunk-2EQI27PZ.cjs");
var import_chunk_3B2JPJ5A = require("./chunk-3B2JPJ5A.cjs");
var import_chunk_FJEJGZF7 = require("./chunk-FJEJGZF7.cjs");
var import_chunk_MRAPPLXC = require("./chunk-MRAPPLXC.cjs");
var import_chunk_HBCHE74Q = require("./chunk-HBCHE74Q.cjs");
var import_chunk_DYG6X5AY = require("./chunk-DYG6X5AY.cjs");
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
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  byCommands,
  byDropping,
  hasProjects,
  hostNamed,
  installableHosts,
  installerFor,
  pluginCommandsOf
});
