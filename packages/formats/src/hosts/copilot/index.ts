import { shellWord } from "@tenon/contract/shell";
import { EVERY_KIND, GATEWAY_NAME, launchWords, READ_AT_START } from "../../connect/connector.ts";
import { type AgentHost, WHOLE_PLUGIN } from "../../kit/agent-host.ts";
import { agentPlugins } from "../agent-plugins/index.ts";
import { copilotDialect } from "./dialect.ts";

export const copilotHost: AgentHost = {
  ...copilotDialect,
  format: agentPlugins,
  marketplace: {
    reserved: ["awesome-copilot", "copilot-plugins"],
    add: ({ url, branch }) => `copilot plugin marketplace add ${shellWord(`${url}#${branch}`)}`,
    refresh: (name) => `copilot plugin marketplace update ${name}`,
    install: (id) => `copilot plugin install ${id}`,
    update: (id) => `copilot plugin update ${id}`,
  },
  evidence: { kind: "run", versions: ["1.0.102"], packages: ["@github/copilot"] },
  carries: WHOLE_PLUGIN,
  settingsFrom: "the shell's environment",
  connect: {
    scope: "user",
    files: ({ home, env }) => [`${env.COPILOT_HOME || `${home}/.copilot`}/mcp-config.json`],
    table: () => ["mcpServers"],
    entry: (server) => ({ type: "local", ...server, tools: ["*"] }),
    cli: {
      add: (server) => ["copilot", "mcp", "add", GATEWAY_NAME, ...launchWords(server)],
      remove: ["copilot", "mcp", "remove", GATEWAY_NAME],
    },
    next: "Start Copilot CLI.",
    plugin: { kinds: EVERY_KIND, note: READ_AT_START },
  },
};
