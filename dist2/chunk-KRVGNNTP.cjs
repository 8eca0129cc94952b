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
  MCP_CANCELLATION: () => MCP_CANCELLATION,
  RawJson: () => RawJson,
  encodeCall: () => encodeCall,
  encodeError: () => encodeError,
  encodeResultOrError: () => encodeResultOrError,
  encodeThrown: () => encodeThrown,
  envelopeFault: () => envelopeFault,
  exactResult: () => exactResult,
  isRequestId: () => isRequestId,
  requireExact: () => requireExact
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_57G2423H = require("./chunk-57G2423H.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
(0, import_chunk_HGA3LSQY.init_json)();
function isRequestId(id) {
  return typeof id === "string" || Number.isInteger(id);
}
var RawJson = class {
  text;
  constructor(text) {
    this.text = text;
  }
};
var MCP_CANCELLATION = { method: "notifications/cancelled", idKey: "requestId" };
function encodeError(id, error) {
  return JSON.stringify({ jsonrpc: "2.0", id, error });
}
function encodeCall(id, method, params) {
  return JSON.stringify({ jsonrpc: "2.0", id, method, params });
}
function encodeResultOrError(id, result) {
  try {
    const text = result instanceof RawJson ? result.text : JSON.stringify(result === void 0 ? {} : result);
    return `{"jsonrpc":"2.0","id":${JSON.stringify(id)},"result":${text}}`;
  } catch (error) {
    return encodeError(id, { code: import_chunk_57G2423H.INTERNAL_ERROR, message: `The result has no JSON form: ${(0, import_chunk_HGA3LSQY.messageOf)(error)}` });
  }
}
function encodeThrown(id, error) {
  const { code, message, data } = (0, import_chunk_57G2423H.toWireError)(error);
  try {
    return encodeError(id, { code, message, data });
  } catch {
    return encodeError(id, { code, message });
  }
}
function envelopeFault(message) {
  if (!(0, import_chunk_HGA3LSQY.isFields)(message)) return "a message must be a JSON object";
  if (message.jsonrpc !== "2.0") return '"jsonrpc" must be "2.0"';
  if (typeof message.method !== "string") return '"method" must be a string';
  return isRequestId(message.id) ? '"params" must be an object' : '"id" must be a string or an integer';
}
function requireExact({ arguments: given, input, inputResponses }, text) {
  const rounded = (0, import_chunk_HGA3LSQY.roundedInteger)(text, { arguments: given, input, inputResponses });
  if (rounded) throw (0, import_chunk_57G2423H.invalidParams)(`${rounded} Send it as a string.`);
}
function exactResult(result, text) {
  const { structuredContent, content, result: inner } = (0, import_chunk_HGA3LSQY.isFields)(result) ? result : {};
  const rounded = (0, import_chunk_HGA3LSQY.roundedInteger)(text, { structuredContent, content, result: inner });
  if (!rounded) return result;
  const message = `The request was carried out, but in its result ${rounded}`;
  if (!Array.isArray(content)) return Promise.reject(new import_chunk_57G2423H.RpcError(import_chunk_57G2423H.INTERNAL_ERROR, message));
  return { content: [{ type: "text", text: message }, ...content.filter((it) => it?.type === "text")], isError: true };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  MCP_CANCELLATION,
  RawJson,
  encodeCall,
  encodeError,
  encodeResultOrError,
  encodeThrown,
  envelopeFault,
  exactResult,
  isRequestId,
  requireExact
});
