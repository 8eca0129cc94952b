import { sep } from "node:path";
import type { Setting } from "@tenon/contract/description";
import type { Package } from "@tenon/contract/package";
import { componentsOf } from "@tenon/contract/package";
import { shellWord } from "@tenon/contract/shell";
import { EVERY_KIND, envFlags, GATEWAY_NAME, READ_AT_START } from "../../connect/connector.ts";
import type { Field } from "../../documents/field.ts";
import { encodeJson } from "../../documents/json.ts";
import { hooksByEvent } from "../../hooks/commands.ts";
import { type AgentHost, WHOLE_PLUGIN } from "../../kit/agent-host.ts";
import { launchIn, placeholders } from "../../kit/launch.ts";
import { hooksFile, knownEvents, readHooks } from "../../kit/read-hooks.ts";
import { joined, keepManifest, type PluginLayout, pluginOf } from "../../kit/read-manifest.ts";
import { readServers } from "../../kit/read-servers.ts";
import { describedWithType } from "../../kit/settings.ts";
import { cannotSay, identityOf, SECRETS_COMMAND, writeServers } from "../../kit/write.ts";
import type { Folder } from "../../package/folder.ts";
import { OWN_FOLDER, type Target, type WriteInput, type Written } from "../../package/format.ts";
import { adoptFromGemini, geminiContext, renderForGemini } from "./components.ts";
import { geminiDialect } from "./dialect.ts";
import { HOLDING_VARIABLE, RELEASING_SCRIPT } from "./held-context.ts";

/** Gemini CLI keeps these out of what a server inherits. */
const SECRET_LOOKING = /TOKEN|SECRET|PASSW|KEY|AUTH|CRED|PRIVATE|CERT/i;

const gemini: Target = {
  id: "gemini",
  root: "top",
  detect: (folder) => folder.has(GEMINI_MANIFEST),
  read: readGemini,
  asProject: { target: "gemini", adopt: adoptFromGemini, takesBareVariables: true },
  write: writeGemini,
  render: renderForGemini,
  fillsSettings: () => true,
  unmetNeed: cannotSay("data"),
  installHint: (_, dir) => `gemini extensions install ${dir}`,
  publishedHint(_, { git, release }) {
    // Gemini CLI reads releases only from github.com. Anywhere else it would clone the tag, which is the source.
    const onGitHub = release && new URL(release.repositoryUrl).host === "github.com" ? release : undefined;
    const [url, ref] = git ? [git.url, git.branch] : [onGitHub?.repositoryUrl, onGitHub?.tag];
    return url && ref && `gemini extensions install ${shellWord(url)} --ref ${shellWord(ref)}`;
  },
  // Among several assets, Gemini CLI takes only one whose name starts with the platform's.
  releaseAssets({ name, program }) {
    const { os, cpu } = program?.platform ?? {};
    return (os ? [`${os}.${cpu}`] : ["linux", "darwin", "win32"]).map((platform) => `${platform}.${name}.zip`);
  },
  facts: {
    settingHelp: `Run "gemini extensions config {name} {setting}", or ${SECRETS_COMMAND}.`,
    workspace: "cwd",
  },
  launch(command, pkg, { env, workspace = pkg.root, settings }, kind) {
    const inherited = Object.fromEntries(Object.entries(env).filter(([name]) => !SECRET_LOOKING.test(name)));
    const own = { extensionPath: pkg.root, workspacePath: workspace, "/": sep, pathSeparator: sep };
    const values = placeholders({ ...env, ...settings, ...own });
    return launchIn(pkg, command, {
      cwd: workspace,
      env: [inherited, settings, kind === "hook" ? { GEMINI_PROJECT_DIR: workspace } : {}],
      values,
    });
  },
};

export const geminiHost: AgentHost = {
  ...geminiDialect,
  format: gemini,
  evidence: { kind: "run", versions: ["0.72.0"], packages: ["@google/gemini-cli"] },
  carries: WHOLE_PLUGIN,
  settingsFrom: "the extension's settings",
  connect: {
    scope: "workspace",
    files: ({ workspace }) => [`${workspace}/.gemini/settings.json`],
    table: () => ["mcpServers"],
    entry: (server) => server,
    cli: {
      add: (server) => [
        "gemini",
        "mcp",
        "add",
        "--scope=project",
        ...envFlags(server),
        GATEWAY_NAME,
        server.command,
        "--",
        ...server.args,
      ],
      remove: ["gemini", "mcp", "remove", "--scope=project", GATEWAY_NAME],
      fix: "If the workspace is untrusted, start Gemini CLI there once, trust the folder, and run this command again.",
    },
    next: "Start Gemini CLI in the workspace, which it must trust.",
    plugin: {
      kinds: EVERY_KIND,
      // Its own `disable` covers only the home folder. The last rule that fits decides, and as with the gateway no subfolder counts.
      onlyHere: ({ workspace, home, env }, name) => ({
        file: `${env.GEMINI_CLI_HOME || home}/.gemini/extensions/extension-enablement.json`,
        path: [name],
        value: { overrides: ["!/*", `/${workspace.replaceAll("\\", "/")}/`.replace(/^\/+/, "/")] },
      }),
      note: READ_AT_START,
    },
  },
};

