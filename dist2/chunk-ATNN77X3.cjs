"use strict";const ownUrl="file://"+__filename;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  COMMANDS_FOLDER: () => COMMANDS_FOLDER,
  CONNECTION_FILE: () => CONNECTION_FILE,
  answerTo: () => answerTo,
  connectedAgent: () => connectedAgent,
  connectionFor: () => connectionFor,
  connectionsIn: () => connectionsIn,
  findConnection: () => findConnection,
  nativeIn: () => nativeIn,
  pluginHost: () => pluginHost,
  writeConnection: () => writeConnection
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_CQE6KDIU = require("./chunk-CQE6KDIU.cjs");
var import_chunk_WCRWBYFM = require("./chunk-WCRWBYFM.cjs");
var import_chunk_CETWAMM7 = require("./chunk-CETWAMM7.cjs");
var import_chunk_5QLBZWZH = require("./chunk-5QLBZWZH.cjs");
var import_chunk_RL6QTBVG = require("./chunk-RL6QTBVG.cjs");
var import_chunk_YJWW2CYC = require("./chunk-YJWW2CYC.cjs");
var import_chunk_X2HMPFSE = require("./chunk-X2HMPFSE.cjs");
var import_chunk_MMKNDDWK = require("./chunk-MMKNDDWK.cjs");
var import_chunk_3B2JPJ5A = require("./chunk-3B2JPJ5A.cjs");
var import_chunk_DYG6X5AY = require("./chunk-DYG6X5AY.cjs");
var import_chunk_W3Y4HMI6 = require("./chunk-W3Y4HMI6.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
var import_node_path = require("node:path");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_generation)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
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
    ...(0, import_chunk_DYG6X5AY.emptyDescription)({ name, version: import_chunk_HGA3LSQY.TENON_VERSION }),
    ...{ format: import_chunk_HGA3LSQY.GENERATION_FORMAT, description, targets: [host.target], hosts: [host.id] },
    // Every event, so that a hook which is added later needs no new connection.
    hooks: import_chunk_W3Y4HMI6.HOOK_NAMES.map((event) => ({
      name: event,
      timeoutMs: import_chunk_RL6QTBVG.RELAY_TIMEOUT_MS,
      failClosed: guards.some((guard) => guard.name === event)
    }))
  };
  const components = distinctlyNamed(
    extensions.flatMap(
      (extension) => kinds.flatMap((kind) => (0, import_chunk_CETWAMM7.servedOf)(extension.pkg, kind).map((each) => asConnected(each, extension)))
    )
  );
  const whole = { manifest, components, paths: [] };
  const overlays = { [host.target]: { documents, copies: {}, parts: [], settings: [] } };
  const { files } = (0, import_chunk_CQE6KDIU.writeTargets)({ ...whole, overlays, components: linked ? [] : components });
  const root = host.format.root === import_chunk_X2HMPFSE.NATIVE_ROOT ? `${import_chunk_X2HMPFSE.NATIVE_ROOT}/` : "";
  files[root + import_chunk_HGA3LSQY.PROGRAM_ENTRY] = relayProgram(address, `${dir}/${GUARDS_FILE}`);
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
  const name = kind === "command" ? `${(0, import_chunk_X2HMPFSE.slugOf)(extension.name)}:${rest.name}` : (0, import_chunk_X2HMPFSE.slugOf)(`${extension.name}-${rest.name}`);
  const lists = ["tools", "disallowedTools", "allowed-tools"].flatMap((key) => {
    const entries = (0, import_chunk_RL6QTBVG.toolsIn)(rest.frontMatter[key]);
    const renamed = (entry) => gatewayEntries(entry, extension, key === "disallowedTools");
    return entries ? [[key, entries.flatMap(renamed).map((entry) => entry.replaceAll(import_chunk_X2HMPFSE.PROSE_ROOT, () => root))]] : [];
  });
  const frontMatter = { ...rest.frontMatter, description: (0, import_chunk_X2HMPFSE.descriptionOf)(component), ...Object.fromEntries(lists) };
  return { ...rest, kind, name, frontMatter, body: rest.body.replaceAll(import_chunk_X2HMPFSE.PROSE_ROOT, () => root) };
}
function gatewayEntries(entry, { pkg, gatewayName }, withholds) {
  const tools = pkg.declared?.tools ?? [];
  const { server, tool } = (0, import_chunk_RL6QTBVG.serverToolOf)(entry, { ...pkg, tools }) ?? {};
  if (!server || !pkg.servers.some(({ name }) => name === server)) return [entry];
  const names = tool ? [tool] : tools.flatMap(({ name }) => server === pkg.name ? name : []);
  if (names.length === 0 && withholds) return [`mcp__${import_chunk_RL6QTBVG.GATEWAY_NAME}`];
  return names.map((name) => `mcp__${import_chunk_RL6QTBVG.GATEWAY_NAME}__${gatewayName({ server, tool: name })}`);
}
function distinctlyNamed(components) {
  const taken = /* @__PURE__ */ new Set();
  return components.map((component) => {
    const { kind, body } = component;
    let { name } = component;
    for (let count = 2; taken.has(`${kind} ${(0, import_chunk_X2HMPFSE.slugOf)(name)}`); count++) name = `${component.name.slice(0, 56)}-${count}`;
    taken.add(`${kind} ${(0, import_chunk_X2HMPFSE.slugOf)(name)}`);
    const frontMatter = { ...component.frontMatter, name: kind === "agent" ? name : void 0 };
    return { ...component, name, frontMatter, text: (0, import_chunk_X2HMPFSE.markdownFile)(frontMatter, body) };
  });
}
function refusalOf(host, { extension, name, toolKinds }) {
  const cause = `The ${name} hook of ${extension} fails closed, and tenon's daemon gave no answer.`;
  const deny = `${cause} \`tenon hook list\` shows why, and \`tenon connect ${host.id} --remove\` takes the hooks out.`;
  return {
    event: host.hooks.events[name],
    tools: toolKinds?.flatMap((kind) => (0, import_chunk_YJWW2CYC.toolsOfKind)(host.hooks, kind)),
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
var CONNECTION_FORMAT = 1;
var CONNECTION_FILE = "connection.json";
function pluginHost(id) {
  return import_chunk_RL6QTBVG.agentHosts.filter(takesPlugin).find((host) => host.id === id);
}
function connectionsIn(home) {
  const folder = (0, import_chunk_HGA3LSQY.homePath)(home, "connections");
  return (0, import_chunk_5QLBZWZH.namesIn)(folder).flatMap((name) => {
    const host = pluginHost(name.replace(/-[0-9a-f]{8}$/, ""));
    return host ? connectionAt(host, (0, import_node_path.join)(folder, name)) : [];
  });
}
function findConnection(home, host, workspace) {
  return connectionsIn(home).find(
    (it) => it.host.id === host && workspace && (0, import_chunk_MMKNDDWK.unlessDamaged)(it.record)?.workspace === workspace
  );
}
function connectionFor(home, host, { workspace, repository }) {
  const { scope, plugin } = host.connect;
  const suffix = scope === "user" ? "" : `-${(0, import_chunk_3B2JPJ5A.shortDigest)(8, home, plugin.isPerRepository ? repository : workspace)}`;
  const dir = (0, import_node_path.join)((0, import_chunk_HGA3LSQY.homePath)(home, "connections"), host.id + suffix);
  return findConnection(home, host.id, workspace) ?? connectionAt(host, dir);
}
function connectionAt(host, dir) {
  const record = new import_chunk_MMKNDDWK.StateFile((0, import_node_path.join)(dir, CONNECTION_FILE), CONNECTION_FORMAT, {});
  return { host, name: import_chunk_RL6QTBVG.GATEWAY_NAME + (0, import_node_path.basename)(dir).slice(host.id.length), dir, record };
}
function connectedAgent(core, host, workspace) {
  const inPlugin = findConnection(core.home, host, workspace)?.host.connect.plugin.kinds ?? [];
  return { host, native: nativeIn(core, host, workspace), inPlugin };
}
function nativeIn(core, host, workspace) {
  return core.registry.inWorkspace(workspace).flatMap(({ name }) => (0, import_chunk_WCRWBYFM.holdersOf)(name, workspace).includes(host) ? name : []);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  COMMANDS_FOLDER,
  CONNECTION_FILE,
  answerTo,
  connectedAgent,
  connectionFor,
  connectionsIn,
  findConnection,
  nativeIn,
  pluginHost,
  writeConnection
});
