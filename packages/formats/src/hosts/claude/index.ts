import type { Command } from "@tenon/contract/package";
import { componentsOf } from "@tenon/contract/package";
import { andThen, shellWord } from "@tenon/contract/shell";
import { AS_SESSION_CONTEXT, allHooks, sessionContext, sessionHooks } from "../../components/session-context.ts";
import { unusualSkillFolders } from "../../components/skill-copies.ts";
import { EVERY_KIND, GATEWAY_NAME, launchWords } from "../../connect/connector.ts";
import { encodeJson } from "../../documents/json.ts";
import { hooksByEvent } from "../../hooks/commands.ts";
import { type AgentHost, WHOLE_PLUGIN } from "../../kit/agent-host.ts";
import { filledIn, launchIn, placeholders } from "../../kit/launch.ts";
import { userConfigValues } from "../../kit/read-manifest.ts";
import { userConfigOption } from "../../kit/settings.ts";
import {
  authorOf,
  bySetting,
  cannotSay,
  definitionField,
  detailsOf,
  identityOf,
  inDefinition,
  nativeMarketplace,
  SECRETS_COMMAND,
  typedRemote,
  writeServers,
} from "../../kit/write.ts";
import { MARKETPLACE_FILES, NATIVE_ROOT, type Target, type WriteInput, type Written } from "../../package/format.ts";
import { CLAUDE_COMMANDS, claudeAgentPath, renderForClaude } from "./components.ts";
import { claudeDialect } from "./dialect.ts";
import { CLAUDE_MANIFEST, CLAUDE_ROOT, checkReserved, readClaude } from "./read.ts";

const OPTION_PREFIX = "CLAUDE_PLUGIN_OPTION_";

const claude: Target = {
  id: "claude",
  root: NATIVE_ROOT,
  catalogue: MARKETPLACE_FILES.claude,
  detect: (folder) => folder.has(CLAUDE_MANIFEST),
  read: readClaude,
  asProject: { target: "claude" },
  write: writeClaude,
  render: renderForClaude,
  fillsSettings: () => true,
  unmetNeed: cannotSay("cwd"),
  installHint: ({ name }, dir) => install(name, dir),
  publishedHint: ({ name }, { git }) => git && install(name, shellWord(`${git.url}#${git.branch}`)),
  facts: {
    dataDirEnv: "CLAUDE_PLUGIN_DATA",
    settingEnvPrefix: OPTION_PREFIX,
    settingHelp: `Run "/plugin configure {name}@{name}" in Claude Code (after the @ goes its marketplace), or ${SECRETS_COMMAND}.`,
    workspace: "cwd",
  },
  launch(command, pkg, { env, dataDir, workspace, settings }, kind) {
    const own = { CLAUDE_PLUGIN_ROOT: pkg.root, CLAUDE_PLUGIN_DATA: dataDir };
    const options = Object.entries(settings).map(([key, value]) => [OPTION_PREFIX + key.toUpperCase(), value]);
    const forHook =
      kind === "hook" ? { ...Object.fromEntries(options), CLAUDE_PROJECT_DIR: workspace ?? pkg.root } : {};
    const variables = { ...withDefaults(command, env), ...placeholders({ ...env, ...own }) };
    const values = { ...variables, ...userConfigValues(pkg, settings) };
    return launchIn(pkg, command, { cwd: workspace, env: [env, own, forHook], values });
  },
};

export const claudeHost: AgentHost = {
  ...claudeDialect,
  format: claude,
  marketplace: {
    reserved: [
      "agent-skills",
      "anthropic-marketplace",
      "anthropic-plugins",
      "builtin",
      "claude-code-marketplace",
      "claude-code-plugins",
      "claude-plugins-official",
      "inline",
    ],
    add: ({ url, branch }) => `claude plugin marketplace add ${shellWord(`${url}#${branch}`)}`,
    refresh: (name) => `claude plugin marketplace update ${name}`,
    install: (id) => `claude plugin install ${id}`,
    update: (id) => `claude plugin update ${id}`,
  },
  evidence: { kind: "run", versions: ["2.1.358"], packages: ["@anthropic-ai/claude-code"] },
  carries: { ...WHOLE_PLUGIN, rule: AS_SESSION_CONTEXT },
  settingsFrom: "the plugin's configuration",
  connect: {
    scope: "workspace",
    files: ({ home, env }) => [`${env.CLAUDE_CONFIG_DIR || home}/.claude.json`],
    table: ({ repository }) => ["projects", repository.replaceAll("\\", "/"), "mcpServers"],
    entry: (server) => ({ type: "stdio", ...server }),
    cli: {
      add: (server) => ["claude", "mcp", "add", GATEWAY_NAME, "--scope=local", ...launchWords(server)],
      remove: ["claude", "mcp", "remove", GATEWAY_NAME, "--scope=local"],
    },
    next: "Start Claude Code in the workspace.",
    plugin: {
      kinds: EVERY_KIND,
      scopeFlags: ["--scope", "local"],
      isPerRepository: true,
      // Each workspace's plugin is installed under a name of its own, and this is the one that the user types.
      documents: { [CLAUDE_MANIFEST]: { name: GATEWAY_NAME } },
      note: "It reads commands and subagents as it starts and at /reload-plugins, and rules as a session starts.",
    },
  },
};

function install(name: string, source: string): string {
  return andThen(`claude plugin marketplace add ${source}`, `claude plugin install ${name}@${name}`);
}

/** The values of the command's `${NAME:-default}` placeholders. */
function withDefaults({ command, args, env: own = {} }: Command, env: Record<string, string>): Record<string, string> {
  const found = [command, ...args, ...Object.values(own)].join("\n").matchAll(/\$\{(\w+):-([^${}]*)\}/g);
  return Object.fromEntries([...found].map(([whole, name = "", fallback = ""]) => [whole, env[name] || fallback]));
}

function writeClaude(input: WriteInput): Written {
  const { manifest } = input;
  const fromConfig = bySetting(manifest.settings, (name) => `\${user_config.${name}}`);
  const servers = writeServers(manifest, claude, {
    root: CLAUDE_ROOT,
    data: "${CLAUDE_PLUGIN_DATA}",
    withSettings: (command) => ({ ...command, env: fromConfig }),
    remote: (server) => typedRemote(server.isFromPlugin ? filledIn(server, placeholders(fromConfig ?? {})) : server),
  });
  const rules = sessionContext(input.components, claude.id);
  const agents = componentsOf(input, "agent").map((agent) => `./${claudeAgentPath(agent)}`);
  const skills = unusualSkillFolders(input);
  const plugin = {
    ...identityOf(manifest),
    author: authorOf(manifest),
    ...detailsOf(manifest),
    // None is marked required: Claude Code would then not start the server, and say nothing. Ours says what is missing.
    userConfig: bySetting(manifest.settings, userConfigOption),
    mcpServers: servers,
    hooks: allHooks(hooksByEvent(manifest, claudeDialect, CLAUDE_ROOT), sessionHooks(rules, CLAUDE_ROOT)),
    skills: skills.length > 0 ? skills : undefined,
    commands: componentsOf(input, "command").length > 0 ? [`./${CLAUDE_COMMANDS}`] : undefined,
    agents: agents.length > 0 ? agents : undefined,
  };
  const definition = definitionField(manifest);
  checkReserved(definition.get("name"), "warn");
  return {
    files: {
      ...nativeMarketplace(manifest),
      ...rules.files,
      [`${NATIVE_ROOT}/${CLAUDE_MANIFEST}`]: encodeJson(plugin),
    },
    issues: inDefinition(definition.source.issues),
  };
}