const GEMINI_MANIFEST = "gemini-extension.json";
const GEMINI_HOOKS = "hooks/hooks.json";
const CONTEXT_FILE = `${OWN_FOLDER}/gemini-rules.md`;
const GEMINI_ROOT = "${extensionPath}";

const KEYS =
  "$schema name version description mcpServers contextFileName excludeTools settings themes plan migratedTo".split(" ");
const FURTHER_EVENTS = "SessionEnd BeforeModel AfterModel BeforeToolSelection PreCompress Notification";

const layout: PluginLayout = {
  format: "gemini",
  name: { pattern: /^[a-zA-Z0-9-]+$/, rule: 'only letters, digits and "-"' },
  components: {
    skill: { at: ["skills"] },
    command: { at: ["commands"], files: /\.toml$/ },
    agent: { at: ["agents"] },
    rule: { at: ["GEMINI.md"], key: "contextFileName", files: /./ },
  },
  others: { policies: { at: ["policies"] }, themes: { key: "themes" } },
};

function readGemini(folder: Folder): Package | undefined {
  const manifest = folder.manifest(GEMINI_MANIFEST)?.allowOnly(KEYS, "warning");
  if (!manifest) return undefined;
  manifest.get("version").required('"version": "1.0.0"');
  const rule = { title: geminiDialect.title, roots: [GEMINI_ROOT] };
  const events = knownEvents(geminiDialect, FURTHER_EVENTS);
  const hooks = hooksFile(folder, GEMINI_HOOKS);
  keepManifest(folder, GEMINI_MANIFEST, manifest, [manifest.get("mcpServers")]);
  folder.keepIn(GEMINI_HOOKS, "hooks", { hooks: joined(hooks) });
  return pluginOf(folder, manifest, layout, {
    servers: readServers(folder, [manifest.get("mcpServers")], rule),
    hooks: readHooks(folder, hooks, geminiDialect, events, rule),
    settings: Object.fromEntries(manifest.get("settings").items().flatMap(readSetting)),
  });
}

function readSetting(entry: Field): [string, Setting][] {
  if (!entry.object()) return [];
  entry.get("name").filled();
  const variable = entry.get("envVar").filled('"envVar": "API_TOKEN"');
  const setting = { description: entry.get("description").string(), secret: entry.get("sensitive").boolean() };
  return variable === undefined ? [] : [[variable, setting]];
}

function writeGemini(input: WriteInput): Written {
  const { manifest } = input;
  const context = geminiContext(input);
  const servers = writeServers(manifest, gemini, { root: GEMINI_ROOT });
  const settings = Object.entries(manifest.settings).map(([name, setting]) => ({
    name,
    description: describedWithType(name, setting),
    envVar: name,
    sensitive: setting.secret,
  }));
  const extension = {
    ...identityOf(manifest),
    mcpServers: servers,
    contextFileName: context && CONTEXT_FILE,
    settings: settings.length > 0 ? settings : undefined,
  };
  return {
    files: {
      [GEMINI_MANIFEST]: encodeJson(extension),
      ...hookFiles(input),
      ...(context && { [CONTEXT_FILE]: context }),
    },
  };
}

function hookFiles(input: WriteInput): Record<string, string> {
  const hooks = hooksByEvent(input.manifest, geminiDialect, GEMINI_ROOT) as
    | Record<string, { hooks: object[] }[]>
    | undefined;
  if (!hooks) return {};
  if (!hooks.SessionStart || componentsOf(input, "command").length === 0)
    return { [GEMINI_HOOKS]: encodeJson({ hooks }) };
  const env = { [HOLDING_VARIABLE]: input.manifest.name };
  const script = `${OWN_FOLDER}/gemini-context.cjs`;
  const releasing = { hooks: [{ type: "command", command: `node "${GEMINI_ROOT}/${script}"`, env }] };
  const SessionStart = hooks.SessionStart.map((group) => ({
    ...group,
    hooks: group.hooks.map((hook) => ({ ...hook, env })),
  }));
  return {
    [GEMINI_HOOKS]: encodeJson({
      hooks: { ...hooks, SessionStart, BeforeAgent: [releasing, ...(hooks.BeforeAgent ?? [])] },
    }),
    [script]: RELEASING_SCRIPT,
  };
}
