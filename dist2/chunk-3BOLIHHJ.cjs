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
  filesAtFault: () => filesAtFault,
  isTopLevelAwait: () => isTopLevelAwait,
  issueFrom: () => issueFrom,
  missingIn: () => missingIn,
  placeOfMessage: () => placeOfMessage
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_EGMDZSOQ = require("./chunk-EGMDZSOQ.cjs");
var import_chunk_MVPOT2YB = require("./chunk-MVPOT2YB.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
var import_node_buffer = require("node:buffer");
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
function missingIn({ text }) {
  return /^Could not resolve (?:\w+\()?"(.*)"/.exec(text)?.[1];
}
function isTopLevelAwait({ text }) {
  return text.startsWith("Top-level await is currently not supported");
}
function issueFrom(message, severity, dir, entry) {
  return { ...placeOfMessage(message, dir) ?? { path: entry }, severity, ...explain(message, severity, dir) };
}
function filesAtFault(error, dir) {
  if (!error.location) return [];
  const file = (0, import_node_path.resolve)(dir, error.location.file);
  const missing = missingIn(error);
  if (!missing?.startsWith(".")) return [file];
  const stem = (0, import_node_path.resolve)((0, import_node_path.dirname)(file), missing);
  return [file, stem, `${stem.replace(/\.js$/, "")}.ts`, `${stem}.js`];
}
function placeOfMessage({ location }, dir) {
  if (!location) return void 0;
  const before = Buffer.from(location.lineText).subarray(0, location.column).toString();
  const place = (0, import_chunk_MVPOT2YB.placeAtLine)(dir, location.file, location.line, before.length + 1);
  const shift = (place.source_line ?? location.lineText).length - location.lineText.length;
  const isRewritten = !place.source_line?.startsWith(before);
  return isRewritten ? { ...place, column: Math.max(1, before.length + 1 + shift) } : place;
}
function explain(error, severity, dir) {
  const { text, id, location, notes } = error;
  const message = `${text.replace(/[.:]$/, "")}.`;
  const missing = missingIn(error);
  if (missing !== void 0) {
    const late = severity === "warning" ? " If this import ever runs, it throws." : "";
    return { code: "import-not-found", message: message + late, fix: fixForMissing(missing) };
  }
  if (text.startsWith("No loader is configured")) {
    const fix = 'Put the file in assets/ and read it with ctx.asset(), or import it `with { type: "text" }`.';
    return { code: "import-unsupported", message, fix };
  }
  if (text.startsWith("No matching export")) {
    return { code: "export-not-found", message, fix: "Export that name, or import one that exists." };
  }
  const file = location && (0, import_node_path.resolve)(dir, location.file);
  if (file && (0, import_node_fs.existsSync)(file) && !(0, import_node_buffer.isUtf8)((0, import_node_fs.readFileSync)(file))) {
    return { code: "source-encoding", message: "The file is not UTF-8.", fix: "Save it as UTF-8." };
  }
  const hint = location?.suggestion ? `Write ${location.suggestion} here.` : notes.find((note) => !note.location)?.text;
  return { code: id ? "suspicious-code" : "syntax-error", message, fix: hint || "Correct the code at this place." };
}
function fixForMissing(specifier) {
  if (/^[./#]/.test(specifier)) return "Create that file, or correct the path.";
  if (specifier.startsWith("tenon/"))
    return 'An extension imports only "tenon". Keep this import in tests and scripts.';
  return `Install it in the project, as with \`npm install ${(0, import_chunk_EGMDZSOQ.packageNameIn)(specifier)}\`.`;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  filesAtFault,
  isTopLevelAwait,
  issueFrom,
  missingIn,
  placeOfMessage
});
