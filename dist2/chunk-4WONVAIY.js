import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  init_always_loaded
} from "./chunk-HGA3LSQY.js";

// packages/client/src/deadline.ts
init_always_loaded();
var TIMED_OUT = /* @__PURE__ */ Symbol("timed out");
function within(work, ms, signal) {
  return new Promise((resolve, reject) => {
    const cleanUp = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abort);
    };
    const abort = () => {
      cleanUp();
      reject(signal?.reason);
    };
    const timer = setTimeout(() => {
      cleanUp();
      resolve(TIMED_OUT);
    }, ms);
    work.then(resolve, reject).finally(cleanUp);
    if (signal?.aborted) abort();
    else signal?.addEventListener("abort", abort);
  });
}

export {
  TIMED_OUT,
  within
};
