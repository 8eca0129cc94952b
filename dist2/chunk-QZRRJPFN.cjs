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
  durationFlag: () => durationFlag,
  integerFlag: () => integerFlag,
  usageError: () => usageError
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
(0, import_chunk_HGA3LSQY.init_limits)();
function usageError(message, fix) {
  return new import_chunk_HGA3LSQY.TenonError("usage", message, { fix });
}
function durationFlag(flag, text) {
  if (text === void 0) return void 0;
  const milliseconds = (0, import_chunk_HGA3LSQY.parseDuration)(text);
  if (milliseconds) return milliseconds;
  throw usageError(`${flag} takes a duration above zero, not "${text}".`, `Give a unit, as in ${flag} 30s.`);
}
function integerFlag(flag, text, max = 2 ** 31) {
  if (text === void 0) return void 0;
  if (/^\d+$/.test(text) && Number(text) <= max) return Number(text);
  throw usageError(`${flag} takes a whole number up to ${max}, not "${text}".`, `Give digits only, as in ${flag} 1.`);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  durationFlag,
  integerFlag,
  usageError
});
