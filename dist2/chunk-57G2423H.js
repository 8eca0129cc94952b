import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  TenonError,
  init_always_loaded,
  init_error,
  init_json,
  isFields,
  messageOf
} from "./chunk-HGA3LSQY.js";

// packages/runtime/src/context/channel.ts
init_always_loaded();
init_error();
init_json();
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
  return Array.isArray(roots) ? roots.filter((root) => isFields(root) && typeof root.uri === "string") : [];
}
function askClient(channel, method, params, options) {
  if (!channel.request) throw new TenonError("unsupported_by_host", inability(method));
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

// packages/runtime/src/rpc/error.ts
init_always_loaded();
init_error();
init_json();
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
  return { code: INTERNAL_ERROR, message: messageOf(error) };
}
function fromWireError(error) {
  const { code, message, data } = isFields(error) ? error : { message: String(error) };
  return new RpcError(
    typeof code === "number" ? code : INTERNAL_ERROR,
    typeof message === "string" ? message : "The other side sent an error with no message.",
    data
  );
}

export {
  PARSE_ERROR,
  INVALID_REQUEST,
  METHOD_NOT_FOUND,
  INVALID_PARAMS,
  INTERNAL_ERROR,
  RpcError,
  isRpcError,
  methodNotFound,
  invalidParams,
  toWireError,
  fromWireError,
  inability,
  listRoots,
  askClient,
  questionForm,
  answerOf,
  ChangeFeed
};
