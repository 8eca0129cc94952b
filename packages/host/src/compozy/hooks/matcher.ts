import type { EventHookDescription } from "@tenon/contract/description";
import type { Fields } from "@tenon/contract/json";

/** Where a matcher's key differs from the payload's. */
const PAYLOAD_KEYS: Record<string, string> = { workspace_root: "workspace", tool_read_only: "read_only" };

export function matches({ matcher = {} }: EventHookDescription, payload: Fields): boolean {
  return Object.entries(matcher).every(([key, pattern]) => {
    const value = payload[PAYLOAD_KEYS[key] ?? key];
    return typeof pattern === "boolean" ? pattern === Boolean(value) : fitsGlob(pattern.trim(), String(value ?? ""));
  });
}

/** Go's path patterns: `*` and `?` stop at `/`, except that a lone `*` fits anything. A malformed one fits nothing. */
export function fitsGlob(pattern: string, value: string): boolean {
  if (pattern === "" || pattern === "*") return true;
  if (!/[*?[\]]/.test(pattern)) return pattern === value;
  const source = pattern.replace(/\\(.)|\[(?:\\.|[^\]])+\]|\*+|./gsu, (part, escaped?: string) => {
    if (part.startsWith("*")) return "[^/]*";
    if (part === "?") return "[^/]";
    if (part.startsWith("[")) return part;
    return `\\u{${(escaped ?? part).codePointAt(0)?.toString(16)}}`;
  });
  try {
    return new RegExp(`^${source}$`, "u").test(value);
  } catch {
    return false;
  }
}
