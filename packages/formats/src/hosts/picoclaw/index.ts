import { type AgentHost, AS_PLUGIN } from "../../kit/agent-host.ts";
import { agentPlugins } from "../agent-plugins/index.ts";
import { picoclawDialect } from "./dialect.ts";

export const picoclawHost: AgentHost = {
  ...picoclawDialect,
  format: agentPlugins,
  carries: AS_PLUGIN,
  settingsFrom: "`tenon secrets`",
};
