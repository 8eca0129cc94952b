import type { ContentBlock, ToolResult } from "@tenon/contract/content";
import type { Fields } from "@tenon/contract/json";

/** A result in Compozy's shape. The host fills in the size and the duration. */
export function wireResultOf({ content, structuredContent }: ToolResult): Fields {
  const links = content.filter((block) => block.type === "resource_link");
  const artifacts = links.map(({ uri, name, mimeType }) => ({ uri, name, mime_type: mimeType }));
  return {
    content: content.flatMap(partsOf),
    structured: structuredContent,
    artifacts: artifacts.length > 0 ? artifacts : undefined,
    truncated: false,
    bytes: 0,
    duration_ms: 0,
  };
}

function partsOf(block: ContentBlock): Fields[] {
  if (block.type === "resource_link") return [];
  if (block.type === "text") return [{ type: "text", text: block.text }];
  if (block.type !== "resource") return [{ type: block.type, data: block.data, mime_type: block.mimeType }];
  const { resource } = block;
  const body = "text" in resource ? { type: "text", text: resource.text } : { type: "resource", data: resource.blob };
  return [{ ...body, mime_type: resource.mimeType, metadata: { uri: resource.uri } }];
}
