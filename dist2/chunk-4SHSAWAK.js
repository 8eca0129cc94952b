import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  REDACTED,
  redactor
} from "./chunk-BFVSRII4.js";
import {
  init_always_loaded,
  init_json,
  isFields
} from "./chunk-HGA3LSQY.js";

// packages/host/src/logs/redaction.ts
init_always_loaded();
init_json();
var SHORTEST_SECRET = 8;
var secretWord = "token|secret|passw(?:or)?d|passphrase|credentials?|(?:api|private|secret|access|signing)[_-]?key";
var marker = "(?:pag(?:e|ing|ination)|next|prev(?:ious)?|continu(?:e|ation)|cursor|sync|delta|skip|resum(?:e|ption)|progress|cancel(?:l?ation)?|idempotency|stop|[be]os)[_-]?token";
var key = String.raw`(?<![\w-])[\w-]{0,40}(?:${secretWord})(?<!${marker})`;
var noValue = String.raw`(?!(?:true|false|null|undefined|none)(?![^\s"'&,;}]))`;
var vendorPrefix = "sk-|[sr]k_(?:live|test)_|gh[pousr]_|github_pat_|glpat-|xox[abprs]-|npm_|pypi-|hf_|AIza|AKIA|ASIA";
var plainWords = String.raw`(?:(?:[a-z]+[_-])+[a-z]+|(?:[A-Z]+_)+[A-Z]+)(?![\w-])`;
var shapes = [
  [/\b((?:authorization|cookie)"\s?:\s?")(?:[^"\\]|\\.)*/gi, `$1${REDACTED}`],
  [/\b(authorization ?[:=] ?|cookie: ?(?=[\w.-]+=))[^\r\n]+/gi, `$1${REDACTED}`],
  [/\b(bearer )(?!(?:tokens?|auth|authentication|scheme|header)(?![\w~+/=-]|\.\w))[\w.~+/=-]+/gi, `$1${REDACTED}`],
  [/(:\/\/)[^\s/@:]*:[^\s/@]*@/g, `$1${REDACTED}@`],
  [/(?<![\w.])(?:env:[A-Z_][A-Z\d_]*\b|vault:[\w./-]+)/g, REDACTED],
  [new RegExp(String.raw`(${key}["']? ?[:=] ?)(["'])(?:(?!\2)[^\\\n]|\\.)+`, "gi"), `$1$2${REDACTED}`],
  [new RegExp(String.raw`(${key}=)${noValue}[^\s"'&,;]+`, "gi"), `$1${REDACTED}`],
  // As in a header or in YAML: one word to the end of the line, with a digit to tell it from prose.
  [new RegExp(String.raw`(${key}: )(?=[^\s"']*\d)[^\s"']{6,}(?=\r?$)`, "gim"), `$1${REDACTED}`],
  [new RegExp(String.raw`((?=--)${key} )[^\s-]\S*`, "gi"), `$1${REDACTED}`],
  [new RegExp(String.raw`(?<![\w-])(?!${plainWords})(?:${vendorPrefix})[\w-]{16,}`, "g"), REDACTED]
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
    if (isFields(value))
      return Object.fromEntries(Object.entries(value).map(([its, inner]) => [maskValues(its), inner]));
    if (typeof value === "number") return maskValues(String(value)) === String(value) ? value : REDACTED;
    if (typeof value !== "string" || value === "") return value;
    if (secrets.includes(value) || lookalikes && secretName.test(name)) return REDACTED;
    return isEncodedFile(this, name) ? maskValues(value) : maskText(value);
  }
  return (data) => JSON.parse(JSON.stringify(data), mask);
}
function isEncodedFile(holder, name) {
  return name === "data" ? holder.type === "image" || holder.type === "audio" : name === "blob" && "uri" in holder;
}
function valueRedactor(secrets) {
  return redactor(secrets.filter((value) => Buffer.byteLength(value) >= SHORTEST_SECRET));
}
function logRedactor(secrets) {
  const maskValues = valueRedactor(secrets);
  return (text) => {
    let masked = maskValues(text);
    for (const [shape, replacement] of shapes) masked = masked.replace(shape, replacement);
    return masked.replace(longRun, (run, at) => {
      const label = masked.slice(Math.max(0, at - 40), at) + (/^[\w.-]{1,40}=(?=[^=])/.exec(run)?.[0] ?? "");
      return looksRandom(run) && !ordinaryLabel.test(label) ? REDACTED : run;
    });
  };
}
function looksRandom(run) {
  if (/[/\\]/.test(run) || !/[a-z]/.test(run) || !/[A-Z]/.test(run) || !/\d/.test(run)) return false;
  const stretches = run.match(/[a-z]+|[A-Z]+|\d+/g) ?? [];
  return stretches.length > run.length / 2;
}

export {
  dataRedactor,
  isEncodedFile,
  valueRedactor,
  logRedactor
};
