import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  init_always_loaded
} from "./chunk-HGA3LSQY.js";

// packages/contract/src/canonical-json.ts
init_always_loaded();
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

export {
  canonicalJson,
  canonicalJsonText,
  byUtf8
};
