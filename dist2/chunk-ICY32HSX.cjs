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
  after: () => after,
  caught: () => caught,
  isThenable: () => isThenable,
  withDeadline: () => withDeadline
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
function after(value, next) {
  return value instanceof Promise ? value.then(next) : next(value);
}
function caught(work, recover) {
  try {
    const result = work();
    return result instanceof Promise ? result.catch(recover) : result;
  } catch (error) {
    return recover(error);
  }
}
function isThenable(value) {
  return typeof value?.then === "function";
}
function withDeadline(work, ms, late) {
  if (!(work instanceof Promise)) return work;
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => process.env.TENON_INSPECT || reject(late()), Math.min(ms, 2 ** 31 - 1));
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  after,
  caught,
  isThenable,
  withDeadline
});
