import type { Fields } from "@tenon/contract/json";
import type { Command, Package, RemoteServer } from "@tenon/contract/package";
import { andThen, shellWord } from "@tenon/contract/shell";
import { BASIC_VARIABLES } from "@tenon/contract/variables";
import { AS_SESSION_CONTEXT, allHooks, sessionContext, sessionHooks } from "../../components/session-context.ts";
import { unusualSkillFolders } from "../../components/skill-copies.ts";
import { GATEWAY_NAME, launchWords } from "../../connect/connector.ts";
import { encodeJson } from "../../documents/json.ts";
import { hooksByEvent } from "../../hooks/commands.ts";
import { type AgentHost, AS_PLUGIN } from "../../kit/agent-host.ts";
import { inherit, launchIn, placeholders } from "../../kit/launch.ts";
import { knownEvents, readHooks } from "../../kit/read-hooks.ts";
import {
  declared,
  joined,
  keepManifest,
  type PluginLayout,
  pluginOf,
  warnIfShadowed,
} from "../../kit/read-manifest.ts";
import { readServers, variableHeaders } from "../../kit/read-servers.ts";
import {
  cannotSay,
  detailsOf,
  identityOf,
  nativeMarketplace,
  needsLauncher,
  SECRETS_COMMAND,
  writeServers,
} from "../../kit/write.ts";
import type { Folder } from "../../package/folder.ts";
import { MARKETPLACE_FILES, NATIVE_ROOT, type Target, type WriteInput, type Written } from "../../package/format.ts";
import { CODEX_SKILLS, renderForCodex } from "./components.ts";
import { codexDialect } from "./dialect.ts";

const codex: Target = {
  id: "codex",
  root: NATIVE_ROOT,
  catalogue: MARKETPLACE_FILES.claude,
  detect: (folder) => folder.has(CODEX_MANIFEST),
  read: readCodex,
  asProject: { target: "codex" },
  write: writeCodex,
  render: renderForCodex,
  fillsSettings: (server) => !JSON.stringify(remoteEntry(server)).includes("${"),
  unmetNeed: cannotSay("cwd", "sse", "data"),
  installHint: ({ name }, dir) => install(name, dir),
  publishedHint: ({ name }, { git }) => git && install(name, `${shellWord(git.url)} --ref ${shellWord(git.branch)}`),
  // No data variable: Codex gives one to hooks only, and they must agree with the server.
  facts: { settingHelp: `Export {setting} in the shell that starts Codex, or run ${SECRETS_COMMAND}.` },
  launch(command, pkg, { env, dataDir, workspace, settings }, kind) {
    if (kind === "server") {
      const passed = inherit(env, [...BASIC_VARIABLES, HOME_VARIABLE, ...Object.keys(pkg.settings)]);
      return launchIn(pkg, command, { cwd: workspace, env: [passed, settings] });
    }
    const own = {
      PLUGIN_ROOT: pkg.root,
      PLUGIN_DATA: dataDir,
      CLAUDE_PLUGIN_ROOT: pkg.root,
      CLAUDE_PLUGIN_DATA: dataDir,
    };
    return launchIn(pkg, command, { cwd: workspace, env: [env, settings, own], values: placeholders(own) });
  },
};

export const codexHost: AgentHost = {
  ...codexDialect,
  format: codex,
  marketplace: {
    reserved: ["openai-curated"],
    add: ({ url, branch }) => `codex plugin marketplace add ${shellWord(url)} --ref ${shellWord(branch)}`,
    refresh: (name) => `codex plugin marketplace upgrade ${name}`,
    install: (id) => `codex plugin add ${id}`,
    update: (id) => `codex plugin add ${id}`,
  },
  evidence: { kind: "run", versions: ["0.177.3"], packages: ["@openai/codex"] },
  carries: { ...AS_PLUGIN, command: "skills", rule: AS_SESSION_CONTEXT },
  settingsFrom: "the shell's environment",
  connect: {
    scope: "user",
    files: ({ home, env }) => [`${env.CODEX_HOME || `${home}/.codex`}/config.toml`],
    table: () => ["mcp_servers"],
    entry: (server) => server,
    cli: {
      add: (server) => ["codex", "mcp", "add", GATEWAY_NAME, ...launchWords(server)],
      remove: ["codex", "mcp", "remove", GATEWAY_NAME],
    },
    next: "Start Codex. It gets edits at once, but a tool that you add only in its next session.",
    plugin: {
      // A change to the plugin would undo the approval of its hooks, so rules stay among the gateway's instructions.
      kinds: ["command"],
      linked: {
        folder: `${NATIVE_ROOT}/${CODEX_SKILLS}`,
        at: ({ home, env }) => `${env.CODEX_HOME || `${home}/.codex`}/skills/${GATEWAY_NAME}`,
      },
      note: "It runs hooks once you have approved tenon's there. It reads commands, as skills, and rules only as it starts.",
    },
  },
};

function install(name: string, source: string): string {
  return andThen(`codex plugin marketplace add ${source}`, `codex plugin add ${name}@${name}`);
}

const CODEX_MANIFEST = ".codex-plugin/plugin.json";
const HOME_VARIABLE = "TENON_HOME";

