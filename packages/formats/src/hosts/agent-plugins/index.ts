import { GENERATION_FILE, type GenerationManifest, PROGRAM_ENTRY, type Program } from "@tenon/contract/generation";
import type { Fields } from "@tenon/contract/json";
import type { Package } from "@tenon/contract/package";
import { andThen } from "@tenon/contract/shell";
import { type HostLayout, readComponents } from "../../components/read.ts";
import { Field } from "../../documents/field.ts";
import { encodeJson } from "../../documents/json.ts";
import { SourceText } from "../../documents/source.ts";
import { hooksByEvent, registeredHooks } from "../../hooks/commands.ts";
import { SCRIPT_ENTRY } from "../../hooks/scripts.ts";
import type { HostDialect } from "../../kit/agent-host.ts";
import { launchPlugin, programCommand, workingFolderOf } from "../../kit/launch.ts";
import { mentions, readDetails } from "../../kit/read-manifest.ts";
import {
  asStarted,
  definitionField,
  inDefinition,
  marketplace,
  SECRETS_COMMAND,
  unmetNeedOf,
} from "../../kit/write.ts";
import type { Folder } from "../../package/folder.ts";
import {
  emptyPackage,
  MARKETPLACE_FILES,
  OWN_FOLDER,
  type Target,
  type WriteInput,
  type Written,
} from "../../package/format.ts";
import { adoptFromCopilot, COPILOT_FOLDER as COPILOT, renderForCopilot } from "../copilot/components.ts";
import { copilotDialect } from "../copilot/dialect.ts";
import { COPILOT_HOOKS_FILE, readCopilotHooks } from "../copilot/read-hooks.ts";
import { PICOCLAW_PROCESS, picoclawDialect, picoclawStages } from "../picoclaw/dialect.ts";
import { readStagedHooks } from "../picoclaw/read-hooks.ts";
import { isAntigravitys, PLUGIN_MANIFEST, pluginManifest, readIdentity, schemaUrl } from "./manifest.ts";
import { readServer, readServersFile, SERVERS_FILE, serverEntry } from "./servers.ts";

export const agentPlugins: Target = {
  id: "agent-plugins",
  precedence: 2,
  root: "top",
  catalogue: MARKETPLACE_FILES.copilot,
  detect: (folder) =>
    isAntigravitys(folder) ? mentions(folder, PLUGIN_MANIFEST, /agent-plugins\.org/) : folder.has(PLUGIN_MANIFEST),
  read: readPlugin,
  asProject: { target: "agent-plugins", adopt: adoptFromCopilot },
  write: writeAgentPlugins,
  render: renderForCopilot,
  unmetNeed(server) {
    if (!server.isFromPlugin) return undefined;
    const entry = new Field(new SourceText(SERVERS_FILE, ""), JSON.parse(JSON.stringify(serverEntry(server))));
    return readServer(server.name, entry) ? undefined : "an address or a header that Agent Plugins forbids";
  },
  launch: (command, pkg, context) => launchPlugin(command, pkg.root, context),
  installHint: ({ name }, dir) =>
    andThen(`copilot plugin marketplace add ${dir}`, `copilot plugin install ${name}@${name}`),
  facts: {
    dataDirEnv: "PLUGIN_DATA",
    settingHelp: `Run ${SECRETS_COMMAND}. Copilot CLI also passes on {setting} from its shell.`,
  },
};

/** The standard has only skills. The rest is Copilot CLI's, in its namespace or, in older plugins, at the top. */
const layout: HostLayout = {
  strictSkills: true,
  components: {
    skill: { at: ["skills"] },
    command: { at: ["commands", `${COPILOT}/commands`] },
    agent: { at: ["agents", `${COPILOT}/agents`] },
    rule: { at: ["rules", `${COPILOT}/rules`], files: /\.mdc?$/i },
  },
  others: {
    "LSP servers": { at: [`${COPILOT}/lsp.json`] },
    "extensions of Copilot CLI": { at: ["extensions", `${COPILOT}/extensions`] },
    "servers in another format": { at: [".mcp.json"] },
  },
};

/** At the top of a generation, those folders are other hosts'. */
const builtLayout: HostLayout = {
  ...layout,
  components: Object.fromEntries(
    Object.entries(layout.components).map(([kind, lookup]) => [kind, { ...lookup, at: lookup.at?.slice(-1) }]),
  ),
};

