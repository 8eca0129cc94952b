import { type AgentHost, OVER_MCP } from "../../kit/agent-host.ts";
import { agentPlugins } from "../agent-plugins/index.ts";
import { picoclawDialect } from "./dialect.ts";

export const picoclawHost: AgentHost = {
  ...picoclawDialect,
  format: agentPlugins,
  carries: { ...OVER_MCP, server: true, skill: true },
  settingsFrom: "`tenon secrets`",
};
