import { randomUUID } from "node:crypto";
import { toolResultOf } from "@tenon/client/compozy/results";
import { type ToolResult, textOf } from "@tenon/contract/content";
import { codeOf, fromFailure, messageOf, TenonError, toFailure } from "@tenon/contract/error";
import { type Fields, isFields } from "@tenon/contract/json";
import { wireResultOf } from "@tenon/runtime/compozy/wire";
import type { Middleware, ToolCall } from "../../catalog/tools.ts";
import type { Params } from "../host-api/params.ts";
import type { Dispatched, HookDispatcher } from "./dispatch.ts";

const RESULT_PATCH = ["deny", "deny_reason", "title", "tool_result", "error"];

/** Runs `tool.pre_call` before every call, and `tool.post_call` or `tool.post_error` after it. */
export function toolHooks(dispatcher: HookDispatcher): Middleware {
  return (call, next) => {
    const isHooked = dispatcher.hooksIn(call.caller.workspace).some(({ hook }) => hook.event.startsWith("tool."));
    return isHooked ? callWithHooks(dispatcher, call, next) : next(call.input);
  };
}

async function callWithHooks(
  dispatcher: HookDispatcher,
  call: ToolCall,
  next: (input: Fields) => Promise<ToolResult>,
): Promise<ToolResult> {
  const { workspace, signal } = call.caller;
  const subject = subjectOf(call);
  const fire = (event: string, more: Fields, changesOf: (patch: Params) => Fields): Promise<Dispatched> => {
    const payload = { event, timestamp: new Date().toISOString(), ...subject, ...more };
    return dispatcher.dispatch({ payload, changesOf, workspace, signal });
  };

  const before = await fire("tool.pre_call", { tool_input: call.input }, (patch) => inputChanges(patch, call.tool.id));
  if (before.denial) {
    const fix = "`tenon resource list --kind hook` shows the hooks that are live.";
    throw new TenonError("tool_denied", before.denial, { fix, details: { tool_id: call.tool.id } });
  }
  const tool_input = before.payload.tool_input as Fields;
  const afterError = async (error: string): Promise<string> => {
    const { payload } = await fire("tool.post_error", { tool_input, error }, errorChanges);
    return String(payload.error);
  };

  const result = await next(tool_input).catch(async (error: unknown) => {
    if (codeOf(error) === "tool_canceled") throw error;
    throw fromFailure({ ...toFailure(error), message: await afterError(messageOf(error)) });
  });
  if (result.isError) {
    const text = await afterError(textOf(result));
    return text === textOf(result) ? result : { content: [{ type: "text", text }], isError: true };
  }
  const tool_result = wireResultOf(result);
  const { payload } = await fire("tool.post_call", { tool_input, tool_result }, resultChanges);
  return payload.tool_result === tool_result ? result : patchedResult(payload.tool_result);
}

function subjectOf({ tool, caller }: ToolCall): Fields {
  const now = new Date().toISOString();
  return {
    session_id: caller.sessionId,
    agent_name: caller.agent,
    workspace_id: caller.workspace,
    workspace: caller.workspace,
    created_at: now,
    updated_at: now,
    tool_call_id: randomUUID(),
    tool_id: tool.id,
    read_only: tool.readOnly ?? false,
  };
}

function inputChanges(patch: Params, toolId: string): Fields {
  patch.only("deny", "deny_reason", "tool_id", "read_only", "tool_input");
  if ((patch.text("tool_id") ?? toolId) !== toolId)
    throw patch.refuse("tool_id", "cannot send the call to another tool");
  return stated({ read_only: patch.flag("read_only"), tool_input: patch.object("tool_input")?.fields });
}

function resultChanges(patch: Params): Fields {
  return stated({ title: patch.only(...RESULT_PATCH).text("title"), tool_result: patch.fields.tool_result });
}

function errorChanges(patch: Params): Fields {
  return stated({ title: patch.only(...RESULT_PATCH).text("title"), error: patch.text("error") });
}

function stated(changes: Fields): Fields {
  return Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined && value !== null));
}

/** A hook may give text, a result in the shape that it was shown, or any other JSON. */
function patchedResult(value: unknown): ToolResult {
  if (typeof value === "string") return { content: [{ type: "text", text: value }] };
  const isResult = isFields(value) && (Array.isArray(value.content) || "structured" in value);
  return toolResultOf({ result: isResult ? value : { structured: value } });
}
