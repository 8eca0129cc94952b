import type { ToolDescription } from "@tenon/contract/description";
import { type Fields, isFields } from "@tenon/contract/json";
import { fieldsIn, flagIn, textIn } from "@tenon/contract/loose";
import type { Session } from "../connection.ts";

const MAX_PAGES = 1000;

/** Every page of one of MCP's lists. `key` is the member that holds the entries. */
export async function listAll(
  request: Session["request"],
  method: string,
  key: string,
  signal?: AbortSignal,
): Promise<Fields[]> {
  let entries: unknown[] = [];
  let cursor: unknown;
  for (let page = 0; page < MAX_PAGES; page++) {
    const result = await request(method, cursor ? { cursor } : {}, signal);
    // Go encodes an empty list as null.
    const listed = isFields(result) ? (result[key] ?? []) : undefined;
    if (!isFields(result) || !Array.isArray(listed)) throw new Error(`its answer to ${method} has no "${key}" list`);
    entries = entries.concat(listed);
    cursor = result.nextCursor;
    if (!cursor) return entries.filter(isFields);
  }
  throw new Error(`its answer to ${method} has more than ${MAX_PAGES} pages`);
}

export async function listTools(request: Session["request"]): Promise<ToolDescription[]> {
  const entries = await listAll(request, "tools/list", "tools");
  return entries.filter((entry) => typeof entry.name === "string").map(toolOf);
}

function toolOf(entry: Fields): ToolDescription {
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
