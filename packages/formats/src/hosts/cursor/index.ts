import { join } from "node:path";
import type { ComponentKind, Package } from "@tenon/contract/package";
import { copyIntoHome } from "@tenon/contract/shell";
import { unusualSkillFolders } from "../../components/skill-copies.ts";
import { encodeJson } from "../../documents/json.ts";
import { hooksByEvent } from "../../hooks/commands.ts";
import { type AgentHost, WHOLE_PLUGIN } from "../../kit/agent-host.ts";
import { launchIn, placeholders } from "../../kit/launch.ts";
import { knownEvents, readHooks } from "../../kit/read-hooks.ts";
import { declared, joined, keepManifest, type PluginLayout, pluginOf } from "../../kit/read-manifest.ts";
import { readServers } from "../../kit/read-servers.ts";
import { readTyped, settingSchema } from "../../kit/settings.ts";
import {
  authorOf,
  bySetting,
  cannotSay,
  detailsOf,
  identityOf,
  SECRETS_COMMAND,
  writeServers,
} from "../../kit/write.ts";
import type { Folder } from "../../package/folder.ts";
import { MARKETPLACE_FILES, NATIVE_ROOT, type Target, type WriteInput, type Written } from "../../package/format.ts";
import { adoptFromCursor, renderForCursor } from "./components.ts";
import { cursorDialect } from "./dialect.ts";

/** In the user's home. */
const PLUGINS = ".cursor/plugins/local";

const cursor: Target = {
  id: "cursor",
  root: NATIVE_ROOT,
  catalogue: MARKETPLACE_FILES.cursor,
  detect: (folder) => folder.has(CURSOR_MANIFEST),
  read: readCursor,
  asProject: { target: "cursor", adopt: adoptFromCursor },
  write: writeCursor,
  render: renderForCursor,
  fillsSettings: () => true,
  unmetNeed: cannotSay("cwd", "data"),
  installHint: ({ name }, dir) => copyIntoHome(`${dir}/${NATIVE_ROOT}`, `${PLUGINS}/${name}`),
  facts: { settingHelp: `Set {setting} among the plugin's variables in Cursor, or run ${SECRETS_COMMAND}.` },
  launch(command, pkg, { env, workspace, settings }, kind) {
    const own = { CURSOR_PLUGIN_ROOT: pkg.root, CLAUDE_PLUGIN_ROOT: pkg.root };
    const values = placeholders({ ...settings, ...own });
    // A plugin's hook names its script from the plugin's root.
    if (kind === "hook") return launchIn(pkg, command, { cwd: pkg.root, env: [env, own], values });
    return launchIn(pkg, command, { cwd: workspace, env: [env], values });
  },
};

export const cursorHost: AgentHost = {
  ...cursorDialect,
  format: cursor,
  carries: WHOLE_PLUGIN,
  settingsFrom: "the plugin's variables",
  evidence: {
    kind: "parser",
    versions: ["1.5.3"],
    packages: ["@cursor/sdk"],
    note: "The version is that of its SDK, whose plugin loader and hook runner are run. The editor may differ.",
  },
  dropIn: { sign: ".cursor", path: ({ home }, name) => join(home, PLUGINS, name), next: "Reload Cursor's window." },
  connect: {
    scope: "workspace",
    files: ({ workspace }) => [`${workspace}/.cursor/mcp.json`],
    table: () => ["mcpServers"],
    entry: (server) => server,
    next: 'Open the workspace in Cursor, and turn "tenon" on in its MCP settings.',
  },
};

const CURSOR_MANIFEST = ".cursor-plugin/plugin.json";
const CURSOR_ROOT = "${CURSOR_PLUGIN_ROOT}";

const KEYS =
  `$schema name displayName description version minClientVersions author publisher homepage repository license logo
  keywords category tags commands agents skills rules hooks variables mcpServers`.split(/\s+/);

