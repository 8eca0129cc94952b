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
  badValueText: () => badValueText,
  expectedValue: () => expectedValue,
  typedValue: () => typedValue
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
function typedValue({ type, choices }, text) {
  const word = text.trim();
  if (choices) return choices.find((choice) => choice === word);
  if (type === "number") return word && Number.isFinite(Number(word)) ? Number(word) : void 0;
  if (type !== "boolean") return text;
  if (/^(true|yes|on|1)$/i.test(word)) return true;
  return /^(false|no|off|0)$/i.test(word) ? false : void 0;
}
function expectedValue({ type, choices }) {
  if (choices) return `one of ${choices.join(", ")}`;
  if (type === "boolean") return "true or false";
  return type && (type === "number" ? "a number" : `the path of an existing ${type}`);
}
function badValueText(name, setting, text) {
  const given = setting.secret ? "" : `, not ${JSON.stringify(text)}`;
  return `The setting ${name} must be ${expectedValue(setting)}${given}.`;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  badValueText,
  expectedValue,
  typedValue
});
