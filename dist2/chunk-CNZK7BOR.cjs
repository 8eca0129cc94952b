"use strict";const ownUrl="file://"+__filename;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  LOG_LEVELS: () => LOG_LEVELS,
  appendToLogFile: () => appendToLogFile,
  logTo: () => logTo,
  withSourcePositions: () => withSourcePositions
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_limits)();
(0, import_chunk_HGA3LSQY.init_node)();
var LOG_LEVELS = ["debug", "info", "notice", "warning", "error", "critical", "alert", "emergency"];
function logTo(clean, output) {
  return {
    write(level, values) {
      const { formatWithOptions } = process.getBuiltinModule("node:util");
      const message = clean(formatWithOptions({ depth: 6, maxStringLength: null }, ...values));
      output(`${level}: ${message}
`);
      return message;
    },
    raw: (text) => output(clean(text))
  };
}
function appendToLogFile(dir, text) {
  const file = import_chunk_HGA3LSQY.path.join(dir, "server.log");
  const half = import_chunk_HGA3LSQY.LOG_BYTES / 2;
  const entry = Buffer.from(`${(/* @__PURE__ */ new Date()).toISOString()} ${text.endsWith("\n") ? text : `${text}
`}`).subarray(-half);
  try {
    import_chunk_HGA3LSQY.fs.mkdirSync(dir, { recursive: true, mode: 448 });
    const size = import_chunk_HGA3LSQY.fs.statSync(file, { throwIfNoEntry: false })?.size ?? 0;
    if (size + entry.length > half) import_chunk_HGA3LSQY.fs.renameSync(file, `${file}.1`);
    import_chunk_HGA3LSQY.fs.appendFileSync(file, entry, { mode: 384 });
  } catch {
  }
}
var FRAME = /(?<=\(|\bat (?:async )?)(?:file:|[A-Za-z]:)?[\\/][^\n]*?[\\/]((?:files[\\/])?extension\.[cm]js):(\d+):(\d+)/g;
var OWN_FRAME = /\n +at [^\n]*[\\/]lib[\\/](?:stdio|http|hook|compozy|tasks)\.cjs:\d+:\d+\)?/g;
var map;
function withSourcePositions(text, root) {
  if (!text.includes("extension.")) return text;
  return text.replace(OWN_FRAME, "").replace(FRAME, (frame, bundle, line, column) => {
    try {
      const { SourceMap } = process.getBuiltinModule("node:module");
      map ??= new SourceMap(JSON.parse(import_chunk_HGA3LSQY.fs.readFileSync(import_chunk_HGA3LSQY.path.join(root, `${bundle}.map`), "utf8")));
      const entry = map.findEntry(Number(line) - 1, Number(column) - 1);
      if (!("originalSource" in entry) || !entry.originalSource) return frame;
      return `${entry.originalSource}:${entry.originalLine + 1}:${entry.originalColumn + 1}`;
    } catch {
      return frame;
    }
  });
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  LOG_LEVELS,
  appendToLogFile,
  logTo,
  withSourcePositions
});
