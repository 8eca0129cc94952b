import { readCommon } from "../../hooks/common-dialect.ts";
import type { HostEvents } from "../../hooks/dialect.ts";
import type { HookHost } from "../../hooks/event.ts";

const events: HostEvents = {
  beforeTool: "preToolUse",
  afterTool: "postToolUse",
  promptSubmit: "beforeSubmitPrompt",
  sessionStart: "sessionStart",
  stop: "stop",
};

export const cursorDialect: HookHost = {
  id: "cursor",
  title: "Cursor",
  target: "cursor",
  naming: { full: (_, tool) => tool, adds: "a prefix", matches: (shown, tool) => shown === `MCP:${tool}` },
  hooks: {
    events,
    toolPrefix: "MCP:",
    aliases: { beforeMCPExecution: "beforeTool", afterMCPExecution: "afterTool" },
    shellTools: ["Shell"],
    ignores: { promptSubmit: ["context"] },
    read: (payload) => ({
      ...readCommon(payload),
      sessionId: payload.conversation_id ?? payload.session_id,
      cwd: Array.isArray(payload.workspace_roots) ? payload.workspace_roots[0] : payload.cwd,
      result: payload.tool_output,
      continued: payload.loop_count,
    }),
    reply(name, { deny, input, context, continue: followup }) {
      if (name === "promptSubmit") return { continue: !deny, user_message: deny };
      if (deny) return { permission: "deny", agent_message: deny };
      return { updated_input: input, additional_context: context, followup_message: followup };
    },
  },
};
