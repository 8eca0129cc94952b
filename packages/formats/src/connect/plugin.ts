// The plugin that `tenon connect` puts beside the gateway. It is a generation like any other, written by the host's own
// writer, whose program only hands each hook's payload on.
import { emptyDescription } from "@tenon/contract/description";
import { GENERATION_FORMAT, type GenerationManifest, PROGRAM_ENTRY, TENON_VERSION } from "@tenon/contract/generation";
import { HOOK_NAMES, type HookName, type ToolKind } from "@tenon/contract/hooks";
import type { Component, Package } from "@tenon/contract/package";
import { descriptionOf, markdownFile, PROSE_ROOT, slugOf } from "../components/prose.ts";
import { servedOf } from "../components/served.ts";
import { type ServerTool, serverToolOf, toolsIn } from "../components/tools.ts";
import { answerTo } from "../hooks/answer.ts";
import type { HookHost } from "../hooks/event.ts";
import { toolsOfKind } from "../hooks/tools.ts";
import type { AgentHost } from "../kit/agent-host.ts";
import { NATIVE_ROOT, type WriteInput } from "../package/format.ts";
import { writeTargets } from "../package/write.ts";
import { type Connector, GATEWAY_NAME, type PluginConnector, RELAY_TIMEOUT_MS } from "./connector.ts";

/** Beside the plugin, in the connection's folder. */
export const COMMANDS_FOLDER = "commands";
const GUARDS_FILE = "guards.json";
const GUARDS_FORMAT = 1;

export type PluginHost = AgentHost & HookHost & { connect: Connector & { plugin: PluginConnector } };

/** What the plugin's program is told. */
export interface RelayAddress {
  host: string;
  workspace: string;
  /** TENON_HOME. */
  home: string;
  /** The script that asks the daemon. */
  relay: string;
}

/** A hook that fails closed. */
export interface Guard {
  extension: string;
  name: HookName;
  toolKinds?: ToolKind[];
}

export interface ConnectedExtension {
  name: string;
  pkg: Package;
  /** The gateway's name for one of the package's tools. */
  gatewayName(tool: Required<ServerTool>): string;
}

interface PluginInput {
  /** The name that the host installs it by. */
  name: string;
  /** The connection's folder. */
  dir: string;
  address: RelayAddress;
  extensions: ConnectedExtension[];
  guards: Guard[];
}

export function takesPlugin(host: AgentHost): host is PluginHost {
  return Boolean(host.hooks && host.connect?.plugin);
}

/** The files of the connection's folder. The plugin is the folder in it that is named after the host. */
export function writeConnection(host: PluginHost, input: PluginInput): Record<string, string> {
  const { name, dir, address, extensions, guards } = input;
  const { kinds, linked, documents = {} } = host.connect.plugin;
  const description = `The hooks, commands, subagents and rules of tenon's extensions in ${address.workspace}.`;
  const manifest: GenerationManifest = {
    ...emptyDescription({ name, version: TENON_VERSION }),
    ...{ format: GENERATION_FORMAT, description, targets: [host.target], hosts: [host.id] },
    // Every event, so that a hook which is added later needs no new connection.
    hooks: HOOK_NAMES.map((event) => ({
      name: event,
      timeoutMs: RELAY_TIMEOUT_MS,
      failClosed: guards.some((guard) => guard.name === event),
    })),
  };
  const components = distinctlyNamed(
    extensions.flatMap((extension) =>
      kinds.flatMap((kind) => servedOf(extension.pkg, kind).map((each) => asConnected(each, extension))),
    ),
  );
  const whole: WriteInput = { manifest, components, paths: [] };
  const overlays = { [host.target]: { documents, copies: {}, parts: [], settings: [] } };
  const { files } = writeTargets({ ...whole, overlays, components: linked ? [] : components });
  const root = host.format.root === NATIVE_ROOT ? `${NATIVE_ROOT}/` : "";
  files[root + PROGRAM_ENTRY] = relayProgram(address, `${dir}/${GUARDS_FILE}`);
  const commands = components
    .flatMap((each) => (linked ? Object.entries(host.format.render?.(each, whole)?.files ?? {}) : []))
    .map(([path, text]) => [COMMANDS_FOLDER + path.slice(linked?.folder.length), text]);
  const refusals = guards.map((guard) => refusalOf(host, guard));
  return {
    [GUARDS_FILE]: `${JSON.stringify({ format: GUARDS_FORMAT, guards: refusals })}\n`,
    ...Object.fromEntries([...Object.entries(files).map(([path, text]) => [`${host.id}/${path}`, text]), ...commands]),
  };
}

