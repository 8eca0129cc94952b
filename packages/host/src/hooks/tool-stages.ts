import { type ToolResult, textOf } from "@tenon/contract/content";
import { fromFailure, messageOf, TenonError, toFailure } from "@tenon/contract/error";
import { type Fields, isFields } from "@tenon/contract/json";
import type { Middleware, ToolCall } from "../catalog/tools.ts";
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
  /** What the hooks made of the outcome, if they changed it. */
  async function after(text: string, isError: boolean): Promise<HookToolResult | undefined> {
    const { params } = await run("after_tool", {
      arguments: approved,
      result: { for_llm: text, is_error: isError, silent: false, async: false },
      duration: Math.round((performance.now() - startedAt) * 1e6),
    });
    const final = toolResultIn(params.result as Fields);
    return final.for_llm === text && final.is_error === isError ? undefined : final;
  }

  let result: ToolResult;
  try {
    result = await next(approved);
  } catch (error) {
    // Nobody waits for the outcome of a cancelled call.
    const final = caller.signal?.aborted ? undefined : await after(messageOf(error), true);
    if (!final) throw error;
    if (final.is_error) throw fromFailure({ ...toFailure(error), message: final.for_llm });
    return fromHook(final);
  }
  const final = await after(
    textOf(result) || (JSON.stringify(result.structuredContent) ?? ""),
    result.isError === true,
  );
  if (!final) return result;
  // The structured part goes with the old text, or it would carry what a hook meant to remove.
  const media = result.content.filter(({ type }) => type === "image" || type === "audio");
  return { ...fromHook(final), content: [...fromHook(final).content, ...media] };
}

function unlessRefused(id: string, outcome: Interception<Fields>): Interception<Fields> {
  const { action, reason, hooks } = outcome;
  if (action === "continue" || action === "respond") return outcome;
  const hook = hooks.at(-1)?.hook;
  const denies = action === "deny_tool";
  const message = `The hook ${hook} ${denies ? "denied" : "ended the turn at"} ${id}${reason ? `: ${reason}` : "."}`;
  throw new TenonError(denies ? "tool_denied" : "turn_aborted", message, {
    details: { tool_id: id, hook, action, reason },
  });
}

function fromHook({ for_llm, is_error }: HookToolResult): ToolResult {
  return { content: [{ type: "text", text: for_llm }], ...(is_error && { isError: true }) };
}
