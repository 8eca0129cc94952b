import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  init_always_loaded
} from "./chunk-HGA3LSQY.js";

// packages/runtime/src/redact.ts
init_always_loaded();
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

export {
  REDACTED,
  redactor
};
