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
  fieldsIn: () => fieldsIn,
  flagIn: () => flagIn,
  jsonIn: () => jsonIn,
  listIn: () => listIn,
  textIn: () => textIn,
  textsIn: () => textsIn
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_json)();
function textIn(value) {
  return typeof value === "string" && value !== "" ? value : void 0;
}
function flagIn(value) {
  return typeof value === "boolean" ? value : void 0;
}
function fieldsIn(value) {
  return (0, import_chunk_HGA3LSQY.isFields)(value) ? value : void 0;
}
function listIn(value) {
  return Array.isArray(value) ? value : [];
}
function textsIn(value) {
  return Array.isArray(value) ? value.filter((item) => typeof item === "string") : [];
}
function jsonIn(text) {
  try {
    return JSON.parse(text);
  } catch {
    return void 0;
  }
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  fieldsIn,
  flagIn,
  jsonIn,
  listIn,
  textIn,
  textsIn
});
