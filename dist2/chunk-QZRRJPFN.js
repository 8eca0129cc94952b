import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  TenonError,
  init_always_loaded,
  init_error,
  init_limits,
  parseDuration
} from "./chunk-HGA3LSQY.js";

// packages/cli/src/verb.ts
init_always_loaded();
init_error();
init_limits();
function usageError(message, fix) {
  return new TenonError("usage", message, { fix });
}
function durationFlag(flag, text) {
  if (text === void 0) return void 0;
  const milliseconds = parseDuration(text);
  if (milliseconds) return milliseconds;
  throw usageError(`${flag} takes a duration above zero, not "${text}".`, `Give a unit, as in ${flag} 30s.`);
}
function integerFlag(flag, text, max = 2 ** 31) {
  if (text === void 0) return void 0;
  if (/^\d+$/.test(text) && Number(text) <= max) return Number(text);
  throw usageError(`${flag} takes a whole number up to ${max}, not "${text}".`, `Give digits only, as in ${flag} 1.`);
}

export {
  usageError,
  durationFlag,
  integerFlag
};