const FURTHER_EVENTS = `sessionEnd postToolUseFailure subagentStart subagentStop beforeShellExecution afterShellExecution
  beforeMCPExecution afterMCPExecution beforeReadFile afterFileEdit preCompact afterAgentResponse afterAgentThought
  beforeTabFileRead afterTabFileEdit workspaceOpen`;

const layout: PluginLayout = {
  format: "cursor",
  components: {
    skill: { at: ["skills"], key: "skills" },
    command: { at: ["commands"], key: "commands", files: /\.(md|mdc|markdown|txt)$/i },
    agent: { at: ["agents"], key: "agents", files: /\.(md|mdc|markdown)$/i },
    rule: { at: ["rules"], key: "rules", files: /\.(md|mdc|markdown)$/i },
  },
};

function readCursor(folder: Folder): Package | undefined {
  // Cursor's schema is closed, but it grows, so a key that is unknown here may be one that Cursor takes.
  const effect = ", so Cursor may refuse the plugin";
  const manifest = folder.manifest(CURSOR_MANIFEST)?.allowOnly(KEYS, "warning", effect);
  if (!manifest) return undefined;
  manifest.get("author").object()?.allowOnly(["name", "email"], "warning", effect);
  const rule = { title: cursorDialect.title, roots: [CURSOR_ROOT, "${CLAUDE_PLUGIN_ROOT}"] };
  const events = knownEvents(cursorDialect, FURTHER_EVENTS);
  const variables = manifest.get("variables").object()?.get("properties").entries() ?? [];
  const servers = declared(folder, manifest, "mcpServers", "mcp.json");
  const hooks = declared(folder, manifest, "hooks", "hooks/hooks.json");
  keepManifest(folder, CURSOR_MANIFEST, manifest, servers);
  folder.keepIn(CURSOR_MANIFEST, "hooks", { hooks: joined(hooks) && { version: 1, hooks: joined(hooks) } });
  return pluginOf(folder, manifest, layout, {
    servers: readServers(folder, servers, rule),
    hooks: readHooks(folder, hooks, cursorDialect, events, rule),
    settings: Object.fromEntries(
      variables.map(([name, schema]) => [
        name,
        { description: schema.get("description").string(), ...readTyped(schema, "enum") },
      ]),
    ),
  });
}

function writeCursor({ manifest, components, paths }: WriteInput): Written {
  const { name, settings } = manifest;
  const servers = writeServers(manifest, cursor, {
    root: CURSOR_ROOT,
    withSettings: (command) => ({ ...command, env: bySetting(settings, (setting) => `\${${setting}}`) }),
    remote: ({ url, headers }) => ({ url, headers }),
  });
  const properties = bySetting(settings, settingSchema);
  const hooks = hooksByEvent(manifest, cursorDialect, CURSOR_ROOT, (command, timeout, matcher, closing) => ({
    command,
    timeout,
    matcher,
    ...closing,
  }));
  const author = { name: authorOf(manifest).name, email: manifest.author?.email };
  const folderOf = (kind: ComponentKind, path = `./cursor/${kind}s/`) =>
    components.some((component) => component.kind === kind) ? path : undefined;
  const unusual = unusualSkillFolders({ components });
  const plugin = {
    ...identityOf(manifest),
    displayName: manifest.title,
    author,
    ...detailsOf(manifest),
    skills:
      unusual.length > 0
        ? [...(paths.some((path) => path.startsWith("skills/")) ? ["./skills/"] : []), ...unusual]
        : folderOf("skill", "./skills/"),
    commands: folderOf("command"),
    agents: folderOf("agent"),
    rules: folderOf("rule"),
    variables: properties && { type: "object", properties },
    mcpServers: servers,
    hooks: hooks && { version: 1, hooks },
  };
  const marketplace = { name, owner: author, plugins: [{ name, source: `./${NATIVE_ROOT}` }] };
  return {
    files: {
      [MARKETPLACE_FILES.cursor]: encodeJson(marketplace),
      [`${NATIVE_ROOT}/${CURSOR_MANIFEST}`]: encodeJson(plugin),
    },
  };
}
