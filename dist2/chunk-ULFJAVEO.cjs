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
  COMPOZY_CANCELLATION: () => COMPOZY_CANCELLATION,
  badParams: () => badParams,
  capabilityDenied: () => capabilityDenied,
  explained: () => explained,
  noSuchMethod: () => noSuchMethod,
  wireResultOf: () => wireResultOf
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_57G2423H = require("./chunk-57G2423H.cjs");
var import_chunk_B46XDYIF = require("./chunk-B46XDYIF.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_json)();
var COMPOZY_CANCELLATION = { method: "$/cancelRequest", idKey: "id" };
function badParams(error, more) {
  return new import_chunk_57G2423H.RpcError(import_chunk_57G2423H.INVALID_PARAMS, "Invalid params", { error, ...more });
}
function capabilityDenied(method, granted) {
  return new import_chunk_57G2423H.RpcError(import_chunk_B46XDYIF.CAPABILITY_DENIED, "Capability denied", { method, required: [method], granted });
}
function noSuchMethod(method) {
  return new import_chunk_57G2423H.RpcError(import_chunk_57G2423H.METHOD_NOT_FOUND, "Method not found", { method });
}
function explained(method, error) {
  if (!(0, import_chunk_57G2423H.isRpcError)(error)) return error;
  const cause = (0, import_chunk_HGA3LSQY.isFields)(error.data) && typeof error.data.error === "string" ? `: ${error.data.error}` : "";
  return new import_chunk_57G2423H.RpcError(error.code, `${method} failed. ${error.message}${cause}`, error.data);
}
function wireResultOf({ content, structuredContent }) {
  const links = content.filter((block) => block.type === "resource_link");
  const artifacts = links.map(({ uri, name, mimeType }) => ({ uri, name, mime_type: mimeType }));
  return {
    content: content.flatMap(partsOf),
    structured: structuredContent,
    artifacts: artifacts.length > 0 ? artifacts : void 0,
    truncated: false,
    bytes: 0,
    duration_ms: 0
  };
}
function partsOf(block) {
  if (block.type === "resource_link") return [];
  if (block.type === "text") return [{ type: "text", text: block.text }];
  if (block.type !== "resource") return [{ type: block.type, data: block.data, mime_type: block.mimeType }];
  const { resource } = block;
  const body = "text" in resource ? { type: "text", text: resource.text } : { type: "resource", data: resource.blob };
  return [{ ...body, mime_type: resource.mimeType, metadata: { uri: resource.uri } }];
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  COMPOZY_CANCELLATION,
  badParams,
  capabilityDenied,
  explained,
  noSuchMethod,
  wireResultOf
});
