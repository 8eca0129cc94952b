import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  INTERNAL_ERROR,
  RpcError,
  invalidParams,
  toWireError
} from "./chunk-57G2423H.js";
import {
  init_always_loaded,
  init_error,
  init_json,
  isFields,
  messageOf,
  roundedInteger
} from "./chunk-HGA3LSQY.js";

// packages/runtime/src/rpc/message.ts
init_always_loaded();
init_error();
init_json();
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
    return encodeError(id, { code: INTERNAL_ERROR, message: `The result has no JSON form: ${messageOf(error)}` });
  }
}
function encodeThrown(id, error) {
  const { code, message, data } = toWireError(error);
  try {
    return encodeError(id, { code, message, data });
  } catch {
    return encodeError(id, { code, message });
  }
}
function envelopeFault(message) {
  if (!isFields(message)) return "a message must be a JSON object";
  if (message.jsonrpc !== "2.0") return '"jsonrpc" must be "2.0"';
  if (typeof message.method !== "string") return '"method" must be a string';
  return isRequestId(message.id) ? '"params" must be an object' : '"id" must be a string or an integer';
}
function requireExact({ arguments: given, input, inputResponses }, text) {
  const rounded = roundedInteger(text, { arguments: given, input, inputResponses });
  if (rounded) throw invalidParams(`${rounded} Send it as a string.`);
}
function exactResult(result, text) {
  const { structuredContent, content, result: inner } = isFields(result) ? result : {};
  const rounded = roundedInteger(text, { structuredContent, content, result: inner });
  if (!rounded) return result;
  const message = `The request was carried out, but in its result ${rounded}`;
  if (!Array.isArray(content)) return Promise.reject(new RpcError(INTERNAL_ERROR, message));
  return { content: [{ type: "text", text: message }, ...content.filter((it) => it?.type === "text")], isError: true };
}

export {
  isRequestId,
  RawJson,
  MCP_CANCELLATION,
  encodeError,
  encodeCall,
  encodeResultOrError,
  encodeThrown,
  envelopeFault,
  requireExact,
  exactResult
};
