import { type AgentHost, AS_PLUGIN, apiSafe } from "../../kit/agent-host.ts";
import { agentPlugins } from "../agent-plugins/index.ts";
import { copilotDialect } from "../copilot/dialect.ts";

export const vscodeHost: AgentHost = {
  id: "vscode",
  title: "VS Code",
  target: "agent-plugins",
  format: agentPlugins,
  carries: AS_PLUGIN,
  settingsFrom: "the editor's environment",
  naming: { full: (_, tool) => apiSafe(tool), adds: "a prefix" },
  hooks: copilotDialect.hooks,
  connect: {
    scope: "workspace",
    files: ({ workspace }) => [`${workspace}/.vscode/mcp.json`],
    table: () => ["servers"],
    entry: (server) => ({ type: "stdio", ...server }),
    next: 'Open the workspace in VS Code, and start "tenon" from "MCP: List Servers".',
  },
};
