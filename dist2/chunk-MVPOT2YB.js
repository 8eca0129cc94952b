import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  init_always_loaded
} from "./chunk-HGA3LSQY.js";

// packages/build/src/place.ts
init_always_loaded();
import { readFileSync } from "node:fs";
import { relative, resolve, sep } from "node:path";
function relativeTo(dir, path) {
  return relative(dir, path).replaceAll(sep, "/");
}
function placeAtOffset(path, text, offset) {
  const lineStart = text.slice(0, offset).lastIndexOf("\n") + 1;
  return {
    path,
    line: text.slice(0, lineStart).split("\n").length,
    column: offset - lineStart + 1,
    source_line: text.slice(lineStart).split(/\r?\n/, 1)[0]
  };
}
function placeAtLine(dir, path, line, column) {
  return { path, line, column, source_line: readSource(resolve(dir, path)).split(/\r?\n/)[line - 1] };
}
function readSource(file) {
  try {
    return new TextDecoder().decode(readFileSync(file));
  } catch {
    return "";
  }
}
var TICK_MS = 2e3;
function stampOf(file, stats) {
  if (!stats || Date.now() - stats.ctimeMs < TICK_MS) return /* @__PURE__ */ Symbol();
  return `file ${file} ${stats.ino} ${stats.size} ${stats.mode} ${stats.mtimeMs} ${stats.ctimeMs}`;
}

export {
  relativeTo,
  placeAtOffset,
  placeAtLine,
  readSource,
  stampOf
};
