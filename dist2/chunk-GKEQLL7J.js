import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  newerThan
} from "./chunk-637CRFME.js";
import {
  readLastBuild
} from "./chunk-3Q7USTXQ.js";
import {
  warning
} from "./chunk-GEWAQ7MX.js";
import {
  init_always_loaded
} from "./chunk-HGA3LSQY.js";

// packages/cli/src/last-build.ts
init_always_loaded();
function lastBuildOf(folder, use, terminal) {
  const last = readLastBuild(folder);
  const newer = last && newerThan(last, folder);
  if (newer) terminal.progress(warning(`${newer} is newer than the build that is ${use}. Run \`tenon build\`.`));
  return last?.generationDir;
}

export {
  lastBuildOf
};
