import type { ToolResult } from "@tenon/contract/content";
import { isFields } from "@tenon/contract/json";
import { fieldsIn } from "@tenon/contract/loose";
import { isRpcError } from "@tenon/runtime/rpc/error";
import type { Health } from "../connection.ts";

/** Leaves out what belongs to one revision's framing, such as `resultType`. */
export function toolResultOf(reply: unknown): ToolResult {
  const { content, structuredContent, isError, _meta } = fieldsIn(reply) ?? {};
  const result: ToolResult = { content: Array.isArray(content) ? content : [] };
  if (structuredContent !== undefined) result.structuredContent = structuredContent;
  if (isError === true) result.isError = true;
  if (isFields(_meta)) {
    const { "io.modelcontextprotocol/serverInfo": _, ...own } = _meta;
    if (Object.keys(own).length > 0) result._meta = own;
  }
  return result;
}

/** Plain MCP has no health check. A server that answers a probe is alive, even if its answer is a refusal. */
export async function healthyIfAnswered(probe: Promise<unknown>): Promise<Health> {
  await probe.catch((error) => {
    if (!isRpcError(error)) throw error;
  });
  return { healthy: true };
}
