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
  byUtf8: () => byUtf8,
  canonicalJson: () => canonicalJson,
  canonicalJsonText: () => canonicalJsonText
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
var tokens = /"[^"\\]*(?:\\.[^"\\]*)*"|[^\s,:"[\]{}]+|[[\]{}]/g;
var loneSurrogate = new RegExp("\\p{Surrogate}", "gu");
function canonicalJson(value) {
  return canonicalJsonText(JSON.stringify(value));
}
function canonicalJsonText(text) {
  JSON.parse(text);
  const pending = (text.match(tokens) ?? []).reverse();
  const next = () => pending.pop() ?? "";
  const value = (token) => {
    if (token === "[") {
      const items = [];
      for (let item = next(); item !== "]"; item = next()) items.push(value(item));
      return `[${items.join(",")}]`;
    }
    if (token === "{") {
      const members = /* @__PURE__ */ new Map();
      for (let key = next(); key !== "}"; key = next()) members.set(decode(key), value(next()));
      const keys = [...members.keys()].sort(byUtf8);
      return `{${keys.map((key) => `${encode(key)}:${members.get(key)}`).join(",")}}`;
    }
    if (token.startsWith('"')) return encode(decode(token));
    return /^[-\d]/.test(token) ? number(token) : token;
  };
  return value(next());
}
function byUtf8(a, b) {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  return (a.codePointAt(at) ?? -1) - (b.codePointAt(at) ?? -1);
}
function decode(token) {
  return JSON.parse(token).replace(loneSurrogate, "\uFFFD");
}
function encode(text) {
  return JSON.stringify(text).replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029");
}
function number(token) {
  const value = Number(token);
  if (value === 0) return "0";
  if (!/[.eE]/.test(token)) return token;
  if (!Number.isFinite(value)) throw new SyntaxError(`The number ${token} is too large.`);
  const [digits, power] = value.toExponential().split("e");
  const exponent = Number(power);
  if (exponent >= -4 && exponent < 6) return String(value);
  return `${digits}e${exponent < 0 ? "-" : ""}${String(Math.abs(exponent)).padStart(2, "0")}`;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  byUtf8,
  canonicalJson,
  canonicalJsonText
});