const KEYS = `$schema name version description author homepage repository license keywords skills mcpServers apps hooks
  interface`.split(/\s+/);
const FURTHER_EVENTS = "PermissionRequest PreCompact PostCompact SessionEnd SubagentStart SubagentStop Interrupt";

const layout: PluginLayout = {
  format: "codex",
  skipsMissing: true,
  components: {
    skill: { at: ["skills"], key: "skills", files: /^SKILL\.md$/ },
    command: { at: ["commands"] },
    // Codex loads none, but plugins for it ship them.
    agent: { at: ["agents"] },
  },
  others: {
    "hooks outside hooks/": { at: ["hooks.json"] },
    apps: { at: [".app.json"], key: "apps" },
    "listing details": { at: ["agents/openai.yaml"], key: "interface" },
  },
};

function readCodex(folder: Folder): Package | undefined {
  const manifest = folder.manifest(CODEX_MANIFEST)?.allowOnly(KEYS, "warning");
  if (!manifest) return undefined;
  if (manifest.get("hooks").present) warnIfShadowed(folder, CODEX_MANIFEST, "Codex drops these hooks");
  const { title } = codexDialect;
  const servers = declared(folder, manifest, "mcpServers", ".mcp.json");
  const passed = servers.flatMap((section) =>
    section
      .entries()
      .flatMap(([, entry]) => [
        ...entry.get("env_vars").strings(),
        ...variableHeaders(entry).map(([, , name]) => name),
      ]),
  );
  const hooks = declared(folder, manifest, "hooks", "hooks/hooks.json");
  keepManifest(folder, CODEX_MANIFEST, manifest, servers);
  folder.keepIn(CODEX_MANIFEST, "hooks", { hooks: joined(hooks) && { hooks: joined(hooks) } });
  const events = knownEvents(codexDialect, FURTHER_EVENTS);
  const hookRule = { title, roots: ["${PLUGIN_ROOT}", "${CLAUDE_PLUGIN_ROOT}"] };
  return pluginOf(folder, manifest, layout, {
    servers: readServers(folder, servers, { title, roots: [] }),
    hooks: readHooks(folder, hooks, codexDialect, events, hookRule),
    settings: Object.fromEntries(passed.filter((name) => name !== HOME_VARIABLE).map((name) => [name, {}])),
  });
}

function writeCodex({ manifest, components }: WriteInput): Written {
  // Codex expands nothing in a server's arguments, so paths start at the working directory.
  const atRoot = (command: Command) => ({ ...command, cwd: "." });
  const needsRoot = ({ command, args }: Command) =>
    !manifest.servers.some(({ isFromPlugin }) => isFromPlugin) ||
    [command, ...args].some((word) => word.startsWith("./"));
  // Hooks inherit the whole environment. The server must see the same home, or the two would not share their data.
  const passed = [
    ...Object.keys(manifest.settings),
    ...(manifest.program?.protocol === "tenon" || manifest.servers.some(needsLauncher) ? [HOME_VARIABLE] : []),
  ];
  const servers = writeServers(manifest, codex, {
    root: ".",
    withSettings: (command) => ({ ...atRoot(command), env_vars: passed }),
    stdio: (command) => (needsRoot(command) ? atRoot(command) : command),
    remote: remoteEntry,
  });
  const rules = sessionContext(components, codex.id);
  const hooks = allHooks(hooksByEvent(manifest, codexDialect, "${PLUGIN_ROOT}"), sessionHooks(rules, "${PLUGIN_ROOT}"));
  // It searches each of these at every depth.
  const skills = [
    ...(components.some(({ kind, path }) => kind === "skill" && path.startsWith("skills/")) ? ["./skills/"] : []),
    ...unusualSkillFolders({ components }).filter((path) => !path.startsWith("./skills/")),
    ...(components.some(({ kind }) => kind === "command") ? [`./${CODEX_SKILLS}/`] : []),
  ];
  const plugin = {
    ...identityOf(manifest),
    author: manifest.author,
    ...detailsOf(manifest),
    skills: skills.length > 1 ? skills : skills[0],
    mcpServers: servers,
    hooks: hooks && { hooks },
  };
  return {
    files: { ...nativeMarketplace(manifest), ...rules.files, [`${NATIVE_ROOT}/${CODEX_MANIFEST}`]: encodeJson(plugin) },
  };
}

/** Codex expands nothing, but takes the name of a variable for a whole header, or for a bearer token. */
function remoteEntry({ url, headers, isFromPlugin }: RemoteServer): object {
  const entry: { http_headers?: Fields; env_http_headers?: Fields; bearer_token_env_var?: string } = {};
  for (const [name, value] of Object.entries(headers ?? {})) {
    const [, bearer, variable] = (isFromPlugin && /^(Bearer )?\$\{(\w+)\}$/.exec(value)) || [];
    if (bearer && /^authorization$/i.test(name)) entry.bearer_token_env_var = variable;
    else if (variable && !bearer) entry.env_http_headers = { ...entry.env_http_headers, [name]: variable };
    else entry.http_headers = { ...entry.http_headers, [name]: value };
  }
  return { url, ...entry };
}
