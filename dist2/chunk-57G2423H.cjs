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
  ChangeFeed: () => ChangeFeed,
  INTERNAL_ERROR: () => INTERNAL_ERROR,
  INVALID_PARAMS: () => INVALID_PARAMS,
  INVALID_REQUEST: () => INVALID_REQUEST,
  METHOD_NOT_FOUND: () => METHOD_NOT_FOUND,
  PARSE_ERROR: () => PARSE_ERROR,
  RpcError: () => RpcError,
  answerOf: () => answerOf,
  askClient: () => askClient,
  fromWireError: () => fromWireError,
  inability: () => inability,
  invalidParams: () => invalidParams,
  isRpcError: () => isRpcError,
  listRoots: () => listRoots,
  methodNotFound: () => methodNotFound,
  questionForm: () => questionForm,
  toWireError: () => toWireError
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
(0, import_chunk_HGA3LSQY.init_json)();
var DEEDS = {
  "elicitation/create": "ask the user for input",
  "sampling/createMessage": "sample a model",
  "roots/list": "list its roots"
};
function inability(method) {
  return `This host cannot ${DEEDS[method]}: it does not offer MCP's ${method.split("/")[0]}.`;
}
async function listRoots(channel, options) {
  const { roots } = await askClient(channel, "roots/list", {}, options);
  return Array.isArray(roots) ? roots.filter((root) => (0, import_chunk_HGA3LSQY.isFields)(root) && typeof root.uri === "string") : [];
}
function askClient(channel, method, params, options) {
  if (!channel.request) throw new import_chunk_HGA3LSQY.TenonError("unsupported_by_host", inability(method));
  return channel.request(method, params, options);
}
function questionForm({ question, choices }) {
  const answer = { type: "string", title: "Answer", enum: choices?.length ? choices : void 0 };
  return { message: question, requestedSchema: { type: "object", properties: { answer }, required: ["answer"] } };
}
function answerOf({ choices = [] }, { action, content }) {
  if (action !== "accept" || typeof content?.answer !== "string") return { choice: null, text: "", fallback: true };
  const choice = choices.indexOf(content.answer);
  return choice < 0 ? { choice: null, text: content.answer, fallback: false } : { choice, text: "", fallback: false };
}
var ChangeFeed = class {
  #listeners = /* @__PURE__ */ new Set();
  emit(change) {
    for (const listener of this.#listeners) listener(change);
  }
  /** Returns the way to stop. */
  listen(listener) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }
};
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
(0, import_chunk_HGA3LSQY.init_json)();
var PARSE_ERROR = -32700;
var INVALID_REQUEST = -32600;
var METHOD_NOT_FOUND = -32601;
var INVALID_PARAMS = -32602;
var INTERNAL_ERROR = -32603;
var RpcError = class extends Error {
  name = "RpcError";
  code;
  data;
  constructor(code, message, data) {
    super(message);
    this.code = code;
    this.data = data;
  }
};
function isRpcError(error) {
  return error instanceof Error && error.name === "RpcError";
}
function methodNotFound(method) {
  return new RpcError(METHOD_NOT_FOUND, `Method not found: ${method}`, { method });
}
function invalidParams(message, data) {
  return new RpcError(INVALID_PARAMS, message, data);
}
function toWireError(error) {
  if (isRpcError(error)) return { code: error.code, message: error.message, data: error.data };
  return { code: INTERNAL_ERROR, message: (0, import_chunk_HGA3LSQY.messageOf)(error) };
}
function fromWireError(error) {
  const { code, message, data } = (0, import_chunk_HGA3LSQY.isFields)(error) ? error : { message: String(error) };
  return new RpcError(
    typeof code === "number" ? code : INTERNAL_ERROR,
    typeof message === "string" ? message : "The other side sent an error with no message.",
    data
  );
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  ChangeFeed,
  INTERNAL_ERROR,
  INVALID_PARAMS,
  INVALID_REQUEST,
  METHOD_NOT_FOUND,
  PARSE_ERROR,
  RpcError,
  answerOf,
  askClient,
  fromWireError,
  inability,
  invalidParams,
  isRpcError,
  listRoots,
  methodNotFound,
  questionForm,
  toWireError
});
