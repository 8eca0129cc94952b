import { commonEvents, readCommon, replyCommon, specific } from "../../hooks/common-dialect.ts";
import type { HookHost } from "../../hooks/event.ts";
import { underscored } from "../../kit/agent-host.ts";

export const codexDialect: HookHost = {
  id: "codex",
  title: "Codex",
  target: "codex",
  naming: { full: (extension, tool, server = extension) => underscored(`mcp__${server}__${tool}`) },
  hooks: {
    events: commonEvents,
    showResult: (text) => ({ content: [{ type: "text", text }] }),
    shellTools: ["Bash", "shell", "shell_command", "exec_command"],
    read: readCommon,
    // Codex ignores a changed input that comes without an explicit "allow".
    reply: (name, outcome) =>
      outcome.input
        ? specific(commonEvents[name], { permissionDecision: "allow", updatedInput: outcome.input })
        : replyCommon(name, outcome),
  },
};
