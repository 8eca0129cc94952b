import { envFlags, GATEWAY_NAME } from "../../connect/connector.ts";
import { commonEvents, readCommon, replyCommon } from "../../hooks/common-dialect.ts";
import type { HookHost } from "../../hooks/event.ts";
import { apiSafe } from "../../kit/agent-host.ts";

export const copilotHost: HookHost = {
  id: "copilot",
  title: "Copilot CLI",
  target: "agent-plugins",
  testedWith: "@github/copilot",
  carries: ["skills", "servers"],
  settingsFrom: "the shell's environment",
  naming: {
    full: (extension, tool, server = extension) => apiSafe(`${server}-${tool}`, "-"),
    shorten: (name) => name.slice(0, 64),
  },
  hooks: {
    events: commonEvents,
    // The last is VS Code's, which runs the same hook commands.
    shellTools: ["Bash", "bash", "powershell", "run_in_terminal"],
    dataDirEnv: "COPILOT_PLUGIN_DATA",
    read: (payload) => ({
      ...readCommon(payload),
      result: payload.tool_result ?? payload.tool_response,
      source: payload.source === "new" ? "startup" : payload.source,
    }),
    reply: (name, outcome) => (outcome.context ? { additionalContext: outcome.context } : replyCommon(name, outcome)),
  },
  connect: {
    scope: "user",
    files: ({ home, env }) => [`${env.COPILOT_HOME || `${home}/.copilot`}/mcp-config.json`],
    table: () => ["mcpServers"],
    entry: (server) => ({ type: "local", ...server, tools: ["*"] }),
    cli: {
      add: (server) => [
        "copilot",
        "mcp",
        "add",
        GATEWAY_NAME,
        ...envFlags(server),
        "--",
        server.command,
        ...server.args,
      ],
      remove: ["copilot", "mcp", "remove", GATEWAY_NAME],
    },
    next: "Start Copilot CLI.",
  },
};
