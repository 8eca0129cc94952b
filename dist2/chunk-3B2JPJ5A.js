import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  init_always_loaded,
  init_home
} from "./chunk-HGA3LSQY.js";

// packages/host/src/home.ts
init_always_loaded();
init_home();
import { mkdirSync } from "node:fs";
function makePrivateDir(path) {
  mkdirSync(path, { recursive: true, mode: 448 });
  return path;
}
function shortDigest(length, ...parts) {
  const { createHash } = process.getBuiltinModule("node:crypto");
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, length);
}

export {
  makePrivateDir,
  shortDigest
};
