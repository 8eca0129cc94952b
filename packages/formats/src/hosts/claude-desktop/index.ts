import { sep } from "node:path";
import type { GenerationManifest, Program } from "@tenon/contract/generation";
import type { Package } from "@tenon/contract/package";
import { withRemark } from "@tenon/contract/shell";
import { BASIC_VARIABLES } from "@tenon/contract/variables";
import { encodeJson } from "../../documents/json.ts";
import { type AgentHost, OVER_MCP } from "../../kit/agent-host.ts";
import { inherit, launchIn, placeholders } from "../../kit/launch.ts";
import { mentions, type PluginLayout, pluginOf, readUserConfig, userConfigValues } from "../../kit/read-manifest.ts";
import { readStdio } from "../../kit/read-servers.ts";
import { mcpbOption } from "../../kit/settings.ts";
import { authorOf, bySetting, identityOf, ownCommand, SECRETS_COMMAND } from "../../kit/write.ts";
import type { Folder } from "../../package/folder.ts";
import { NATIVE_ROOT, type Target, type WriteInput, type Written } from "../../package/format.ts";

const mcpb: Target = {
  id: "mcpb",
  root: "top",
  // Web apps and browser extensions have a manifest.json too.
  detect: (folder) => mentions(folder, MCPB_MANIFEST, /"(?:manifest_version|dxt_version)"\s*:\s*"|"mcp_config"/),
  read: readMcpb,
  write: writeMcpb,
  installHint: (manifest, dir) =>
    hasBundle(manifest) ? withRemark(`mcpb pack ${dir} ${manifest.name}.mcpb`, "then open that file") : undefined,
  publishedHint: (manifest, { release }) =>
    release && hasBundle(manifest)
      ? `open the .mcpb file of ${release.repositoryUrl}/releases/tag/${release.tag}`
      : undefined,
  releaseAssets: (manifest, stem) => (hasBundle(manifest) ? [`${stem}.mcpb`] : []),
  facts: { settingHelp: `Fill in {setting} in the extension's settings in Claude Desktop, or run ${SECRETS_COMMAND}.` },
  launch(command, pkg, { env, workspace, settings }) {
    const basics = inherit(env, BASIC_VARIABLES);
    const values = placeholders({ ...basics, __dirname: pkg.root, "/": sep, pathSeparator: sep });
    return launchIn(pkg, command, {
      cwd: workspace,
      env: [basics],
      values: { ...values, ...userConfigValues(pkg, settings) },
    });
  },
};

export const claudeDesktopHost: AgentHost = {
  id: "claude-desktop",
  title: "Claude Desktop",
  target: "mcpb",
  format: mcpb,
  carries: OVER_MCP,
  settingsFrom: "the bundle's settings form",
  evidence: {
    kind: "parser",
    versions: ["2.1.2"],
    packages: ["@anthropic-ai/mcpb"],
    note: "The version is that of its validator and packer, mcpb. The app is not run.",
  },
  naming: { full: (_, tool) => tool, adds: "a prefix" },
};

function hasBundle({ program }: GenerationManifest): boolean {
  return program !== undefined && program.protocol !== "compozy";
}

const MCPB_MANIFEST = "manifest.json";
const MCPB_ROOT = "${__dirname}";

const KEYS = `$schema dxt_version manifest_version name display_name version description long_description author
  repository homepage documentation support icon icons screenshots localization server tools tools_generated prompts
  prompts_generated keywords license privacy_policies compatibility user_config _meta`.split(/\s+/);

const layout: PluginLayout = {
  format: "mcpb",
  name: { pattern: /^[^/\\]+$/, rule: "free of slashes" },
  components: {},
};

function readMcpb(folder: Folder): Package | undefined {
  const manifest = folder.manifest(MCPB_MANIFEST)?.allowOnly(KEYS);
  if (!manifest) return undefined;
  if (!manifest.get("dxt_version").present) manifest.get("manifest_version").filled('"manifest_version": "0.3"');
  for (const key of ["version", "description"]) manifest.get(key).required();
  manifest.get("author").required('"author": { "name": "Your Name" }').object()?.get("name").filled();
  const server = manifest.get("server").required().object();
  server?.get("type").required().oneOf(["node", "python", "binary", "uv"]);
  if (server) folder.pathIn(server.get("entry_point").required());
  const config = server?.get("mcp_config").required().object();
  const rule = { title: claudeDesktopHost.title, roots: [MCPB_ROOT] };
  const own = config?.ifSound(() => readStdio(folder, String(manifest.get("name").value), config, rule));
  const settings = readUserConfig(manifest.get("user_config"));
  return pluginOf(folder, manifest, layout, { servers: own ? [own] : [], settings });
}

/** A bundle is one server and nothing else, so an extension with no server gets none. */
function writeMcpb({ manifest }: WriteInput): Written {
  const { program, settings, repository } = manifest;
  const command = ownCommand(manifest, MCPB_ROOT, "mcpb");
  if (!program || !command) return { files: {} };
  const env = bySetting(settings, (name) => `\${user_config.${name}}`);
  const bundle = {
    manifest_version: "0.3",
    ...identityOf(manifest),
    display_name: manifest.title,
    author: authorOf(manifest),
    homepage: manifest.homepage,
    repository: repository && URL.canParse(repository) ? { type: "git", url: repository } : undefined,
    license: manifest.license,
    keywords: manifest.keywords,
    server: { type: serverType(program), entry_point: program.entry, mcp_config: { ...command, env } },
    tools: manifest.tools.map(({ name, description }) => ({ name, description })),
    compatibility: program.platform && { platforms: [program.platform.os] },
    user_config: bySetting(settings, (name, setting) => ({
      ...mcpbOption(name, setting),
      required: setting.required,
    })),
  };
  // `mcpb pack` leaves source maps out unless told otherwise. The program loads its libraries from the other root.
  const ignored = ["!*.map", `/${NATIVE_ROOT}/*`, `!/${NATIVE_ROOT}/lib`, `!/${NATIVE_ROOT}/*.zod.cjs`];
  return { files: { [MCPB_MANIFEST]: encodeJson(bundle), ".mcpbignore": `${ignored.join("\n")}\n` } };
}

function serverType({ interpreter }: Program): string {
  if (interpreter === "node") return "node";
  return interpreter?.startsWith("python") ? "python" : "binary";
}
