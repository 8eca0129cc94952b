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
  disable: () => import_chunk_PN5L3VZT.disable,
  enable: () => import_chunk_PN5L3VZT.enable,
  list: () => import_chunk_PN5L3VZT.list,
  pluginReload: () => import_chunk_PN5L3VZT.pluginReload,
  remove: () => import_chunk_PN5L3VZT.remove,
  status: () => import_chunk_PN5L3VZT.status
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_PN5L3VZT = require("./chunk-PN5L3VZT.cjs");
var import_chunk_WJMV3YKN = require("./chunk-WJMV3YKN.cjs");
var import_chunk_MLJKAES3 = require("./chunk-MLJKAES3.cjs");
var import_chunk_NBNH5XBX = require("./chunk-NBNH5XBX.cjs");
var import_chunk_GSEGUC22 = require("./chunk-GSEGUC22.cjs");
var import_chunk_AHRKO4BN = require("./chunk-AHRKO4BN.cjs");
var import_chunk_GEWAQ7MX = require("./chunk-GEWAQ7MX.cjs");
var import_chunk_Y22JZESV = require("./chunk-Y22JZESV.cjs");
var import_chunk_CIM3KGCD = require("./chunk-CIM3KGCD.cjs");
var import_chunk_ZGCWHV4I = require("./chunk-ZGCWHV4I.cjs");
var import_chunk_WCRWBYFM = require("./chunk-WCRWBYFM.cjs");
var import_chunk_SWDUBROD = require("./chunk-SWDUBROD.cjs");
var import_chunk_5QLBZWZH = require("./chunk-5QLBZWZH.cjs");
var import_chunk_UUUALLCC = require("./chunk-UUUALLCC.cjs");
var import_chunk_MMKNDDWK = require("./chunk-MMKNDDWK.cjs");
var import_chunk_3I6WJIL2 = require("./chunk-3I6WJIL2.cjs");
var import_chunk_2EQI27PZ = require("./chunk-2EQI27PZ.cjs");
var import_chunk_3B2JPJ5A = require("./chunk-3B2JPJ5A.cjs");
var import_chunk_FJEJGZF7 = require("./chunk-FJEJGZF7.cjs");
var import_chunk_MRAPPLXC = require("./chunk-MRAPPLXC.cjs");
var import_chunk_KZCALBPU = require("./chunk-KZCALBPU.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  disable,
  enable,
  list,
  pluginReload,
  remove,
  status
});
