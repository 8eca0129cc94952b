import { type ToolResult, textOf } from "@tenon/contract/content";
import { TenonError } from "@tenon/contract/error";
import { type Fields, isFields } from "@tenon/contract/json";
import type { Middleware, ToolCall } from "../tools/tools.ts";
import { toolResultIn } from "./chain.ts";
import type { Hooks } from "./hooks.ts";
import type { HookToolResult, Interception, Stage } from "./stages.ts";

/** `before_tool`, `approve_tool`, the tool, then `after_tool`, around every call that the host makes. */
export function toolStages(hooks: Hooks): Middleware {
  return (call, next) => (hooks.isIdle ? next(call.input) : around(hooks, call, next));
}

async function around(
  hooks: Hooks,
  { tool, input, caller }: ToolCall,
  next: (input: Fields) => Promise<ToolResult>,
): Promise<ToolResult> {
  const run = async (stage: Stage, params: Fields): Promise<Interception<Fields>> =>
    unlessRefused(tool.id, await hooks.intercept(stage, { tool: tool.id, ...params }, caller));

  const before = await run("before_tool", { arguments: input });
  if (before.result) return fromHook(before.result);
  if (before.params.tool !== tool.id) {
    const message = `A hook turned the call to ${tool.id} into one to ${before.params.tool}, which this host does not support.`;
    throw new TenonError("tool_denied", message, {
      fix: "Have the hook deny the call, and name the tool to use.",
      details: { tool_id: tool.id },
    });
  }
  const approved = isFields(before.params.arguments) ? before.params.arguments : {};
  await run("approve_tool", { arguments: approved });

  const startedAt = performance.now();
  const result = await next(approved);
  const duration = Math.round((performance.now() - startedAt) * 1e6);
  const shown = {
    for_llm: textOf(result) || (JSON.stringify(result.structuredContent) ?? ""),
    is_error: result.isError === true,
  };
  const after = await run("after_tool", {
    arguments: approved,
    result: { ...shown, silent: false, async: false },
    duration,
  });
  const final = toolResultIn(after.params.result as Fields);
  if (final.for_llm === shown.for_llm && final.is_error === shown.is_error) return result;
  // The structured part goes with the old text, or it would carry what a hook meant to remove.
  const media = result.content.filter(({ type }) => type === "image" || type === "audio");
  return { ...fromHook(final), content: [...fromHook(final).content, ...media] };
}

function unlessRefused(id: string, outcome: Interception<Fields>): Interception<Fields> {
  const { action, reason, hooks } = outcome;
  if (action === "continue" || action === "respond") return outcome;
  const hook = hooks.at(-1)?.hook;
  const [code, what] = action === "deny_tool" ? ["tool_denied", "denied"] : ["turn_aborted", "ended the turn at"];
  throw new TenonError(code, `The hook ${hook} ${what} ${id}${reason ? `: ${reason}` : "."}`, {
    details: { tool_id: id, hook, action, reason },
  });
}

function fromHook({ for_llm, is_error }: HookToolResult): ToolResult {
  return { content: [{ type: "text", text: for_llm }], ...(is_error && { isError: true }) };
}
