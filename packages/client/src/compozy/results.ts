import { TOOL_FAILED } from "@tenon/contract/compozy/wire";
import type { ContentBlock, ToolResult } from "@tenon/contract/content";
import { type Fields, isFields } from "@tenon/contract/json";
import { fieldsIn, textIn, textsIn } from "@tenon/contract/loose";
import { isRpcError, RpcError } from "@tenon/runtime/rpc/error";

/** Compozy's ToolResult in MCP's shape. */
export function fromCompozyResult(reply: unknown): ToolResult {
  const { content, structured, artifacts, preview } = fieldsIn(fieldsIn(reply)?.result) ?? {};
  const blocks = objectsIn(content).map(blockOf);
  const hasStructure = structured !== undefined && structured !== null;
  // Some hosts show the model only the text.
  const standIn = hasStructure ? JSON.stringify(structured) : textIn(preview);
  if (blocks.length === 0 && standIn) blocks.push({ type: "text", text: standIn });
  blocks.push(...objectsIn(artifacts).map(linkOf));
  return hasStructure ? { content: blocks, structuredContent: structured } : { content: blocks };
}

/** Compozy has no error flag: a tool that failed is a JSON-RPC error. Any other error is thrown again. */
export function failedResultOf(error: unknown): ToolResult {
  if (!isRpcError(error) || (error.code !== TOOL_FAILED && !textIn(fieldsIn(error.data)?.code))) throw error;
  return { content: [{ type: "text", text: detailOf(error) ?? error.message }], isError: true };
}

/** Compozy's messages are fixed phrases, with the cause in `data`. */
export function explain(error: unknown): never {
  if (!isRpcError(error)) throw error;
  const detail = detailOf(error);
  throw detail ? new RpcError(error.code, `${error.message}: ${detail}`, error.data) : error;
}

function detailOf({ data }: RpcError): string | undefined {
  const { error, message, required, method } = fieldsIn(data) ?? {};
  const lacking = textsIn(required).join(", ");
  return textIn(error) ?? textIn(message) ?? (lacking ? `it needs ${lacking}` : textIn(method));
}

function blockOf({ type, text, data, mime_type }: Fields): ContentBlock {
  if ((type === "image" || type === "audio") && typeof data === "string" && typeof mime_type === "string") {
    return { type, data, mimeType: mime_type };
  }
  return { type: "text", text: textIn(text) ?? (data === undefined ? "" : JSON.stringify(data)) };
}

function linkOf({ uri, name, mime_type }: Fields): ContentBlock {
  return { type: "resource_link", uri: String(uri), name: textIn(name) ?? String(uri), mimeType: textIn(mime_type) };
}

function objectsIn(list: unknown): Fields[] {
  return Array.isArray(list) ? list.filter(isFields) : [];
}
