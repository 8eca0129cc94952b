import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  writeTargets
} from "./chunk-CQE6KDIU.js";
import {
  holdersOf
} from "./chunk-WCRWBYFM.js";
import {
  servedOf
} from "./chunk-CETWAMM7.js";
import {
  namesIn
} from "./chunk-5QLBZWZH.js";
import {
  GATEWAY_NAME,
  RELAY_TIMEOUT_MS,
  agentHosts,
  serverToolOf,
  toolsIn
} from "./chunk-RL6QTBVG.js";
import {
  toolsOfKind
} from "./chunk-YJWW2CYC.js";
import {
  NATIVE_ROOT,
  PROSE_ROOT,
  descriptionOf,
  markdownFile,
  slugOf
} from "./chunk-X2HMPFSE.js";
import {
  StateFile,
  unlessDamaged
} from "./chunk-MMKNDDWK.js";
import {
  shortDigest
} from "./chunk-3B2JPJ5A.js";
import {
  emptyDescription
} from "./chunk-DYG6X5AY.js";
import {
  HOOK_NAMES
} from "./chunk-W3Y4HMI6.js";
import {
  GENERATION_FORMAT,
  PROGRAM_ENTRY,
  TENON_VERSION,
  homePath,
  init_always_loaded,
  init_generation
} from "./chunk-HGA3LSQY.js";

// packages/host/src/connections/record.ts
init_always_loaded();
import { basename, join } from "node:path";

// packages/formats/src/connect/plugin.ts
init_always_loaded();
init_generation();

// packages/formats/src/hooks/answer.ts
init_always_loaded();
var REASON_CHARS = 8e3;
function answerTo(question, given) {
  const { host, name, payload, warn } = question;
  const { outputBytes = Number.POSITIVE_INFINITY, contextChars = Number.POSITIVE_INFINITY } = host.hooks.limits ?? {};
  const outcome = takenBy(question, given);
  if (outcome.context && outcome.context.length > contextChars) {
    warn(
      `The context has ${outcome.context.length} characters, and ${host.title} shows the model ${contextChars} at most.`
    );
  }
  const reply = (chars2) => host.hooks.reply(name, shortened(outcome, chars2), payload, cut(question.error, Math.min(chars2, REASON_CHARS)));
  const bytesOf = (answer) => Buffer.byteLength(JSON.stringify(answer));
  const whole = reply(Number.POSITIVE_INFINITY);
  if (bytesOf(whole) <= outputBytes) return whole;
  const excess = `${bytesOf(whole)} bytes, and ${host.title} reads ${outputBytes} at most`;
  if (outcome.input) return answerTo(question, { deny: `A hook changed the input to ${excess}.` });
  warn(`The answer is cut short: it has ${excess}.`);
  let chars = outputBytes;
  while (bytesOf(reply(chars)) > outputBytes && chars > 0) chars = Math.floor(chars * 0.9);
  return reply(chars);
}
function takenBy({ host, name, warn }, given) {
  if (given.ask && !host.hooks.asks) return { deny: given.ask };
  const outcome = { ...given };
  for (const intent of host.hooks.ignores?.[name]?.filter((ignored) => outcome[ignored]) ?? []) {
    warn(`${host.title} has no way to take "${intent}" from a ${name} hook.`);
    delete outcome[intent];
  }
  return outcome;
}
function shortened(outcome, chars) {
  const [deny, ask] = [outcome.deny, outcome.ask].map((reason) => cut(reason, Math.min(chars, REASON_CHARS)));
  return { ...outcome, deny, ask, context: cut(outcome.context, chars), continue: cut(outcome.continue, chars) };
}
function cut(text, chars) {
  return text && text.length > chars ? `${text.slice(0, chars)}\u2026` : text;
}

