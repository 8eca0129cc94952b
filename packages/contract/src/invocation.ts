import type { ToolResult } from "./content.ts";
import type { Invocation } from "./status.ts";

/** A call that succeeded, in the shape that Compozy's `tool invoke` gives. */
export function invocationOf(
  id: string,
  { content, structuredContent: structured }: ToolResult,
  durationMs: number,
): Invocation {
  const measured = { truncated: false, duration_ms: Math.round(durationMs) };
  const bytes = new TextEncoder().encode(JSON.stringify({ content, structured })).length;
  return {
    tool_id: id,
    status: "completed",
    result: { content, structured, bytes, ...measured },
    ...measured,
    events: [],
  };
}
