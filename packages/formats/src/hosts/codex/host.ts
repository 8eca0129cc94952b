import { envFlags, GATEWAY_NAME } from "../../connect/connector.ts";
import { commonEvents, readCommon, replyCommon, specific } from "../../hooks/common-dialect.ts";
import type { HookHost } from "../../hooks/event.ts";
import { underscored } from "../../kit/agent-host.ts";

export const codexHost: HookHost = {
  id: "codex",
  title: "Codex",
  target: "codex",
  testedWith: "@openai/codex",
  carries: ["skills", "servers"],
  settingsFrom: "the shell's environment",
  naming: { full: (extension, tool, server = extension) => underscored(`mcp__${server}__${tool}`) },
  hooks: {
    events: commonEvents,
    shellTools: ["Bash", "shell", "shell_command", "exec_command"],
    read: readCommon,
    // Codex ignores a changed input that comes without an explicit "allow".
    reply: (name, outcome) =>
      outcome.input
        ? specific(commonEvents[name], { permissionDecision: "allow", updatedInput: outcome.input })
        : replyCommon(name, outcome),
  },
  connect: {
    scope: "user",
    files: ({ home, env }) => [`${env.CODEX_HOME || `${home}/.codex`}/config.toml`],
    table: () => ["mcp_servers"],
    entry: (server) => server,
    cli: {
      add: (server) => ["codex", "mcp", "add", GATEWAY_NAME, ...envFlags(server), "--", server.command, ...server.args],
      remove: ["codex", "mcp", "remove", GATEWAY_NAME],
    },
    next: "Start Codex. It gets edits at once, but a tool that you add only in its next session.",
  },
};
