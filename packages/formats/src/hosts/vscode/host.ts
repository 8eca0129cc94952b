import { type AgentHost, apiSafe } from "../../kit/agent-host.ts";
import { copilotHost } from "../copilot/host.ts";

export const vscodeHost: AgentHost = {
  id: "vscode",
  title: "VS Code",
  target: "agent-plugins",
  carries: ["skills", "servers"],
  settingsFrom: "the editor's environment",
  naming: { full: (_, tool) => apiSafe(tool), adds: "a prefix" },
  hooks: copilotHost.hooks,
  connect: {
    scope: "workspace",
    files: ({ workspace }) => [`${workspace}/.vscode/mcp.json`],
    table: () => ["servers"],
    entry: (server) => ({ type: "stdio", ...server }),
    next: 'Open the workspace in VS Code, and start "tenon" from "MCP: List Servers".',
  },
};
