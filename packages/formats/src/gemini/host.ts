import type { HookName } from "@tenon/contract/description";
import { isFields } from "@tenon/contract/json";
import { envFlags, GATEWAY_NAME } from "../connect/connector.ts";
import { readCommon, specific } from "../hooks/common-dialect.ts";
import type { HookHost } from "../hooks/event.ts";

const events: Record<HookName, string> = {
  beforeTool: "BeforeTool",
  afterTool: "AfterTool",
  promptSubmit: "BeforeAgent",
  sessionStart: "SessionStart",
  stop: "AfterAgent",
};

export const geminiHost: HookHost = {
  id: "gemini",
  title: "Gemini CLI",
  target: "gemini",
  testedWith: "@google/gemini-cli",
  carries: ["skills", "servers"],
  settingsFrom: "the extension's settings",
  naming: {
    full: (extension, tool, server = extension) => `mcp_${server}_${tool}`.replace(/[^\w.:-]/g, "_"),
    shorten: (name) => (name.length > 63 ? `${name.slice(0, 30)}...${name.slice(-30)}` : name),
  },
  hooks: {
    events,
    shellTools: ["run_shell_command"],
    read(payload) {
      // Gemini CLI adds this scheduling flag to every tool's input.
      const { wait_for_previous: _, ...input } = isFields(payload.tool_input) ? payload.tool_input : {};
      return { ...readCommon(payload), input, lastMessage: payload.prompt_response };
    },
    reply(name, outcome) {
      const reason = outcome.deny ?? outcome.continue;
      if (reason) return { decision: name === "beforeTool" ? "deny" : "block", reason };
      if (outcome.input) return specific(events[name], { tool_input: outcome.input });
      return outcome.context ? specific(events[name], { additionalContext: outcome.context }) : {};
    },
  },
  connect: {
    scope: "workspace",
    files: ({ workspace }) => [`${workspace}/.gemini/settings.json`],
    table: () => ["mcpServers"],
    entry: (server) => server,
    cli: {
      add: (server) => [
        "gemini",
        "mcp",
        "add",
        "--scope=project",
        ...envFlags(server),
        GATEWAY_NAME,
        server.command,
        "--",
        ...server.args,
      ],
      remove: ["gemini", "mcp", "remove", "--scope=project", GATEWAY_NAME],
    },
    next: "Start Gemini CLI in the workspace, and trust the folder.",
  },
};
