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
  REDACTED: () => REDACTED,
  redactor: () => redactor
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
var REDACTED = "[REDACTED]";
function redactor(secrets) {
  const spellings = [...new Set([...secrets].flatMap(spellingsOf))].filter((spelling) => spelling.trim() !== "");
  if (spellings.length === 0) return (text) => text;
  const literals = spellings.sort((a, b) => b.length - a.length).map((text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  const pattern = new RegExp(literals.join("|"), "g");
  return (text) => text.replace(pattern, REDACTED);
}
function spellingsOf(secret) {
  const inUrl = encodeURIComponent(Buffer.from(secret).toString());
  const lines = secret.split(/\r?\n/).filter((line) => line.length >= 16);
  return [secret, secret.trim(), JSON.stringify(secret).slice(1, -1), inUrl, ...lines];
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  REDACTED,
  redactor
});
