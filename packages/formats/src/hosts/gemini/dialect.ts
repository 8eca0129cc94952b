import { isFields } from "@tenon/contract/json";
import { readCommon, specific } from "../../hooks/common-dialect.ts";
import type { HostEvents } from "../../hooks/dialect.ts";
import { type HookHost, textWithin } from "../../hooks/event.ts";

const events: HostEvents = {
  beforeTool: "BeforeTool",
  afterTool: "AfterTool",
  promptSubmit: "BeforeAgent",
  sessionStart: "SessionStart",
  stop: "AfterAgent",
};

export const geminiDialect: HookHost = {
  id: "gemini",
  title: "Gemini CLI",
  target: "gemini",
  naming: {
    full: (extension, tool, server = extension) => `mcp_${server}_${tool}`.replace(/[^\w.:-]/g, "_"),
    shorten: (name) => (name.length > 63 ? `${name.slice(0, 30)}...${name.slice(-30)}` : name),
  },
  hooks: {
    events,
    withholdsResult: true,
    showResult: (text) => ({ llmContent: text, returnDisplay: text }),
    timesInMs: true,
    shellTools: ["run_shell_command"],
    /** Without the tags in which Gemini CLI wraps a result and the context of a session's start. */
    read(payload) {
      // Gemini CLI adds this scheduling flag to every tool's input.
      const { wait_for_previous: _, ...input } = isFields(payload.tool_input) ? payload.tool_input : {};
      const response = isFields(payload.tool_response) ? payload.tool_response.llmContent : payload.tool_response;
      return {
        ...readCommon(payload),
        input,
        result: textWithin(response).replace(/^<untrusted_context>\n|\n<\/untrusted_context>$/gm, ""),
        prompt: textWithin(payload.prompt).replace(/^<hook_context>.*?<\/hook_context>\n\n/s, ""),
        lastMessage: payload.prompt_response,
      };
    },
    reply(name, outcome) {
      const reason = outcome.deny ?? outcome.continue;
      if (reason) return { decision: name === "beforeTool" ? "deny" : "block", reason };
      if (outcome.input) return specific(events[name], { tool_input: outcome.input });
      return outcome.context ? specific(events[name], { additionalContext: outcome.context }) : {};
    },
  },
};
