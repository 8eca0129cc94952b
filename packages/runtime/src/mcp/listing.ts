import type { ContentBlock, ToolResult } from "@tenon/contract/content";
import type { ToolDescription } from "@tenon/contract/description";
import { isFields, type JsonSchema } from "@tenon/contract/json";
import type { Era } from "./revisions.ts";

/** A tool as `tools/list` shows it. */
export interface ListedTool extends Pick<ToolDescription, "name" | "title" | "description" | "icons" | "_meta"> {
  inputSchema: JsonSchema;
  outputSchema?: JsonSchema;
  annotations?: Record<string, string | boolean | undefined>;
}

export function listedTool(tool: ToolDescription, era: Era): ListedTool {
  const { name, title, description, inputSchema, outputSchema, icons, _meta } = tool;
  const annotations = {
    title,
    readOnlyHint: tool.readOnly,
    destructiveHint: tool.destructive,
    idempotentHint: tool.idempotent,
    openWorldHint: tool.openWorld,
  };
  return {
    name,
    title,
    description,
    inputSchema,
    outputSchema: outputSchema && era === "legacy" ? objectSchema(outputSchema) : outputSchema,
    annotations: Object.values(annotations).some((hint) => hint !== undefined) ? annotations : undefined,
    icons,
    _meta,
  };
}

/** Before 2026-07-28 structured output had to be an object, so anything else goes under `result`. */
function objectSchema(schema: JsonSchema): JsonSchema {
  if (schema.type === "object") return schema;
  const moved = JSON.stringify(schema).replaceAll('"$ref":"#', '"$ref":"#/properties/result');
  return { type: "object", properties: { result: JSON.parse(moved) }, required: ["result"] };
}

/** A result in the form that a client of an older revision can read. */
export function legacyResult(result: ToolResult, revision: string, listed: () => ListedTool | undefined): ToolResult {
  const data = result.structuredContent;
  const wraps = data !== undefined && (!isFields(data) || (listed()?.outputSchema?.type ?? "object") !== "object");
  const wrapped = wraps ? { ...result, structuredContent: { result: data } } : result;
  if (revision >= "2025-06-18") return wrapped;
  return { ...wrapped, content: result.content.map((block) => legacyBlock(block, revision)) };
}

/** A client refuses a block whose type is newer than its revision, so that one becomes text. */
export function legacyBlock(block: ContentBlock, revision: string): ContentBlock {
  if (block.type === "resource_link" && revision < "2025-06-18") {
    return { type: "text", text: [`${block.name}: ${block.uri}`, block.description].filter(Boolean).join("\n") };
  }
  if (block.type === "audio" && revision < "2025-03-26") {
    return { type: "text", text: `[${block.mimeType} audio, which this client cannot receive]` };
  }
  return block;
}
