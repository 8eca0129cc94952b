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
  legacyBlock: () => legacyBlock,
  legacyResult: () => legacyResult,
  listedTool: () => listedTool
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_json)();
function listedTool(tool, era) {
  const { name, title, description, inputSchema, outputSchema, icons, _meta } = tool;
  const annotations = {
    title,
    readOnlyHint: tool.readOnly,
    destructiveHint: tool.destructive,
    idempotentHint: tool.idempotent,
    openWorldHint: tool.openWorld
  };
  return {
    name,
    title,
    description,
    inputSchema,
    outputSchema: outputSchema && era === "legacy" ? objectSchema(outputSchema) : outputSchema,
    annotations: Object.values(annotations).some((hint) => hint !== void 0) ? annotations : void 0,
    icons,
    _meta
  };
}
function objectSchema(schema) {
  if (schema.type === "object") return schema;
  const moved = JSON.stringify(schema).replaceAll('"$ref":"#', '"$ref":"#/properties/result');
  return { type: "object", properties: { result: JSON.parse(moved) }, required: ["result"] };
}
function legacyResult(result, revision, listed) {
  const data = result.structuredContent;
  const wraps = data !== void 0 && (!(0, import_chunk_HGA3LSQY.isFields)(data) || (listed()?.outputSchema?.type ?? "object") !== "object");
  const wrapped = wraps ? { ...result, structuredContent: { result: data } } : result;
  if (revision >= "2025-06-18") return wrapped;
  return { ...wrapped, content: result.content.map((block) => legacyBlock(block, revision)) };
}
function legacyBlock(block, revision) {
  if (block.type === "resource_link" && revision < "2025-06-18") {
    return { type: "text", text: [`${block.name}: ${block.uri}`, block.description].filter(Boolean).join("\n") };
  }
  if (block.type === "audio" && revision < "2025-03-26") {
    return { type: "text", text: `[${block.mimeType} audio, which this client cannot receive]` };
  }
  return block;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  legacyBlock,
  legacyResult,
  listedTool
});
