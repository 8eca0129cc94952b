import { envFlags, GATEWAY_NAME } from "../../connect/connector.ts";
import { commonEvents, readCommon, replyCommon } from "../../hooks/common-dialect.ts";
import type { HookHost } from "../../hooks/event.ts";
import { apiSafe } from "../../kit/agent-host.ts";

export const claudeHost: HookHost = {
  id: "claude",
  title: "Claude Code",
  target: "claude",
  testedWith: "@anthropic-ai/claude-code",
  carries: ["skills", "servers"],
  settingsFrom: "the plugin's configuration",
  naming: {
    full: (extension, tool, server = extension) => apiSafe(`mcp__plugin_${extension}_${server}__${tool}`),
    dropsAbove: 128,
  },
  hooks: { events: commonEvents, shellTools: ["Bash", "PowerShell", "Monitor"], read: readCommon, reply: replyCommon },
  connect: {
    scope: "workspace",
    files: ({ home, env }) => [`${env.CLAUDE_CONFIG_DIR || home}/.claude.json`],
    table: ({ repository }) => ["projects", repository.replaceAll("\\", "/"), "mcpServers"],
    entry: (server) => ({ type: "stdio", ...server }),
    cli: {
      add: (server) => [
        "claude",
        "mcp",
        "add",
        GATEWAY_NAME,
        "--scope=local",
        ...envFlags(server),
        "--",
        server.command,
        ...server.args,
      ],
      remove: ["claude", "mcp", "remove", GATEWAY_NAME, "--scope=local"],
    },
    next: "Start Claude Code in the workspace.",
  },
};
