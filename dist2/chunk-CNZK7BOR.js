import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  LOG_BYTES,
  fs,
  init_always_loaded,
  init_limits,
  init_node,
  path
} from "./chunk-HGA3LSQY.js";

// packages/runtime/src/context/log.ts
init_always_loaded();
init_limits();
init_node();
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
  const file = path.join(dir, "server.log");
  const half = LOG_BYTES / 2;
  const entry = Buffer.from(`${(/* @__PURE__ */ new Date()).toISOString()} ${text.endsWith("\n") ? text : `${text}
`}`).subarray(-half);
  try {
    fs.mkdirSync(dir, { recursive: true, mode: 448 });
    const size = fs.statSync(file, { throwIfNoEntry: false })?.size ?? 0;
    if (size + entry.length > half) fs.renameSync(file, `${file}.1`);
    fs.appendFileSync(file, entry, { mode: 384 });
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
      map ??= new SourceMap(JSON.parse(fs.readFileSync(path.join(root, `${bundle}.map`), "utf8")));
      const entry = map.findEntry(Number(line) - 1, Number(column) - 1);
      if (!("originalSource" in entry) || !entry.originalSource) return frame;
      return `${entry.originalSource}:${entry.originalLine + 1}:${entry.originalColumn + 1}`;
    } catch {
      return frame;
    }
  });
}

export {
  LOG_LEVELS,
  logTo,
  appendToLogFile,
  withSourcePositions
};
