import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  init_always_loaded,
  init_json,
  isFields
} from "./chunk-HGA3LSQY.js";

// packages/runtime/src/mcp/listing.ts
init_always_loaded();
init_json();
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
  const wraps = data !== void 0 && (!isFields(data) || (listed()?.outputSchema?.type ?? "object") !== "object");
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

export {
  listedTool,
  legacyResult,
  legacyBlock
};
