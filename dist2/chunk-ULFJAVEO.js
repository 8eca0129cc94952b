import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  INVALID_PARAMS,
  METHOD_NOT_FOUND,
  RpcError,
  isRpcError
} from "./chunk-57G2423H.js";
import {
  CAPABILITY_DENIED
} from "./chunk-B46XDYIF.js";
import {
  init_always_loaded,
  init_json,
  isFields
} from "./chunk-HGA3LSQY.js";

// packages/runtime/src/compozy/wire.ts
init_always_loaded();
init_json();
var COMPOZY_CANCELLATION = { method: "$/cancelRequest", idKey: "id" };
function badParams(error, more) {
  return new RpcError(INVALID_PARAMS, "Invalid params", { error, ...more });
}
function capabilityDenied(method, granted) {
  return new RpcError(CAPABILITY_DENIED, "Capability denied", { method, required: [method], granted });
}
function noSuchMethod(method) {
  return new RpcError(METHOD_NOT_FOUND, "Method not found", { method });
}
function explained(method, error) {
  if (!isRpcError(error)) return error;
  const cause = isFields(error.data) && typeof error.data.error === "string" ? `: ${error.data.error}` : "";
  return new RpcError(error.code, `${method} failed. ${error.message}${cause}`, error.data);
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

export {
  COMPOZY_CANCELLATION,
  badParams,
  capabilityDenied,
  noSuchMethod,
  explained,
  wireResultOf
};
