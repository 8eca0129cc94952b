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
  createHost: () => createHost
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_5CXOHE64 = require("./chunk-5CXOHE64.cjs");
var import_chunk_NSNZ2G6N = require("./chunk-NSNZ2G6N.cjs");
var import_chunk_CGATM5XZ = require("./chunk-CGATM5XZ.cjs");
var import_chunk_CETWAMM7 = require("./chunk-CETWAMM7.cjs");
var import_chunk_KGV6S26L = require("./chunk-KGV6S26L.cjs");
var import_chunk_7J524ZRX = require("./chunk-7J524ZRX.cjs");
var import_chunk_67LI74ZD = require("./chunk-67LI74ZD.cjs");
var import_chunk_4SHSAWAK = require("./chunk-4SHSAWAK.cjs");
var import_chunk_LGUZY4R6 = require("./chunk-LGUZY4R6.cjs");
var import_chunk_ZYPHCTSN = require("./chunk-ZYPHCTSN.cjs");
var import_chunk_YVLOQEMX = require("./chunk-YVLOQEMX.cjs");
var import_chunk_W4YQ4FO5 = require("./chunk-W4YQ4FO5.cjs");
var import_chunk_RJF5N3DJ = require("./chunk-RJF5N3DJ.cjs");
var import_chunk_DGX2JEE5 = require("./chunk-DGX2JEE5.cjs");
var import_chunk_W5UOZDQ5 = require("./chunk-W5UOZDQ5.cjs");
var import_chunk_GZWGIXGE = require("./chunk-GZWGIXGE.cjs");
var import_chunk_6LBFBAMV = require("./chunk-6LBFBAMV.cjs");
var import_chunk_SJMNDR2W = require("./chunk-SJMNDR2W.cjs");
var import_chunk_47Q5HWCG = require("./chunk-47Q5HWCG.cjs");
var import_chunk_SWDUBROD = require("./chunk-SWDUBROD.cjs");
var import_chunk_5QLBZWZH = require("./chunk-5QLBZWZH.cjs");
var import_chunk_7CPC6YYK = require("./chunk-7CPC6YYK.cjs");
var import_chunk_CX7K3SGA = require("./chunk-CX7K3SGA.cjs");
var import_chunk_4WONVAIY = require("./chunk-4WONVAIY.cjs");
var import_chunk_RL6QTBVG = require("./chunk-RL6QTBVG.cjs");
var import_chunk_RJU7OL2G = require("./chunk-RJU7OL2G.cjs");
var import_chunk_YJWW2CYC = require("./chunk-YJWW2CYC.cjs");
var import_chunk_X2HMPFSE = require("./chunk-X2HMPFSE.cjs");
var import_chunk_H6ZAPCLR = require("./chunk-H6ZAPCLR.cjs");
var import_chunk_NEQZZUQD = require("./chunk-NEQZZUQD.cjs");
var import_chunk_E7FZES5X = require("./chunk-E7FZES5X.cjs");
var import_chunk_UUUALLCC = require("./chunk-UUUALLCC.cjs");
var import_chunk_MMKNDDWK = require("./chunk-MMKNDDWK.cjs");
var import_chunk_3I6WJIL2 = require("./chunk-3I6WJIL2.cjs");
var import_chunk_2EQI27PZ = require("./chunk-2EQI27PZ.cjs");
var import_chunk_3B2JPJ5A = require("./chunk-3B2JPJ5A.cjs");
var import_chunk_FJEJGZF7 = require("./chunk-FJEJGZF7.cjs");
var import_chunk_EWIX4D5G = require("./chunk-EWIX4D5G.cjs");
var import_chunk_MRAPPLXC = require("./chunk-MRAPPLXC.cjs");
var import_chunk_ZXA3FTKP = require("./chunk-ZXA3FTKP.cjs");
var import_chunk_KRVGNNTP = require("./chunk-KRVGNNTP.cjs");
var import_chunk_HBCHE74Q = require("./chunk-HBCHE74Q.cjs");
var import_chunk_DYG6X5AY = require("./chunk-DYG6X5AY.cjs");
var import_chunk_ULFJAVEO = require("./chunk-ULFJAVEO.cjs");
var import_chunk_CNZK7BOR = require("./chunk-CNZK7BOR.cjs");
var import_chunk_57G2423H = require("./chunk-57G2423H.cjs");
var import_chunk_BFVSRII4 = require("./chunk-BFVSRII4.cjs");
var import_chunk_B46XDYIF = require("./chunk-B46XDYIF.cjs");
var import_chunk_W3Y4HMI6 = require("./chunk-W3Y4HMI6.cjs");
var import_chunk_VO4YPQCZ = require("./chunk-VO4YPQCZ.cjs");
var import_chunk_KZCALBPU = require("./chunk-KZCALBPU.cjs");
var import_chunk_PJIKPPCT = require("./chunk-PJIKPPCT.cjs");
var import_chunk_A3IY7BLL = require("./chunk-A3IY7BLL.cjs");
var import_chunk_TZZ3MUVB = require("./chunk-TZZ3MUVB.cjs");
var import_chunk_TZV6VQH7 = require("./chunk-TZV6VQH7.cjs");
var import_chunk_ELLUVDVO = require("./chunk-ELLUVDVO.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
var import_node_path = require("node:path");
var import_node_path2 = require("node:path");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
async function loadFolder(registry, scope, dir) {
  const pkg = (0, import_chunk_47Q5HWCG.requirePackage)(dir);
  const { workspace } = scope;
  const refuse = () => {
    throw new import_chunk_HGA3LSQY.TenonError("not_installed", `${pkg.name} was loaded by the program, and stays until its host closes.`);
  };
  const earlier = registry.all().find(({ name, source }) => name === pkg.name && source.kind === "dev" && source.workspace === workspace);
  const folder = pkg.root.replace(/gen-[0-9a-f]{64}$/, "");
  const identity = JSON.stringify([workspace, folder]);
  const record = {
    origin: `local:${(0, import_node_path2.resolve)(folder)}`,
    status: () => ({ origin_path: pkg.root }),
    saveEnabled: refuse,
    forget: refuse
  };
  const extension = registry.register(
    { name: pkg.name, kind: "dev", workspace, identity, tier: "user", ...record },
    { enabled: true }
  );
  const instance = await registry.poolOf(extension).activate({ load: () => pkg }, scope).catch(async (error) => {
    await registry.unregister(extension);
    throw error;
  });
  if (earlier) await registry.unregister(earlier);
  return instance;
}
function createHost(options = {}) {
  const { env = process.env, secrets = [], hostApi, checkResource } = options;
  const home = (0, import_node_path.resolve)(options.home ?? (0, import_chunk_HGA3LSQY.homeDir)({ ...process.env, ...env }));
  const workspace = options.workspace === void 0 ? void 0 : (0, import_chunk_SJMNDR2W.workspaceAt)((0, import_node_path.resolve)(options.workspace));
  const base = workspace ?? process.cwd();
  let pluginOptions = options.plugins;
  let lastStatuses;
  let closing;
  const host = new import_chunk_5CXOHE64.Host(home, configWith(pluginOptions, home, base), env);
  const { core, tools, turns } = host;
  const scope = core.scopeOf(workspace);
  Object.assign(host.compozy.options, { hostApi, checkResource });
  host.hooks.secrets = secrets;
  core.registry.hold(() => scope);
  host.enter(scope);
  const statuses = () => lastStatuses ?? host.statuses(scope);
  const views = /* @__PURE__ */ new Map();
  function offersTo({ agent } = {}) {
    const offers = views.get(agent) ?? new import_chunk_5CXOHE64.ClientView(core, tools, () => ({ ...scope, agent }));
    views.set(agent, offers);
    return offers;
  }
  function requireOpen() {
    if (lastStatuses) throw new import_chunk_HGA3LSQY.TenonError("host_closed", "The host has been closed.", { fix: "Create another." });
  }
  return {
    statuses,
    skills: (asker) => tools.skills({ ...asker, ...scope }),
    async tools(asker) {
      await core.started(core.registry.visible(scope), core.config.plugins.startupWaitMs);
      return offersTo(asker).tools();
    },
    list: (catalogue, asker) => offersTo(asker).list(catalogue),
    prompt: (name, args = {}, caller = {}) => offersTo(caller).prompt(name, args, { ...caller, ...scope }),
    read: (uri, caller = {}) => offersTo(caller).read(uri, { ...caller, ...scope }),
    async call(id, input = {}, caller = {}) {
      try {
        requireOpen();
        return await offersTo(caller).call(id, input, { ...caller, ...scope, client: "library" });
      } catch (error) {
        caller.signal?.throwIfAborted();
        if ((0, import_chunk_HGA3LSQY.codeOf)(error) === "turn_aborted") throw error;
        return (0, import_chunk_KGV6S26L.asToolError)(error);
      }
    },
    async intercept(stage, params, turn) {
      requireOpen();
      return await turns.intercept(stage, params, { ...turn, ...scope });
    },
    emit: (event, payload = {}, turn = {}) => turns.emit(event, payload, { ...turn, ...scope }),
    async load(dir) {
      requireOpen();
      return host.status(await loadFolder(core.registry, scope, dir), scope);
    },
    async reload(next = pluginOptions) {
      requireOpen();
      const reconfigured = host.reconfigure(configWith(next, home, base));
      pluginOptions = next;
      const reloaded = host.plugins.reload(workspace);
      host.enter(scope);
      await Promise.all([reconfigured, reloaded]);
    },
    close() {
      lastStatuses ??= statuses().map(stopped);
      closing ??= host.close();
      return closing;
    }
  };
}
function configWith(options, home, base) {
  const config = (0, import_chunk_5CXOHE64.readConfig)(home);
  if (!options) return config;
  const table = new import_chunk_TZV6VQH7.Field(new import_chunk_ELLUVDVO.SourceText("the options of createHost", ""), structuredClone(options), void 0, [
    "plugins"
  ]);
  const plugins = (0, import_chunk_5CXOHE64.readPluginSettings)(table, home, base);
  (0, import_chunk_A3IY7BLL.refuseErrors)(table);
  return { ...config, plugins };
}
function stopped({ pid: _, tools: __, ...status }) {
  return { ...status, state: "disabled", health: void 0, plugin_state: status.plugin_state && "closed" };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  createHost
});
