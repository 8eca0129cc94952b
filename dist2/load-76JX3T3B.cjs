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
  decodeSource: () => import_chunk_A3IY7BLL.decodeSource,
  load: () => import_chunk_A3IY7BLL.load,
  readSourceText: () => import_chunk_A3IY7BLL.readSourceText,
  refuseErrors: () => import_chunk_A3IY7BLL.refuseErrors
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_A3IY7BLL = require("./chunk-A3IY7BLL.cjs");
var import_chunk_ELLUVDVO = require("./chunk-ELLUVDVO.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  decodeSource,
  load,
  readSourceText,
  refuseErrors
});
