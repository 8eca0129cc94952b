import { join } from "node:path";
import { PROGRAM_ENTRY } from "@tenon/contract/generation";
import type { HostHook, Package } from "@tenon/contract/package";
import type { Variables } from "@tenon/contract/variables";
import { EVERY_KIND, READ_AT_START } from "../../connect/connector.ts";
import type { Field } from "../../documents/field.ts";
import { encodeJson } from "../../documents/json.ts";
import { registeredHooks } from "../../hooks/commands.ts";
import { type AgentHost, WHOLE_PLUGIN } from "../../kit/agent-host.ts";
import { launchIn } from "../../kit/launch.ts";
import { mentions, type PluginLayout, pluginOf } from "../../kit/read-manifest.ts";
import { readServers } from "../../kit/read-servers.ts";
import { cannotSay, identityOf, SECRETS_COMMAND, writeServers } from "../../kit/write.ts";
import type { Folder } from "../../package/folder.ts";
import type { Target, WriteInput, Written } from "../../package/format.ts";
import { opencodeComponents, renderForOpencode } from "./components.ts";
import { opencodeDialect } from "./dialect.ts";
import { OPENCODE_ENTRY, OPENCODE_MODULE, OPENCODE_ROOT, type OpencodePlugin, VARIABLE } from "./module.ts";

const opencode: Target = {
  id: "opencode",
  root: "top",
  // Ours by its own key, a hand-written one by its use of opencode's plugin library.
  detect: (folder) => mentions(folder, "package.json", /"opencodePlugin"|"@opencode-ai\/plugin"/),
  read: readOpencode,
  write: writeOpencode,
  render: renderForOpencode,
  fillsSettings: () => true,
  unmetNeed: cannotSay("cwd", "data"),
  installHint: (_, dir) => `node ${dir}/${OPENCODE_ENTRY} install`,
  facts: {
    settingHelp: `Export {setting} in the shell that starts opencode, or run ${SECRETS_COMMAND}.`,
    workspace: "cwd",
  },
  launch(command, pkg, { env, workspace, settings }) {
    const known: Variables = { ...env, ...settings, PLUGIN_ROOT: pkg.root };
    const found = [...JSON.stringify(command).matchAll(VARIABLE)];
    const values = Object.fromEntries(found.map(([text, name = "", fallback = ""]) => [text, known[name] || fallback]));
    return launchIn(pkg, command, { cwd: workspace, env: [env, settings], values });
  },
};

export const opencodeHost: AgentHost = {
  ...opencodeDialect,
  format: opencode,
  evidence: { kind: "run", versions: ["1.19.5", "2.2.5"], packages: ["opencode-ai", "@opencode/cli"] },
  carries: WHOLE_PLUGIN,
  settingsFrom: "the shell's environment",
  dropIn: {
    path: ({ home, env }, name) => join(env.XDG_CONFIG_HOME || join(home, ".config"), "opencode/plugins", `${name}.js`),
    loader: {
      text: (dir) => `export { default } from ${JSON.stringify(join(dir, OPENCODE_ENTRY))};\n`,
      inProject: (project, name) => join(project, ".opencode/plugins", `${name}.js`),
    },
    next: "Start opencode again.",
  },
  connect: {
    scope: "workspace",
    files: ({ workspace }) => [`${workspace}/opencode.json`, `${workspace}/opencode.jsonc`],
    table: () => ["mcp"],
    entry: ({ command, args, env }) => ({ type: "local", command: [command, ...args], environment: env }),
    next: "Start opencode in the workspace.",
    plugin: { kinds: EVERY_KIND, library: "lib/opencode.cjs", note: READ_AT_START },
  },
};

const layout: PluginLayout = {
  format: "opencode",
  name: { pattern: /^(?:@[\w.-]+\/)?[\w.-]+$/, rule: "an npm package name" },
  components: { skill: { at: ["skills"] } },
};

/** A hand-written plugin declares its servers and hooks in code, which is not run, so only its entry is checked. */
function readOpencode(folder: Folder): Package | undefined {
  const manifest = folder.document("package.json");
  if (!manifest) return undefined;
  const [main = "package.json", plugin] = [folder.pathIn(manifest.get("main")), manifest.get("opencodePlugin")];
  if (!plugin.present) folder.leave(main, "code that opencode runs");
  return pluginOf(folder, manifest, layout, {
    servers: readServers(folder, [plugin.get("mcpServers")], { title: opencodeDialect.title, roots: [OPENCODE_ROOT] }),
    hooks: plugin.get("hooks").items().map(readHook),
  });
}

/** An event alone stands for the program's own hook on it. */
function readHook(entry: Field): HostHook {
  const isOwn = typeof entry.value === "string";
  const event = (isOwn ? entry : entry.get("event")).filled() ?? "";
  const own = [`${OPENCODE_ROOT}/${PROGRAM_ENTRY}`, "hook", opencodeDialect.id, event];
  const args = isOwn ? own : entry.get("args").strings();
  return { kind: "host", dialect: opencodeDialect.id, name: event, event, run: { command: "node", args } };
}

function writeOpencode(input: WriteInput): Written {
  const { manifest, components } = input;
  const { members, files } = opencodeComponents(input);
  const servers = writeServers(manifest, opencode, {
    root: OPENCODE_ROOT,
    remote: ({ url, headers }) => ({ url, headers }),
  });
  const hooks = registeredHooks(opencodeDialect, manifest);
  const listed = hooks.map(({ event, entry, args }) =>
    entry === PROGRAM_ENTRY ? event : { event, args: [`${OPENCODE_ROOT}/${entry}`, ...args] },
  );
  const skills = components.filter(({ kind }) => kind === "skill");
  const opencodePlugin: OpencodePlugin = {
    mcpServers: servers,
    hooks: hooks.length > 0 ? listed : undefined,
    failClosed: hooks.flatMap(({ event, failClosed }) => (failClosed ? event : [])),
    skills: Object.fromEntries(skills.map(({ name, description, path }) => [name, { description, path }])),
    ...members,
  };
  // No "type": it would change how Node reads the .js files of the extension's skills.
  const description = {
    ...identityOf(manifest),
    license: manifest.license,
    main: `./${OPENCODE_ENTRY}`,
    // Without these, opencode 2 takes server.cjs for the plugin.
    exports: { ".": `./${OPENCODE_ENTRY}`, "./server": `./${OPENCODE_ENTRY}`, "./*": "./*" },
    opencodePlugin,
  };
  return { files: { ...files, "package.json": encodeJson(description), [OPENCODE_ENTRY]: OPENCODE_MODULE } };
}
