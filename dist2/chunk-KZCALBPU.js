import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  codeOf,
  init_always_loaded,
  init_error
} from "./chunk-HGA3LSQY.js";

// packages/contract/src/rename.ts
init_always_loaded();
init_error();
var PATIENCE_MS = 5e3;
var LONGEST_PAUSE_MS = 100;
var IN_USE = ["EPERM", "EACCES", "EBUSY"];
var PLATFORM = globalThis.process?.platform;
function rename(fs, from, to, platform = PLATFORM) {
  for (let waitedMs = 0, pauseMs = 1; ; waitedMs += pauseMs, pauseMs = Math.min(2 * pauseMs, LONGEST_PAUSE_MS)) {
    try {
      fs.renameSync(from, to);
      return;
    } catch (error) {
      const mayPass = platform === "win32" && IN_USE.includes(codeOf(error) ?? "") && waitedMs < PATIENCE_MS;
      if (!mayPass || fs.statSync(to, { throwIfNoEntry: false })?.isDirectory()) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pauseMs);
    }
  }
}

export {
  rename
};
