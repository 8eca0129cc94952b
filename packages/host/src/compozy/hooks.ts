import { fromCompozyResult } from "@tenon/client/compozy/results";
import { EVENT_HOOK_TIMEOUT_MS } from "@tenon/contract/compozy/events";
import { type ToolResult, textOf } from "@tenon/contract/content";
import type { EventHookDescription } from "@tenon/contract/description";
import { type Fields, isFields } from "@tenon/contract/json";
import { jsonIn } from "@tenon/contract/loose";
import type { PatchHook } from "@tenon/contract/package";
import { wireResultOf } from "@tenon/runtime/compozy/wire";
import type { Codec, Happening, HookAnswer, Point } from "../hooks/chain.ts";
import { causeOf } from "./host-api/errors.ts";
import { Params } from "./host-api/params.ts";

/** Those of Compozy's events that tenon's host has. */
const POINTS: Record<string, Point> = {
  "tool.pre_call": "beforeTool",
  "tool.post_call": "afterTool",
  "tool.post_error": "afterTool",
  "input.pre_submit": "promptSubmit",
  "session.post_create": "sessionStart",
  "turn.end": "stop",
};

/** The next hook is shown a result just as the one before gave it. */
const asPatched = new WeakMap<ToolResult, unknown>();

/** A hook on one of Compozy's events: a payload in and a patch out. */
export function eventCodec(hook: PatchHook): Codec {
  const { event, priority, mode, required = false, timeoutMs = EVENT_HOOK_TIMEOUT_MS } = hook;
  const point = Object.hasOwn(POINTS, event) ? POINTS[event] : undefined;
  return {
    points: point ? [point] : [],
    hears: (happening) =>
      Boolean(happening.result?.isError) === (event === "tool.post_error") &&
      matches(hook, payloadOf(event, happening)),
    priority,
    isAsync: mode === "async",
    timeoutMs: () => timeoutMs,
    failsClosed: () => required,
    async ask(happening, via) {
      const { stdout } = await via.oneShot(hook.run, payloadOf(event, happening));
      const patch = jsonIn(stdout.trim() || "{}");
      if (!isFields(patch) && patch !== null) throw new Error("It must print one JSON object, or nothing.");
      try {
        return mode === "async" ? {} : answerIn(new Params(patch ?? {}, "patch"), happening);
      } catch (error) {
        throw new Error(causeOf(error));
      }
    },
  };
}

function payloadOf(event: string, { moment, tool, hosted, input, result, prompt }: Happening): Fields {
  const now = new Date().toISOString();
  const { sessionId: session_id, agent: agent_name, turnId: turn_id, workspace } = moment;
  const call = tool && {
    tool_call_id: hosted?.callId,
    tool_id: tool,
    read_only: hosted?.readOnly ?? false,
    tool_input: input,
  };
  const outcome =
    result &&
    (result.isError ? { error: textOf(result) } : { tool_result: asPatched.get(result) ?? wireResultOf(result) });
  const session = {
    session_id,
    agent_name,
    turn_id,
    workspace_id: workspace,
    workspace,
    created_at: now,
    updated_at: now,
  };
  return { event, timestamp: now, ...session, ...call, ...outcome, message: prompt };
}

function answerIn(patch: Params, { point, tool, result }: Happening): HookAnswer {
  if (result) {
    patch.only("deny", "deny_reason", "title", "tool_result", "error").text("title");
    const replacement = (result.isError ? patch.text("error") : patch.fields.tool_result) ?? undefined;
    if (replacement === undefined) return {};
    const patched = { ...resultIn(replacement), ...(result.isError && { isError: true }) };
    asPatched.set(patched, replacement);
    return { changes: { result: patched } };
  }
  if (point !== "beforeTool" && point !== "promptSubmit") return {};
  // A denial stands even if the rest of its patch is wrong.
  if (patch.flag("deny")) return { deny: String(patch.fields.deny_reason ?? "") };
  if (!tool)
    return {
      context: patch
        .objects("context_blocks")
        .flatMap((block) => block.text("text") ?? [])
        .join("\n\n"),
    };
  patch.only("deny", "deny_reason", "tool_id", "read_only", "tool_input");
  if ((patch.text("tool_id") ?? tool) !== tool) throw patch.refuse("tool_id", "cannot send the call to another tool");
  return { input: patch.object("tool_input")?.fields };
}

/** A hook may give text, a result in the shape that it was shown, or any other JSON. */
function resultIn(value: unknown): ToolResult {
  if (typeof value === "string") return { content: [{ type: "text", text: value }] };
  const isResult = isFields(value) && (Array.isArray(value.content) || "structured" in value);
  return fromCompozyResult({ result: isResult ? value : { structured: value } });
}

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
