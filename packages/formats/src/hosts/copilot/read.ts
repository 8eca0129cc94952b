// Copilot CLI's own form of a plugin, from before Agent Plugins. A build reads it, and writes the standard's.
import type { Package } from "@tenon/contract/package";
import { launchIn, placeholders } from "../../kit/launch.ts";
import { declared, mentions, type PluginLayout, pluginOf } from "../../kit/read-manifest.ts";
import { readServers } from "../../kit/read-servers.ts";
import type { Folder } from "../../package/folder.ts";
import { type Format, MARKETPLACE_FILES } from "../../package/format.ts";
import { PLUGIN_MANIFEST, schemaUrl } from "../agent-plugins/manifest.ts";
import { adoptFromCopilot, COPILOT_FOLDER } from "./components.ts";
import { copilotDialect } from "./dialect.ts";
import { COPILOT_HOOKS_FILE, COPILOT_ROOTS, readCopilotHooks } from "./read-hooks.ts";

export const copilotFormat: Format = {
  id: "copilot",
  root: "top",
  catalogue: MARKETPLACE_FILES.copilot,
  detect: (folder) => manifestIn(folder) !== undefined,
  replaces: (folder) => (manifestIn(folder) === PLUGIN_MANIFEST ? "agent-plugins" : undefined),
  read,
  asProject: { target: "agent-plugins", adopt: adoptFromCopilot },
  launch(command, pkg, { env, dataDir }) {
    const own = Object.fromEntries(
      COPILOT_ROOTS.map((root) => root.slice(2, -1)).flatMap((name) => [
        [name, pkg.root],
        [name.replace("ROOT", "DATA"), dataDir],
      ]),
    );
    return launchIn(pkg, command, { cwd: pkg.root, env: [env, own], values: placeholders({ ...env, ...own }) });
  },
};

const IN_GITHUB = ".github/plugin/plugin.json";

const layout: PluginLayout = {
  format: "copilot",
  skipsMissing: true,
  components: {
    skill: { at: ["skills"], key: "skills" },
    command: { at: ["commands", `${COPILOT_FOLDER}/commands`], key: "commands" },
    agent: { at: ["agents", `${COPILOT_FOLDER}/agents`], key: "agents" },
    rule: { at: ["rules", `${COPILOT_FOLDER}/rules`], files: /\.mdc?$/i },
  },
  others: { "extensions of Copilot CLI": { at: ["extensions"] } },
};

/** A plugin.json at the top is the standard's if it, or the mcp.json beside it, says so. */
function manifestIn(folder: Folder): string | undefined {
  if (!folder.has(PLUGIN_MANIFEST)) return folder.has(IN_GITHUB) ? IN_GITHUB : undefined;
  const isStandard = [PLUGIN_MANIFEST, "mcp.json"].some((path) => mentions(folder, path, /"\$schema"/));
  const hasOtherHost = folder.list(".").some((name) => /^\.\w+-plugin$/.test(name));
  const isOwn = hasOtherHost ? !mentions(folder, PLUGIN_MANIFEST, /"\$schema"/) : !isStandard;
  return isOwn && mentions(folder, PLUGIN_MANIFEST, /"name"/) ? PLUGIN_MANIFEST : undefined;
}

function read(folder: Folder): Package | undefined {
  const manifest = folder.manifest(manifestIn(folder) ?? PLUGIN_MANIFEST);
  if (!manifest) return undefined;
  if (!folder.isProject) {
    const message =
      'Copilot CLI loads a manifest with no "$schema", but PicoClaw and other Agent Plugins hosts refuse it.';
    const fix = `Run \`tenon build\` for a copy that they take, or add "$schema": "${schemaUrl("plugin")}".`;
    manifest.warn("schema-missing", message, fix);
  }
  // Beside Claude Code's manifest, hooks/hooks.json is in that host's form.
  const places = [
    COPILOT_HOOKS_FILE,
    "hooks.json",
    ...(mentions(folder, "hooks/hooks.json", /"version"/) ? ["hooks/hooks.json"] : []),
  ];
  const hooks = declared(folder, manifest, "hooks", places.find((path) => folder.has(path)) ?? "hooks.json");
  const servers = declared(
    folder,
    manifest,
    "mcpServers",
    [".github/mcp.json", "mcp.json"].find((path) => !folder.has(".mcp.json") && folder.has(path)) ?? ".mcp.json",
  );
  return pluginOf(folder, manifest, layout, {
    servers: readServers(folder, servers, { title: copilotDialect.title, roots: COPILOT_ROOTS, startsInRoot: true }),
    hooks: readCopilotHooks(folder, hooks),
  });
}
