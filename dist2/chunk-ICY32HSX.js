import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  init_always_loaded
} from "./chunk-HGA3LSQY.js";

// packages/runtime/src/maybe-promise.ts
init_always_loaded();
function after(value, next) {
  return value instanceof Promise ? value.then(next) : next(value);
}
function caught(work, recover) {
  try {
    const result = work();
    return result instanceof Promise ? result.catch(recover) : result;
  } catch (error) {
    return recover(error);
  }
}
function isThenable(value) {
  return typeof value?.then === "function";
}
function withDeadline(work, ms, late) {
  if (!(work instanceof Promise)) return work;
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => process.env.TENON_INSPECT || reject(late()), Math.min(ms, 2 ** 31 - 1));
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

export {
  after,
  caught,
  isThenable,
  withDeadline
};
