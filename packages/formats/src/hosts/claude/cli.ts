import { jsonIn, textIn } from "@tenon/contract/loose";
import { type AgentCli, MOCK_KEY, marketplaceCommands, type PluginAtHand, rowWith } from "../../kit/agent-cli.ts";
import { claudeDialect } from "./dialect.ts";

const commands = marketplaceCommands("install", "uninstall");
const scopeOf = ({ project }: PluginAtHand): string[] => (project ? ["--scope", "project"] : []);

export const claudeCli: AgentCli = {
  id: claudeDialect.id,
  host: claudeDialect.id,
  title: claudeDialect.title,
  programs: ["claude"],
  plugins: {
    ...commands,
    enable(plugin) {
      const config = Object.entries(plugin.settings ?? {}).flatMap(([key, value]) => ["--config", `${key}=${value}`]);
      return [...commands.enable(plugin), ...scopeOf(plugin), ...config];
    },
    // It reads the folder in place, so this only corrects the version that it shows.
    upgrade: (plugin) => ["plugin", "update", `${plugin.name}@${plugin.name}`, ...scopeOf(plugin)],
    disable: (plugin, keepsData) => [
      ...commands.disable(plugin, keepsData),
      ...scopeOf(plugin),
      ...(keepsData ? ["--keep-data"] : []),
    ],
    listed({ stdout }, { name, project }) {
      const where = project ? { scope: "project", projectPath: project } : { scope: "user" };
      const row = rowWith(jsonIn(stdout), { id: `${name}@${name}`, ...where });
      return row && { version: textIn(row.version), enabled: row.enabled === true };
    },
    registry: ({ home, env }, name) => ({
      file: `${env.CLAUDE_CONFIG_DIR || `${home}/.claude`}/plugins/known_marketplaces.json`,
      entry: [name],
      folder: ["source", "path"],
    }),
    hasProjects: true,
    next: () => "Start a new session, or type /reload-plugins.",
  },
  rehearsal: {
    configure({ env }, { url }) {
      Object.assign(env, { ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: MOCK_KEY });
      Object.assign(env, { ENABLE_TOOL_SEARCH: "false", CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1" });
      // It would begin without a server that takes a second or two to start, as any may on a busy machine.
      Object.assign(env, { CLAUDE_CODE_MCP_STARTUP_WAIT_MS: "60000", MCP_TIMEOUT: "60000" });
    },
    turn(prompt, { servers, changes }) {
      const own = servers.flatMap((name) => [`mcp__plugin_${name}_${name}`, `mcp__${name}`]);
      return ["-p", prompt, "--allowedTools", "Read", ...(changes ? ["Bash", "Write", "Edit"] : []), ...own];
    },
    command: (stage, { plugin, name, text }) => stage.turn(`/${plugin}:${name} ${text}`),
    calls: {
      shell: (command) => ({ tool: /^Bash$/, input: { command } }),
      read: (file_path) => ({ tool: /^Read$/, input: { file_path } }),
      write: (file_path, content) => ({ tool: /^Write$/, input: { file_path, content } }),
      subagent: ({ plugin, name, prompt }) => ({
        tool: /^(Agent|Task)$/,
        input: { subagent_type: `${plugin}:${name}`, description: "A trial", prompt, run_in_background: false },
      }),
    },
  },
};
