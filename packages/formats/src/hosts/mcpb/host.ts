import type { AgentHost } from "../../kit/agent-host.ts";

export const claudeDesktopHost: AgentHost = {
  id: "claude-desktop",
  title: "Claude Desktop",
  target: "mcpb",
  carries: [],
  settingsFrom: "the bundle's settings form",
  naming: { full: (_, tool) => tool, adds: "a prefix" },
};
