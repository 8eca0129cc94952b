import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  TenonError,
  init_always_loaded,
  init_error,
  init_json,
  isFields
} from "./chunk-HGA3LSQY.js";

// packages/runtime/src/values/content.ts
init_always_loaded();
init_error();
init_json();
var STRING_MEMBERS = /* @__PURE__ */ new Map([
  ["text", ["text"]],
  ["image", ["data", "mimeType"]],
  ["audio", ["data", "mimeType"]],
  ["resource_link", ["uri", "name"]]
]);
function isContent(value) {
  return isFields(value) && value["~content"] === true;
}
function textBlock(text) {
  return { type: "text", text };
}
function checkedBlock(given, place) {
  const needs = (what) => {
    throw new TenonError("invalid_content", `${place} needs ${what}.`);
  };
  const fields = isFields(given) ? given : {};
  const block = given;
  if (fields.type === "resource") {
    const resource = isFields(fields.resource) ? fields.resource : {};
    const { uri, text, blob } = resource;
    if (typeof uri !== "string" || typeof (text ?? blob) !== "string") {
      needs('a "resource" with a "uri" and a "text" or a "blob"');
    }
    if (typeof blob !== "string") return block;
    return { ...block, resource: { ...resource, blob: bytesOf(blob, needs).toString("base64") } };
  }
  const members = STRING_MEMBERS.get(fields.type) ?? needs('a "type" of text, image, audio, resource or resource_link');
  for (const name of members) if (typeof fields[name] !== "string") needs(`a string "${name}"`);
  return block.type === "image" || block.type === "audio" ? { ...block, ...mediaOf(block, needs) } : block;
}
var DATA_URL = /^\s*data:([^,;]*)[^,]*;base64,/i;
var IMAGES = { png: /^89504e47/, jpeg: /^ffd8ff/, gif: /^47494638/, webp: /^52494646.{8}57454250/ };
var TELLING_BYTES = 4;
function mediaOf({ type, data, mimeType }, needs) {
  const bytes = bytesOf(data, needs);
  if (bytes.length === 0) needs(`the ${type} itself, but its data is empty`);
  const stated = DATA_URL.exec(data)?.[1] || mimeType;
  const start = bytes.toString("hex", 0, 12);
  const kind = type === "image" && Object.entries(IMAGES).find(([, signature]) => signature.test(start))?.[0];
  if (!kind && !stated.toLowerCase().startsWith(`${type}/`)) needs(`a "mimeType" of ${type}/\u2026, not "${stated}"`);
  if (!kind && /^image\/(png|jpe?g|gif|webp)\b/i.test(stated) && bytes.length >= TELLING_BYTES) {
    needs(`the bytes of an ${stated}, but its data starts with ${JSON.stringify(bytes.toString("latin1", 0, 16))}`);
  }
  return { data: bytes.toString("base64"), mimeType: kind ? `image/${kind}` : stated };
}
function bytesOf(data, needs) {
  const base64 = data.replace(DATA_URL, "");
  if (!/[^\w+/=\r\n-]|=\s*[^=\s]/.test(base64.trim())) return Buffer.from(base64, "base64");
  return needs("bytes or base64 text as its data, not a path, an address or other text");
}

export {
  isContent,
  textBlock,
  checkedBlock
};
