// Claude Code's hook protocol, which four other hosts follow with small changes.
import type { HookName, HookOutcome } from "@tenon/contract/hooks";
import type { Fields } from "@tenon/contract/json";
import type { HostEvents, Reading } from "./dialect.ts";

export const commonEvents: HostEvents = {
  beforeTool: "PreToolUse",
  afterTool: "PostToolUse",
  promptSubmit: "UserPromptSubmit",
  sessionStart: "SessionStart",
  stop: "Stop",
};

export function readCommon(payload: Fields): Reading {
  return {
    sessionId: payload.session_id,
    cwd: payload.cwd,
    tool: payload.tool_name,
    input: payload.tool_input,
    result: payload.tool_response,
    prompt: payload.prompt,
    source: payload.source,
    lastMessage: payload.last_assistant_message,
    continued: payload.stop_hook_active,
  };
}

export function replyCommon(name: HookName, outcome: HookOutcome): object {
  const event = commonEvents[name];
  if (name === "beforeTool" && outcome.deny) {
    return specific(event, { permissionDecision: "deny", permissionDecisionReason: outcome.deny });
  }
  const reason = outcome.deny ?? outcome.continue;
  if (reason) return { decision: "block", reason };
  if (outcome.input) return specific(event, { updatedInput: outcome.input });
  return outcome.context ? specific(event, { additionalContext: outcome.context }) : {};
}

export function specific(hookEventName: string | undefined, members: Fields): object {
  return { hookSpecificOutput: { hookEventName, ...members } };
}
