import { commonEvents, readCommon, replyCommon } from "../../hooks/common-dialect.ts";
import type { HookHost } from "../../hooks/event.ts";
import { apiSafe } from "../../kit/agent-host.ts";

export const claudeDialect: HookHost = {
  id: "claude",
  title: "Claude Code",
  target: "claude",
  naming: {
    full: (extension, tool, server = extension) => apiSafe(`mcp__plugin_${extension}_${server}__${tool}`),
    dropsAbove: 128,
  },
  hooks: {
    events: commonEvents,
    showResult: (text) => [{ type: "text", text }],
    shellTools: ["Bash", "PowerShell", "Monitor"],
    read: readCommon,
    reply: replyCommon,
  },
};
