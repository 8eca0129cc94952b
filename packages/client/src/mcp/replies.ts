import { isDeepStrictEqual } from "node:util";
import type { ToolResult } from "@tenon/contract/content";
import type { ToolDescription } from "@tenon/contract/description";
import { type Fields, isFields } from "@tenon/contract/json";
import { fieldsIn, flagIn, textIn } from "@tenon/contract/loose";
import { isRpcError } from "@tenon/runtime/rpc/error";
import type { Health, Session } from "../connection.ts";

const MAX_PAGES = 1000;

/**
 * Every page of a list. `key` is the member that holds the entries. 2026-07-28 says that an empty cursor is a cursor
 * like any other; before it, servers that cannot leave a member out end their lists with one.
 */
export async function listAll(
  request: Session["request"],
  method: string,
  key: string,
  followsEmptyCursor = false,
): Promise<Fields[]> {
  const pages: unknown[][] = [];
  let cursor: unknown;
  while (pages.length < MAX_PAGES) {
    const result = await request(method, { cursor });
    // Go encodes an empty list as null.
    const listed = isFields(result) ? (result[key] ?? []) : undefined;
    if (!isFields(result) || !Array.isArray(listed)) throw new Error(`its answer to ${method} has no "${key}" list`);
    // A server that meant "no more" by it starts again from the top.
    const isRepeat = cursor === "" && isDeepStrictEqual(listed, pages[0]);
    if (!isRepeat) pages.push(listed);
    cursor = result.nextCursor;
    if (isRepeat || !(cursor || (cursor === "" && followsEmptyCursor))) return pages.flat().filter(isFields);
  }
  throw new Error(`its answer to ${method} has more than ${MAX_PAGES} pages`);
}

export function toolOf(entry: Fields): ToolDescription {
  const hints = isFields(entry.annotations) ? entry.annotations : {};
  return {
    name: String(entry.name),
    title: textIn(entry.title) ?? textIn(hints.title),
    description: textIn(entry.description),
    icons: Array.isArray(entry.icons) ? entry.icons : undefined,
    inputSchema: { type: "object", ...fieldsIn(entry.inputSchema) },
    outputSchema: fieldsIn(entry.outputSchema),
    readOnly: flagIn(hints.readOnlyHint),
    destructive: flagIn(hints.destructiveHint),
    idempotent: flagIn(hints.idempotentHint),
    openWorld: flagIn(hints.openWorldHint),
    _meta: fieldsIn(entry._meta),
  };
}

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
