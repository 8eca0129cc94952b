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
    for (let key2 of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key2) && key2 !== except)
        __defProp(to, key2, { get: () => from[key2], enumerable: !(desc = __getOwnPropDesc(from, key2)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  dataRedactor: () => dataRedactor,
  isEncodedFile: () => isEncodedFile,
  logRedactor: () => logRedactor,
  valueRedactor: () => valueRedactor
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_BFVSRII4 = require("./chunk-BFVSRII4.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_json)();
var SHORTEST_SECRET = 8;
var secretWord = "token|secret|passw(?:or)?d|passphrase|credentials?|(?:api|private|secret|access|signing)[_-]?key";
var marker = "(?:pag(?:e|ing|ination)|next|prev(?:ious)?|continu(?:e|ation)|cursor|sync|delta|skip|resum(?:e|ption)|progress|cancel(?:l?ation)?|idempotency|stop|[be]os)[_-]?token";
var key = String.raw`(?<![\w-])[\w-]{0,40}(?:${secretWord})(?<!${marker})`;
var noValue = String.raw`(?!(?:true|false|null|undefined|none)(?![^\s"'&,;}]))`;
var vendorPrefix = "sk-|[sr]k_(?:live|test)_|gh[pousr]_|github_pat_|glpat-|xox[abprs]-|npm_|pypi-|hf_|AIza|AKIA|ASIA";
var plainWords = String.raw`(?:(?:[a-z]+[_-])+[a-z]+|(?:[A-Z]+_)+[A-Z]+)(?![\w-])`;
var shapes = [
  [/\b((?:authorization|cookie)"\s?:\s?")(?:[^"\\]|\\.)*/gi, `$1${import_chunk_BFVSRII4.REDACTED}`],
  [/\b(authorization ?[:=] ?|cookie: ?(?=[\w.-]+=))[^\r\n]+/gi, `$1${import_chunk_BFVSRII4.REDACTED}`],
  [/\b(bearer )(?!(?:tokens?|auth|authentication|scheme|header)(?![\w~+/=-]|\.\w))[\w.~+/=-]+/gi, `$1${import_chunk_BFVSRII4.REDACTED}`],
  [/(:\/\/)[^\s/@:]*:[^\s/@]*@/g, `$1${import_chunk_BFVSRII4.REDACTED}@`],
  [/(?<![\w.])(?:env:[A-Z_][A-Z\d_]*\b|vault:[\w./-]+)/g, import_chunk_BFVSRII4.REDACTED],
  [new RegExp(String.raw`(${key}["']? ?[:=] ?)(["'])(?:(?!\2)[^\\\n]|\\.)+`, "gi"), `$1$2${import_chunk_BFVSRII4.REDACTED}`],
  [new RegExp(String.raw`(${key}=)${noValue}[^\s"'&,;]+`, "gi"), `$1${import_chunk_BFVSRII4.REDACTED}`],
  // As in a header or in YAML: one word to the end of the line, with a digit to tell it from prose.
  [new RegExp(String.raw`(${key}: )(?=[^\s"']*\d)[^\s"']{6,}(?=\r?$)`, "gim"), `$1${import_chunk_BFVSRII4.REDACTED}`],
  [new RegExp(String.raw`((?=--)${key} )[^\s-]\S*`, "gi"), `$1${import_chunk_BFVSRII4.REDACTED}`],
  [new RegExp(String.raw`(?<![\w-])(?!${plainWords})(?:${vendorPrefix})[\w-]{16,}`, "g"), import_chunk_BFVSRII4.REDACTED]
];
var longRun = /[\w+/=\\.-]{28,}/g;
var ordinaryLabel = new RegExp(
  String.raw`(?:${marker}|cursor|etag|checksum|digest|(?<!session[_-]?|key[_-]?|\bs|val)id)\\?["']? ?[:=] ?\\?["']?$`,
  "i"
);
var secretName = new RegExp(`(?:${key}|authorization|cookie)$`, "i");
function dataRedactor(secrets, { lookalikes }) {
  const maskValues = valueRedactor(secrets);
  const maskText = lookalikes ? logRedactor(secrets) : maskValues;
  function mask(name, value) {
    if ((0, import_chunk_HGA3LSQY.isFields)(value))
      return Object.fromEntries(Object.entries(value).map(([its, inner]) => [maskValues(its), inner]));
    if (typeof value === "number") return maskValues(String(value)) === String(value) ? value : import_chunk_BFVSRII4.REDACTED;
    if (typeof value !== "string" || value === "") return value;
    if (secrets.includes(value) || lookalikes && secretName.test(name)) return import_chunk_BFVSRII4.REDACTED;
    return isEncodedFile(this, name) ? maskValues(value) : maskText(value);
  }
  return (data) => JSON.parse(JSON.stringify(data), mask);
}
function isEncodedFile(holder, name) {
  return name === "data" ? holder.type === "image" || holder.type === "audio" : name === "blob" && "uri" in holder;
}
function valueRedactor(secrets) {
  return (0, import_chunk_BFVSRII4.redactor)(secrets.filter((value) => Buffer.byteLength(value) >= SHORTEST_SECRET));
}
function logRedactor(secrets) {
  const maskValues = valueRedactor(secrets);
  return (text) => {
    let masked = maskValues(text);
    for (const [shape, replacement] of shapes) masked = masked.replace(shape, replacement);
    return masked.replace(longRun, (run, at) => {
      const label = masked.slice(Math.max(0, at - 40), at) + (/^[\w.-]{1,40}=(?=[^=])/.exec(run)?.[0] ?? "");
      return looksRandom(run) && !ordinaryLabel.test(label) ? import_chunk_BFVSRII4.REDACTED : run;
    });
  };
}
function looksRandom(run) {
  if (/[/\\]/.test(run) || !/[a-z]/.test(run) || !/[A-Z]/.test(run) || !/\d/.test(run)) return false;
  const stretches = run.match(/[a-z]+|[A-Z]+|\d+/g) ?? [];
  return stretches.length > run.length / 2;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  dataRedactor,
  isEncodedFile,
  logRedactor,
  valueRedactor
});
