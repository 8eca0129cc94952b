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
  hasNamelessGateway: () => hasNamelessGateway,
  placesFor: () => placesFor,
  registerGateway: () => registerGateway
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_RSKYCB5D = require("./chunk-RSKYCB5D.cjs");
var import_chunk_RJF5N3DJ = require("./chunk-RJF5N3DJ.cjs");
var import_chunk_SJMNDR2W = require("./chunk-SJMNDR2W.cjs");
var import_chunk_7CPC6YYK = require("./chunk-7CPC6YYK.cjs");
var import_chunk_RL6QTBVG = require("./chunk-RL6QTBVG.cjs");
var import_chunk_NEQZZUQD = require("./chunk-NEQZZUQD.cjs");
var import_chunk_3I6WJIL2 = require("./chunk-3I6WJIL2.cjs");
var import_chunk_TZV6VQH7 = require("./chunk-TZV6VQH7.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
var import_node_fs = require("node:fs");
var import_node_os = require("node:os");
var import_node_path = require("node:path");
var import_node_url = require("node:url");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
var COMMAND_TIMEOUT_MS = 6e4;
async function registerGateway(request, places) {
  const [{ host, remove }, { workspace }] = [request, places];
  const { title, connector } = connectable(host);
  const { file, path } = entryPlace(connector, places);
  const server = gatewayEntry(host, workspace);
  const { cli, scope, next } = connector;
  const command = remove ? cli?.remove : cli?.add(server);
  const config = (0, import_chunk_RSKYCB5D.configSnippet)(file, path, connector.entry(server));
  const registration = { host, title, workspace, scope, name: import_chunk_RL6QTBVG.GATEWAY_NAME, server, file, config, command, next };
  if (request.print) return { ...registration, changed: false };
  const current = (0, import_chunk_RSKYCB5D.openConfig)(file, path);
  const entry = remove ? void 0 : connector.entry(server);
  if (cli && (0, import_chunk_NEQZZUQD.findProgram)(cli.remove[0] ?? "", process.env)) {
    await (0, import_chunk_RSKYCB5D.keepingComments)(file, () => run(cli.remove, workspace, current.entry !== void 0));
    try {
      if (!remove) await (0, import_chunk_RSKYCB5D.keepingComments)(file, () => run(cli.add(server), workspace, true));
    } catch (error) {
      if (current.entry !== void 0) (0, import_chunk_3I6WJIL2.replaceFile)(file, (0, import_chunk_RSKYCB5D.openConfig)(file, path).with(current.entry));
      throw error;
    }
    return { ...registration, changed: !remove || current.entry !== void 0 };
  }
  const changed = !(0, import_chunk_RSKYCB5D.sameJson)(current.entry, entry);
  if (changed) (0, import_chunk_3I6WJIL2.replaceFile)(file, current.with(entry));
  return { ...registration, command: void 0, changed };
}
function hasNamelessGateway({ id, connect }, workspace) {
  if (!connect) return false;
  try {
    const { file, path } = entryPlace(connect, placesFor({ host: id, workspace }));
    const entry = JSON.stringify((0, import_chunk_RSKYCB5D.openConfig)(file, path).entry ?? null);
    return entry.includes('"mcp","--workspace"') && !entry.includes('"--host"');
  } catch {
    return false;
  }
}
function entryPlace(connector, places) {
  const files = connector.files(places).map((path) => (0, import_node_path.normalize)(path));
  const file = files.find((path) => (0, import_node_fs.existsSync)(path)) ?? files[0] ?? "";
  return { file, path: [...connector.table(places), import_chunk_RL6QTBVG.GATEWAY_NAME] };
}
function connectable(id) {
  const host = import_chunk_RL6QTBVG.agentHosts.find((candidate) => candidate.id === id);
  if (host?.connect) return { title: host.title, connector: host.connect };
  const ids = import_chunk_RL6QTBVG.agentHosts.filter((candidate) => candidate.connect).map((candidate) => candidate.id);
  const near = (0, import_chunk_TZV6VQH7.closest)(id, ids);
  throw new import_chunk_HGA3LSQY.TenonError("usage", `tenon cannot connect to "${id}".`, {
    fix: `${near ? `Did you mean ${near}? ` : ""}The hosts are ${ids.join(", ")}. For another, register the command "tenon mcp".`
  });
}
function placesFor({ host, workspace: given }) {
  connectable(host);
  const workspace = chosenWorkspace(given);
  return { workspace, repository: (0, import_chunk_SJMNDR2W.workspaceAround)(workspace, () => false), home: (0, import_node_os.homedir)(), env: process.env };
}
function chosenWorkspace(given) {
  if (given !== void 0) return (0, import_chunk_SJMNDR2W.workspaceAt)((0, import_node_path.resolve)(given));
  const links = (0, import_chunk_RJF5N3DJ.readLinks)((0, import_chunk_RJF5N3DJ.linksFile)((0, import_chunk_HGA3LSQY.homeDir)()));
  return (0, import_chunk_SJMNDR2W.workspaceAround)(process.cwd(), (dir) => links.some((link) => link.workspace === dir));
}
function gatewayEntry(host, workspace) {
  const cli = (0, import_node_url.fileURLToPath)(new URL("cli.js", ownUrl));
  const home = process.env.TENON_HOME;
  return {
    command: process.execPath,
    args: [cli, "mcp", "--workspace", workspace, "--host", host],
    ...home && { env: { TENON_HOME: (0, import_node_path.resolve)(home) } }
  };
}
async function run([command = "", ...args], cwd, mustSucceed) {
  const launch = { command, args, cwd, env: process.env };
  const result = await (0, import_chunk_7CPC6YYK.runOnce)(launch, { timeoutMs: COMMAND_TIMEOUT_MS });
  if (result.ok || !mustSucceed) return;
  const fault = { ...result, stderr: `${result.stdout}
${result.stderr}` };
  const fix = "Run that command yourself to see why, or add the entry that `tenon connect <host> --print` shows.";
  throw (0, import_chunk_7CPC6YYK.processError)("connect_failed", launch, fault, { subject: command, fix });
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  hasNamelessGateway,
  placesFor,
  registerGateway
});
