import { CAPABILITY_DENIED } from "@tenon/contract/compozy/wire";
import type { ContentBlock, ToolResult } from "@tenon/contract/content";
import { type Fields, isFields } from "@tenon/contract/json";
import { INVALID_PARAMS, isRpcError, METHOD_NOT_FOUND, RpcError } from "../rpc/error.ts";
import type { Cancellation } from "../rpc/message.ts";

export const COMPOZY_CANCELLATION: Cancellation = { method: "$/cancelRequest", idKey: "id" };

/** Compozy's errors have a fixed message, and say why in `data.error`. */
export function badParams(error: string, more?: Fields): RpcError {
  return new RpcError(INVALID_PARAMS, "Invalid params", { error, ...more });
}

export function capabilityDenied(method: string, granted: readonly string[]): RpcError {
  return new RpcError(CAPABILITY_DENIED, "Capability denied", { method, required: [method], granted });
}

export function noSuchMethod(method: string): RpcError {
  return new RpcError(METHOD_NOT_FOUND, "Method not found", { method });
}

/** The wire's message is only a class, such as "Unavailable"; the cause is in its data. */
export function explained(method: string, error: unknown): unknown {
  if (!isRpcError(error)) return error;
  const cause = isFields(error.data) && typeof error.data.error === "string" ? `: ${error.data.error}` : "";
  return new RpcError(error.code, `${method} failed. ${error.message}${cause}`, error.data);
}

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
