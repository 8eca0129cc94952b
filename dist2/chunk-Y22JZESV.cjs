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
  bold: () => bold,
  cyan: () => cyan,
  dim: () => dim,
  forTerminal: () => forTerminal,
  green: () => green,
  neutralise: () => neutralise,
  red: () => red,
  widthOf: () => widthOf,
  yellow: () => yellow
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
var mark = `\u{F0000}${Math.random().toString(36).slice(2)}`;
var marks = new RegExp(`${mark}:(\\d+);`, "gu");
var controls = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;
function paint(on, off) {
  return (text) => `${mark}:${on};${text}${mark}:${off};`;
}
var bold = paint(1, 22);
var dim = paint(2, 22);
var red = paint(31, 39);
var green = paint(32, 39);
var yellow = paint(33, 39);
var cyan = paint(36, 39);
function widthOf(text) {
  return [...text.replace(marks, "")].length;
}
function neutralise(text) {
  return text.replace(controls, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
function forTerminal(text, colour) {
  return neutralise(text.replaceAll("\r\n", "\n")).replace(marks, colour ? "\x1B[$1m" : "");
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  bold,
  cyan,
  dim,
  forTerminal,
  green,
  neutralise,
  red,
  widthOf,
  yellow
});
