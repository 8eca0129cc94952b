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
  changeLines: () => changeLines,
  oneLine: () => oneLine
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_GEWAQ7MX = require("./chunk-GEWAQ7MX.cjs");
var import_chunk_Y22JZESV = require("./chunk-Y22JZESV.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
var FILES_NAMED = 5;
var marks = { added: (0, import_chunk_Y22JZESV.green)("+"), removed: (0, import_chunk_Y22JZESV.red)("-"), changed: (0, import_chunk_Y22JZESV.yellow)("~") };
function changeLines(changes, { model_text, undeclared_servers: unseen = [] }) {
  const files = changes.filter(({ kind }) => kind === "file");
  const others = changes.filter(({ kind }) => kind !== "file");
  return [
    ...others.flatMap(linesOf),
    ...files.length > FILES_NAMED ? [`${marks.changed} ${(0, import_chunk_GEWAQ7MX.count)(files.length, "file")}`] : files.flatMap(linesOf),
    ...model_text === void 0 ? [] : [modelTextLine(changes, model_text, unseen.length > 0)],
    ...unseen.map(
      (name) => (0, import_chunk_Y22JZESV.yellow)(`Not compared: the server ${name} does not declare its tools, prompts and resources, and was not run.`)
    ),
    verdict(changes, unseen.length > 0)
  ].map(oneLine);
}
function linesOf({ change, kind, name, breaking, differences = [] }) {
  const label = kind === "mcp_resource" ? "MCP resource" : kind;
  return [
    `${marks[change]} ${label} ${name}${breaking ? `  ${(0, import_chunk_Y22JZESV.red)("breaking")}` : ""}`,
    ...differences.map((each) => each.breaking ? `  ${(0, import_chunk_Y22JZESV.red)("!")} ${each.detail}` : `    ${(0, import_chunk_Y22JZESV.dim)(each.detail)}`)
  ];
}
function modelTextLine(changes, total, isPartial) {
  const delta = changes.reduce((sum, { model_text_delta = 0 }) => sum + model_text_delta, 0);
  const step = delta === 0 ? "as before" : `${Math.abs(delta)} ${delta > 0 ? "more" : "fewer"} than before`;
  return `The model is given ${(0, import_chunk_GEWAQ7MX.count)(total, "character")}${isPartial ? " of declared text" : ""}, ${step}.`;
}
function verdict(changes, isPartial) {
  const breaks = changes.filter(({ breaking }) => breaking).length;
  if (breaks > 0) return (0, import_chunk_Y22JZESV.red)(`${(0, import_chunk_GEWAQ7MX.count)(breaks, "change")} can break its users.`);
  if (changes.length === 0) return "The files are the same.";
  return isPartial ? "Nothing that was compared breaks its users." : (0, import_chunk_Y22JZESV.green)("Nothing that it declares breaks its users.");
}
function oneLine(text) {
  return text.replace(/\s+/g, (space) => space.includes("\n") ? " " : space);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  changeLines,
  oneLine
});
