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
  chooseAgents: () => chooseAgents,
  hostsNamed: () => hostsNamed,
  isOnMachine: () => isOnMachine,
  projectOf: () => projectOf,
  stageApproved: () => stageApproved,
  wishFor: () => wishFor
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_RSKYCB5D = require("./chunk-RSKYCB5D.cjs");
var import_chunk_3INGLU6E = require("./chunk-3INGLU6E.cjs");
var import_chunk_3ND7J5AZ = require("./chunk-3ND7J5AZ.cjs");
var import_chunk_WCRWBYFM = require("./chunk-WCRWBYFM.cjs");
var import_chunk_6LBFBAMV = require("./chunk-6LBFBAMV.cjs");
var import_chunk_SJMNDR2W = require("./chunk-SJMNDR2W.cjs");
var import_chunk_5QLBZWZH = require("./chunk-5QLBZWZH.cjs");
var import_chunk_7CPC6YYK = require("./chunk-7CPC6YYK.cjs");
var import_chunk_RL6QTBVG = require("./chunk-RL6QTBVG.cjs");
var import_chunk_NEQZZUQD = require("./chunk-NEQZZUQD.cjs");
var import_chunk_UUUALLCC = require("./chunk-UUUALLCC.cjs");
var import_chunk_TZV6VQH7 = require("./chunk-TZV6VQH7.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
var import_node_fs = require("node:fs");
var import_node_os = require("node:os");
var import_node_path = require("node:path");
var import_node_fs2 = require("node:fs");
var import_node_path2 = require("node:path");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
(0, import_chunk_HGA3LSQY.init_generation)();
async function stageApproved(name, hash, staging, build) {
  const installed = new import_chunk_6LBFBAMV.InstalledCopy(name, (0, import_node_path2.join)((0, import_chunk_UUUALLCC.installsDir)((0, import_chunk_HGA3LSQY.homeDir)()), (0, import_chunk_UUUALLCC.folderName)(name)), hash);
  const dir = (0, import_node_path2.join)(staging, "source", (0, import_chunk_UUUALLCC.folderName)(name));
  if ((0, import_node_fs2.existsSync)(installed.dir)) (0, import_node_fs2.cpSync)(installed.dir, dir, { recursive: true, verbatimSymlinks: true });
  if (!(0, import_node_fs2.existsSync)(dir) || (0, import_chunk_5QLBZWZH.treeHash)(dir) !== hash) throw installed.alteredError();
  const manifest = manifestIn(dir);
  if (manifest) return { hash, dir, manifest };
  if (!(0, import_chunk_3ND7J5AZ.isPluginFolder)(dir)) {
    throw new import_chunk_HGA3LSQY.TenonError("not_for_agent", `${name} is in a format that tenon cannot turn into other agents' plugins.`, {
      fix: "Give agents its tools with `tenon connect <host>`."
    });
  }
  const built = await build(dir, (0, import_node_path2.join)(staging, "built"));
  return { hash, dir: built.generationDir, manifest: built.manifest, carried: built.carried() };
}
function manifestIn(dir) {
  const file = (0, import_node_path2.join)(dir, import_chunk_HGA3LSQY.GENERATION_FILE);
  return (0, import_node_fs2.existsSync)(file) ? JSON.parse((0, import_node_fs2.readFileSync)(file, "utf8")) : void 0;
}
var VERSION_TIMEOUT_MS = 6e4;
async function chooseAgents(into, flags) {
  if (flags.scope !== void 0 && flags.scope !== import_chunk_WCRWBYFM.USER && flags.scope !== "project") {
    throw new import_chunk_HGA3LSQY.TenonError("usage", `There is no scope "${flags.scope}".`, { fix: "Give user or project." });
  }
  const scope = flags.scope === "project" ? projectOf(flags) : import_chunk_WCRWBYFM.USER;
  const able = import_chunk_RSKYCB5D.installableHosts.filter((host) => scope === import_chunk_WCRWBYFM.USER || (0, import_chunk_RSKYCB5D.hasProjects)(host));
  if (into !== "all") {
    const hosts2 = hostsNamed(into);
    const unable = hosts2.find((host) => !able.includes(host));
    if (!unable) return { hosts: hosts2, scope, isAll: false };
    throw new import_chunk_HGA3LSQY.TenonError("usage", `${unable.title} cannot have a plugin in one project only.`, {
      fix: `Install it there without --scope. These can: ${idsOf(able)}.`
    });
  }
  const found = await Promise.all(able.map(isOnMachine));
  const hosts = able.filter((_, index) => found[index]);
  if (hosts.length > 0) return { hosts, scope, isAll: true };
  throw new import_chunk_HGA3LSQY.TenonError("agent_not_found", `None of these agents is on this machine: ${idsOf(able)}.`, {
    fix: "Install one, or add its folder to PATH."
  });
}
function projectOf({ workspace }) {
  return workspace ? (0, import_chunk_SJMNDR2W.workspaceAt)((0, import_node_path.resolve)(workspace)) : (0, import_chunk_SJMNDR2W.workspaceAround)(process.cwd(), () => false);
}
function hostsNamed(list) {
  const ids = list.split(",").map((id) => id.trim());
  const known = import_chunk_RSKYCB5D.installableHosts.map(({ id }) => id);
  const wrong = ids.find((id) => !known.includes(id));
  if (wrong === void 0) return import_chunk_RSKYCB5D.installableHosts.filter(({ id }) => ids.includes(id));
  const near = (0, import_chunk_TZV6VQH7.closest)(wrong, known);
  throw new import_chunk_HGA3LSQY.TenonError("usage", `tenon cannot install into "${wrong}".`, {
    fix: `${near ? `Did you mean ${near}? ` : ""}The agents are ${known.join(", ")}. For another, \`tenon build\` prints its install line.`
  });
}
function wishFor({ name, path }, wish) {
  const manifest = manifestIn(path);
  const fitting = wish.hosts.filter((host) => !wish.isAll || !manifest || (0, import_chunk_RL6QTBVG.hostsOf)(manifest).includes(host));
  const held = (0, import_chunk_WCRWBYFM.agentsFile)(name).read().hosts;
  const hosts = (fitting.length > 0 ? fitting : wish.hosts).filter(({ id }) => !held[id]?.scopes.includes(wish.scope));
  return hosts.length > 0 ? { ...wish, hosts } : void 0;
}
function idsOf(hosts) {
  return hosts.map(({ id }) => id).join(", ");
}
async function isOnMachine({ id, dropIn }) {
  if (dropIn?.sign) return (0, import_node_fs.existsSync)((0, import_node_path.join)((0, import_node_os.homedir)(), dropIn.sign));
  return (await Promise.all(import_chunk_3INGLU6E.agentClis.filter(({ host }) => host === id).map(isOnPath))).includes(true);
}
async function isOnPath({ programs, versions, plugins }) {
  const env = process.env;
  const command = programs.find((program) => (0, import_chunk_NEQZZUQD.findProgram)(program, env));
  if (!command || !versions || !plugins) return command !== void 0;
  const launch = { command, args: ["--version"], cwd: (0, import_node_os.homedir)(), env };
  return versions.test((await (0, import_chunk_7CPC6YYK.runOnce)(launch, { timeoutMs: VERSION_TIMEOUT_MS })).stdout);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  chooseAgents,
  hostsNamed,
  isOnMachine,
  projectOf,
  stageApproved,
  wishFor
});
