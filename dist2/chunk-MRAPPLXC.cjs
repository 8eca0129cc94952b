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
  TOOL_ID_LENGTH: () => TOOL_ID_LENGTH,
  idSegment: () => idSegment,
  toolId: () => toolId,
  toolIdProblem: () => toolIdProblem
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
var TOOL_ID_LENGTH = 64;
function idSegment(name) {
  return name.replaceAll("\u0130", "i").toLowerCase().replace(/[^a-z0-9]+/g, "_").replace(/^_|_$/g, "");
}
function toolId(extension, tool) {
  return `ext__${idSegment(extension)}__${idSegment(tool)}`;
}
function toolIdProblem(id, extension) {
  const owner = idSegment(extension);
  if (!/^[a-z]/.test(owner)) return `the extension's name "${extension}" must start with a letter from a to z`;
  const prefix = `ext__${owner}__`;
  if (!id.startsWith(prefix)) return `the id "${id}" must start with "${prefix}"`;
  const segments = id.slice(prefix.length).split("__");
  if (!segments.every((segment) => /^[a-z][a-z0-9]*(?:_[a-z0-9]+)*$/.test(segment))) {
    return `each part of the id "${id}" must start with a letter from a to z and hold only a-z, 0-9 and single "_"`;
  }
  if (id.length > TOOL_ID_LENGTH) return `the id "${id}" has ${id.length} characters; the limit is ${TOOL_ID_LENGTH}`;
  return void 0;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  TOOL_ID_LENGTH,
  idSegment,
  toolId,
  toolIdProblem
});