/** Under its extension's name, with its files where that extension has them, and its tools as the gateway's. */
function asConnected(component: Component, extension: ConnectedExtension): Component {
  const { kind, original: _, ...rest } = component;
  const { root } = extension.pkg;
  const name = kind === "command" ? `${slugOf(extension.name)}:${rest.name}` : slugOf(`${extension.name}-${rest.name}`);
  const lists = ["tools", "disallowedTools", "allowed-tools"].flatMap((key) => {
    const entries = toolsIn(rest.frontMatter[key]);
    const renamed = (entry: string) => gatewayEntries(entry, extension, key === "disallowedTools");
    return entries ? [[key, entries.flatMap(renamed).map((entry) => entry.replaceAll(PROSE_ROOT, () => root))]] : [];
  });
  const frontMatter = { ...rest.frontMatter, description: descriptionOf(component), ...Object.fromEntries(lists) };
  return { ...rest, kind, name, frontMatter, body: rest.body.replaceAll(PROSE_ROOT, () => root) };
}

/** Nobody knows all of another program's tools before it runs, so such an entry allows none and withholds all. */
function gatewayEntries(entry: string, { pkg, gatewayName }: ConnectedExtension, withholds: boolean): string[] {
  const tools = pkg.declared?.tools ?? [];
  const { server, tool } = serverToolOf(entry, { ...pkg, tools }) ?? {};
  if (!server || !pkg.servers.some(({ name }) => name === server)) return [entry];
  const names = tool ? [tool] : tools.flatMap(({ name }) => (server === pkg.name ? name : []));
  if (names.length === 0 && withholds) return [`mcp__${GATEWAY_NAME}`];
  return names.map((name) => `mcp__${GATEWAY_NAME}__${gatewayName({ server, tool: name })}`);
}

/** `a-b` with `c`, and `a` with `b-c`, would have one file on most hosts. */
function distinctlyNamed(components: Component[]): Component[] {
  const taken = new Set<string>();
  return components.map((component) => {
    const { kind, body } = component;
    let { name } = component;
    for (let count = 2; taken.has(`${kind} ${slugOf(name)}`); count++) name = `${component.name.slice(0, 56)}-${count}`;
    taken.add(`${kind} ${slugOf(name)}`);
    const frontMatter = { ...component.frontMatter, name: kind === "agent" ? name : undefined };
    return { ...component, name, frontMatter, text: markdownFile(frontMatter, body) };
  });
}

/** What the host is told for this guard when the daemon cannot be asked. */
function refusalOf(host: PluginHost, { extension, name, toolKinds }: Guard): object {
  const cause = `The ${name} hook of ${extension} fails closed, and tenon's daemon gave no answer.`;
  const deny = `${cause} \`tenon hook list\` shows why, and \`tenon connect ${host.id} --remove\` takes the hooks out.`;
  return {
    event: host.hooks.events[name],
    tools: toolKinds?.flatMap((kind) => toolsOfKind(host.hooks, kind)),
    refusal: answerTo({ host, name, payload: {}, warn: () => {} }, { deny }),
  };
}

/** It decides by itself what follows from a failure, since the failure may be that tenon is gone. */
function relayProgram(address: RelayAddress, guardsFile: string): string {
  return `// Written by \`tenon connect\`: hands a hook's payload to tenon's daemon.
const address = ${JSON.stringify(address)};
const guardsFile = ${JSON.stringify(guardsFile)};
const event = process.argv[4];
let payload = "";

process.stdin.setEncoding("utf8").on("data", (text) => (payload += text));
process.stdin.on("end", async () => {
  const answer = await ask().catch(withoutDaemon);
  process.stdout.write(JSON.stringify(answer), () => process.exit(0));
});

async function ask() {
  return require(address.relay).relay(address, event, payload);
}

function withoutDaemon(error) {
  console.error("tenon could not run the hooks: " + error.message);
  const guards = require("node:fs").existsSync(guardsFile) ? require(guardsFile).guards : [];
  const isFor = ({ tools }) => {
    try {
      return !tools || tools.includes(JSON.parse(payload).tool_name);
    } catch {
      return true;
    }
  };
  return guards.find((guard) => guard.event === event && isFor(guard))?.refusal ?? {};
}
`;
}
