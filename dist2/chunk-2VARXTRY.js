import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  configSnippet,
  keepingComments,
  openConfig,
  sameJson
} from "./chunk-RSKYCB5D.js";
import {
  linksFile,
  readLinks
} from "./chunk-RJF5N3DJ.js";
import {
  workspaceAround,
  workspaceAt
} from "./chunk-SJMNDR2W.js";
import {
  processError,
  runOnce
} from "./chunk-7CPC6YYK.js";
import {
  GATEWAY_NAME,
  agentHosts
} from "./chunk-RL6QTBVG.js";
import {
  findProgram
} from "./chunk-NEQZZUQD.js";
import {
  replaceFile
} from "./chunk-3I6WJIL2.js";
import {
  closest
} from "./chunk-TZV6VQH7.js";
import {
  TenonError,
  homeDir,
  init_always_loaded,
  init_error
} from "./chunk-HGA3LSQY.js";

// packages/host/src/remote/connect/gateway-entry.ts
init_always_loaded();
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { normalize, resolve } from "node:path";
import { fileURLToPath } from "node:url";
init_error();
var COMMAND_TIMEOUT_MS = 6e4;
async function registerGateway(request, places) {
  const [{ host, remove }, { workspace }] = [request, places];
  const { title, connector } = connectable(host);
  const { file, path } = entryPlace(connector, places);
  const server = gatewayEntry(host, workspace);
  const { cli, scope, next } = connector;
  const command = remove ? cli?.remove : cli?.add(server);
  const config = configSnippet(file, path, connector.entry(server));
  const registration = { host, title, workspace, scope, name: GATEWAY_NAME, server, file, config, command, next };
  if (request.print) return { ...registration, changed: false };
  const current = openConfig(file, path);
  const entry = remove ? void 0 : connector.entry(server);
  if (cli && findProgram(cli.remove[0] ?? "", process.env)) {
    await keepingComments(file, () => run(cli.remove, workspace, current.entry !== void 0));
    try {
      if (!remove) await keepingComments(file, () => run(cli.add(server), workspace, true));
    } catch (error) {
      if (current.entry !== void 0) replaceFile(file, openConfig(file, path).with(current.entry));
      throw error;
    }
    return { ...registration, changed: !remove || current.entry !== void 0 };
  }
  const changed = !sameJson(current.entry, entry);
  if (changed) replaceFile(file, current.with(entry));
  return { ...registration, command: void 0, changed };
}
function hasNamelessGateway({ id, connect }, workspace) {
  if (!connect) return false;
  try {
    const { file, path } = entryPlace(connect, placesFor({ host: id, workspace }));
    const entry = JSON.stringify(openConfig(file, path).entry ?? null);
    return entry.includes('"mcp","--workspace"') && !entry.includes('"--host"');
  } catch {
    return false;
  }
}
function entryPlace(connector, places) {
  const files = connector.files(places).map((path) => normalize(path));
  const file = files.find((path) => existsSync(path)) ?? files[0] ?? "";
  return { file, path: [...connector.table(places), GATEWAY_NAME] };
}
function connectable(id) {
  const host = agentHosts.find((candidate) => candidate.id === id);
  if (host?.connect) return { title: host.title, connector: host.connect };
  const ids = agentHosts.filter((candidate) => candidate.connect).map((candidate) => candidate.id);
  const near = closest(id, ids);
  throw new TenonError("usage", `tenon cannot connect to "${id}".`, {
    fix: `${near ? `Did you mean ${near}? ` : ""}The hosts are ${ids.join(", ")}. For another, register the command "tenon mcp".`
  });
}
function placesFor({ host, workspace: given }) {
  connectable(host);
  const workspace = chosenWorkspace(given);
  return { workspace, repository: workspaceAround(workspace, () => false), home: homedir(), env: process.env };
}
function chosenWorkspace(given) {
  if (given !== void 0) return workspaceAt(resolve(given));
  const links = readLinks(linksFile(homeDir()));
  return workspaceAround(process.cwd(), (dir) => links.some((link) => link.workspace === dir));
}
function gatewayEntry(host, workspace) {
  const cli = fileURLToPath(new URL("cli.js", import.meta.url));
  const home = process.env.TENON_HOME;
  return {
    command: process.execPath,
    args: [cli, "mcp", "--workspace", workspace, "--host", host],
    ...home && { env: { TENON_HOME: resolve(home) } }
  };
}
async function run([command = "", ...args], cwd, mustSucceed) {
  const launch = { command, args, cwd, env: process.env };
  const result = await runOnce(launch, { timeoutMs: COMMAND_TIMEOUT_MS });
  if (result.ok || !mustSucceed) return;
  const fault = { ...result, stderr: `${result.stdout}
${result.stderr}` };
  const fix = "Run that command yourself to see why, or add the entry that `tenon connect <host> --print` shows.";
  throw processError("connect_failed", launch, fault, { subject: command, fix });
}

export {
  registerGateway,
  hasNamelessGateway,
  placesFor
};