function readPlugin(folder: Folder): Package | undefined {
  const manifest = folder.manifest(PLUGIN_MANIFEST);
  const identity = manifest && readIdentity(manifest);
  if (!manifest || !identity) return undefined;
  const namespaces = folder.list(".").filter((name) => /^(com|org|io|ai|dev|net)(\.[\w-]+)+$/.test(name));
  for (const name of namespaces)
    if (![COPILOT, "com.sipeed.picoclaw", OWN_FOLDER].includes(name)) folder.keep(name, "other clients' files");
  folder.keepIn(PLUGIN_MANIFEST, "rest", { extensions: (manifest.value as Fields).extensions });
  return {
    ...emptyPackage(folder, "agent-plugins", identity.name),
    ...readDetails(manifest),
    ...identity,
    components: readComponents(folder, manifest, folder.has(GENERATION_FILE) ? builtLayout : layout),
    servers: readServersFile(folder),
    hooks: [...readStagedHooks(folder, manifest), ...readCopilotHooks(folder)],
  };
}

function writeAgentPlugins({ manifest }: WriteInput): Written {
  const plugin = pluginManifest(manifest);
  const definition = definitionField(manifest);
  const shipped = manifest.servers
    .filter((server) => !unmetNeedOf(server, agentPlugins))
    .map((server): [string, Fields] => [server.name, serverEntry(asStarted(server, agentPlugins))]);
  const servers = [...ownServer(manifest, definition), ...shipped];
  const files: Record<string, string> = { [PLUGIN_MANIFEST]: encodeJson(plugin), ...hookFiles(manifest) };
  // Without a catalogue of its own, Copilot CLI would load Claude Code's manifest.
  files[MARKETPLACE_FILES.copilot] = marketplace(manifest, "./");
  if (servers.length > 0)
    files[SERVERS_FILE] = encodeJson({ $schema: schemaUrl("mcp"), mcpServers: Object.fromEntries(servers) });

  const written = new Field(
    definition.source,
    JSON.parse(JSON.stringify({ plugin, servers: Object.fromEntries(shipped) })),
  );
  readIdentity(written.get("plugin"));
  for (const [key, entry] of written.get("servers").entries()) readServer(key, entry);
  return { files, issues: inDefinition(definition.source.issues, [[/^plugin\./, ""]]) };
}

function ownServer({ name, program }: GenerationManifest, definition: Field): [string, Fields][] {
  if (!program) return [];
  if (program.protocol !== "compozy") return [[name, programEntry(program)]];
  const message =
    "The program speaks only Compozy's protocol, so Agent Plugins hosts get its skills but not its tools.";
  const fix = "Offer them through `tenon mcp`, or build with --target compozy.";
  return definition.get("tools").warn("not-carried", message, fix) ?? [];
}

/** A command is never expanded, so an executable is named from the root with `./`. */
function programEntry(program: Program): Fields {
  const command = programCommand(program, program.interpreter ? "${PLUGIN_ROOT}" : ".", "agent-plugins");
  return { type: "stdio", ...command, cwd: workingFolderOf(program) };
}

/** Agent Plugins has no hooks of its own, so each client reads a file in its own namespace. */
function hookFiles(manifest: GenerationManifest): Record<string, string> {
  const entry = (command: string, timeoutSec: number, matcher?: string) => ({
    type: "command",
    matcher,
    command,
    timeoutSec,
  });
  const hooks = hooksByEvent(manifest, copilotDialect, "${PLUGIN_ROOT}", entry);
  const relayed = registeredHooks(picoclawDialect, manifest);
  const [program, ...words] = manifest.hooks.length > 0 ? [PROGRAM_ENTRY, "hook"] : [SCRIPT_ENTRY];
  const args = [`\${PLUGIN_ROOT}/${program}`, ...words, picoclawDialect.id, PICOCLAW_PROCESS];
  const process = { name: "hooks", command: "node", args, ...picoclawStages(relayed) };
  const isFor = ({ id }: HostDialect): boolean => manifest.hosts?.includes(id) ?? true;
  return {
    ...(isFor(copilotDialect) && hooks && { [COPILOT_HOOKS_FILE]: encodeJson({ version: 1, hooks }) }),
    ...(isFor(picoclawDialect) &&
      relayed.length > 0 && { "com.sipeed.picoclaw/hooks.json": encodeJson({ hooks: [process] }) }),
  };
}
