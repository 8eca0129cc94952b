import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  init_always_loaded
} from "./chunk-HGA3LSQY.js";

// packages/contract/src/setting-types.ts
init_always_loaded();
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

export {
  typedValue,
  expectedValue,
  badValueText
};