// packages/formats/src/connect/plugin.ts
var COMMANDS_FOLDER = "commands";
var GUARDS_FILE = "guards.json";
var GUARDS_FORMAT = 1;
function takesPlugin(host) {
  return Boolean(host.hooks && host.connect?.plugin);
}
function writeConnection(host, input) {
  const { name, dir, address, extensions, guards } = input;
  const { kinds, linked, documents = {} } = host.connect.plugin;
  const description = `The hooks, commands, subagents and rules of tenon's extensions in ${address.workspace}.`;
  const manifest = {
    ...emptyDescription({ name, version: TENON_VERSION }),
    ...{ format: GENERATION_FORMAT, description, targets: [host.target], hosts: [host.id] },
    // Every event, so that a hook which is added later needs no new connection.
    hooks: HOOK_NAMES.map((event) => ({
      name: event,
      timeoutMs: RELAY_TIMEOUT_MS,
      failClosed: guards.some((guard) => guard.name === event)
    }))
  };
  const components = distinctlyNamed(
    extensions.flatMap(
      (extension) => kinds.flatMap((kind) => servedOf(extension.pkg, kind).map((each) => asConnected(each, extension)))
    )
  );
  const whole = { manifest, components, paths: [] };
  const overlays = { [host.target]: { documents, copies: {}, parts: [], settings: [] } };
  const { files } = writeTargets({ ...whole, overlays, components: linked ? [] : components });
  const root = host.format.root === NATIVE_ROOT ? `${NATIVE_ROOT}/` : "";
  files[root + PROGRAM_ENTRY] = relayProgram(address, `${dir}/${GUARDS_FILE}`);
  const commands = components.flatMap((each) => linked ? Object.entries(host.format.render?.(each, whole)?.files ?? {}) : []).map(([path, text]) => [COMMANDS_FOLDER + path.slice(linked?.folder.length), text]);
  const refusals = guards.map((guard) => refusalOf(host, guard));
  return {
    [GUARDS_FILE]: `${JSON.stringify({ format: GUARDS_FORMAT, guards: refusals })}
`,
    ...Object.fromEntries([...Object.entries(files).map(([path, text]) => [`${host.id}/${path}`, text]), ...commands])
  };
}
function asConnected(component, extension) {
  const { kind, original: _, ...rest } = component;
  const { root } = extension.pkg;
  const name = kind === "command" ? `${slugOf(extension.name)}:${rest.name}` : slugOf(`${extension.name}-${rest.name}`);
  const lists = ["tools", "disallowedTools", "allowed-tools"].flatMap((key) => {
    const entries = toolsIn(rest.frontMatter[key]);
    const renamed = (entry) => gatewayEntries(entry, extension, key === "disallowedTools");
    return entries ? [[key, entries.flatMap(renamed).map((entry) => entry.replaceAll(PROSE_ROOT, () => root))]] : [];
  });
  const frontMatter = { ...rest.frontMatter, description: descriptionOf(component), ...Object.fromEntries(lists) };
  return { ...rest, kind, name, frontMatter, body: rest.body.replaceAll(PROSE_ROOT, () => root) };
}
function gatewayEntries(entry, { pkg, gatewayName }, withholds) {
  const tools = pkg.declared?.tools ?? [];
  const { server, tool } = serverToolOf(entry, { ...pkg, tools }) ?? {};
  if (!server || !pkg.servers.some(({ name }) => name === server)) return [entry];
  const names = tool ? [tool] : tools.flatMap(({ name }) => server === pkg.name ? name : []);
  if (names.length === 0 && withholds) return [`mcp__${GATEWAY_NAME}`];
  return names.map((name) => `mcp__${GATEWAY_NAME}__${gatewayName({ server, tool: name })}`);
}
function distinctlyNamed(components) {
  const taken = /* @__PURE__ */ new Set();
  return components.map((component) => {
    const { kind, body } = component;
    let { name } = component;
    for (let count = 2; taken.has(`${kind} ${slugOf(name)}`); count++) name = `${component.name.slice(0, 56)}-${count}`;
    taken.add(`${kind} ${slugOf(name)}`);
    const frontMatter = { ...component.frontMatter, name: kind === "agent" ? name : void 0 };
    return { ...component, name, frontMatter, text: markdownFile(frontMatter, body) };
  });
}
function refusalOf(host, { extension, name, toolKinds }) {
  const cause = `The ${name} hook of ${extension} fails closed, and tenon's daemon gave no answer.`;
  const deny = `${cause} \`tenon hook list\` shows why, and \`tenon connect ${host.id} --remove\` takes the hooks out.`;
  return {
    event: host.hooks.events[name],
    tools: toolKinds?.flatMap((kind) => toolsOfKind(host.hooks, kind)),
    refusal: answerTo({ host, name, payload: {}, warn: () => {
    } }, { deny })
  };
}
function relayProgram(address, guardsFile) {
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

// packages/host/src/connections/record.ts
var CONNECTION_FORMAT = 1;
var CONNECTION_FILE = "connection.json";
function pluginHost(id) {
  return agentHosts.filter(takesPlugin).find((host) => host.id === id);
}
function connectionsIn(home) {
  const folder = homePath(home, "connections");
  return namesIn(folder).flatMap((name) => {
    const host = pluginHost(name.replace(/-[0-9a-f]{8}$/, ""));
    return host ? connectionAt(host, join(folder, name)) : [];
  });
}
function findConnection(home, host, workspace) {
  return connectionsIn(home).find(
    (it) => it.host.id === host && workspace && unlessDamaged(it.record)?.workspace === workspace
  );
}
function connectionFor(home, host, { workspace, repository }) {
  const { scope, plugin } = host.connect;
  const suffix = scope === "user" ? "" : `-${shortDigest(8, home, plugin.isPerRepository ? repository : workspace)}`;
  const dir = join(homePath(home, "connections"), host.id + suffix);
  return findConnection(home, host.id, workspace) ?? connectionAt(host, dir);
}
function connectionAt(host, dir) {
  const record = new StateFile(join(dir, CONNECTION_FILE), CONNECTION_FORMAT, {});
  return { host, name: GATEWAY_NAME + basename(dir).slice(host.id.length), dir, record };
}
function connectedAgent(core, host, workspace) {
  const inPlugin = findConnection(core.home, host, workspace)?.host.connect.plugin.kinds ?? [];
  return { host, native: nativeIn(core, host, workspace), inPlugin };
}
function nativeIn(core, host, workspace) {
  return core.registry.inWorkspace(workspace).flatMap(({ name }) => holdersOf(name, workspace).includes(host) ? name : []);
}

export {
  answerTo,
  COMMANDS_FOLDER,
  writeConnection,
  CONNECTION_FILE,
  pluginHost,
  connectionsIn,
  findConnection,
  connectionFor,
  connectedAgent,
  nativeIn
};
