import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  ClientView,
  Host,
  readConfig,
  readPluginSettings
} from "./chunk-5CXOHE64.js";
import "./chunk-NSNZ2G6N.js";
import "./chunk-CGATM5XZ.js";
import "./chunk-CETWAMM7.js";
import {
  asToolError
} from "./chunk-KGV6S26L.js";
import "./chunk-7J524ZRX.js";
import "./chunk-67LI74ZD.js";
import "./chunk-4SHSAWAK.js";
import "./chunk-LGUZY4R6.js";
import "./chunk-ZYPHCTSN.js";
import "./chunk-YVLOQEMX.js";
import "./chunk-W4YQ4FO5.js";
import "./chunk-RJF5N3DJ.js";
import "./chunk-DGX2JEE5.js";
import "./chunk-W5UOZDQ5.js";
import "./chunk-GZWGIXGE.js";
import "./chunk-6LBFBAMV.js";
import {
  workspaceAt
} from "./chunk-SJMNDR2W.js";
import {
  requirePackage
} from "./chunk-47Q5HWCG.js";
import "./chunk-SWDUBROD.js";
import "./chunk-5QLBZWZH.js";
import "./chunk-7CPC6YYK.js";
import "./chunk-CX7K3SGA.js";
import "./chunk-4WONVAIY.js";
import "./chunk-RL6QTBVG.js";
import "./chunk-RJU7OL2G.js";
import "./chunk-YJWW2CYC.js";
import "./chunk-X2HMPFSE.js";
import "./chunk-H6ZAPCLR.js";
import "./chunk-NEQZZUQD.js";
import "./chunk-E7FZES5X.js";
import "./chunk-UUUALLCC.js";
import "./chunk-MMKNDDWK.js";
import "./chunk-3I6WJIL2.js";
import "./chunk-2EQI27PZ.js";
import "./chunk-3B2JPJ5A.js";
import "./chunk-FJEJGZF7.js";
import "./chunk-EWIX4D5G.js";
import "./chunk-MRAPPLXC.js";
import "./chunk-ZXA3FTKP.js";
import "./chunk-KRVGNNTP.js";
import "./chunk-HBCHE74Q.js";
import "./chunk-DYG6X5AY.js";
import "./chunk-ULFJAVEO.js";
import "./chunk-CNZK7BOR.js";
import "./chunk-57G2423H.js";
import "./chunk-BFVSRII4.js";
import "./chunk-B46XDYIF.js";
import "./chunk-W3Y4HMI6.js";
import "./chunk-VO4YPQCZ.js";
import "./chunk-KZCALBPU.js";
import "./chunk-PJIKPPCT.js";
import {
  refuseErrors
} from "./chunk-A3IY7BLL.js";
import "./chunk-TZZ3MUVB.js";
import {
  Field
} from "./chunk-TZV6VQH7.js";
import {
  SourceText
} from "./chunk-ELLUVDVO.js";
import {
  TenonError,
  codeOf,
  homeDir,
  init_always_loaded,
  init_error
} from "./chunk-HGA3LSQY.js";

// packages/host/src/index.ts
init_always_loaded();
init_error();
import { resolve as resolve2 } from "node:path";

// packages/host/src/embed/load.ts
init_always_loaded();
init_error();
import { resolve } from "node:path";
async function loadFolder(registry, scope, dir) {
  const pkg = requirePackage(dir);
  const { workspace } = scope;
  const refuse = () => {
    throw new TenonError("not_installed", `${pkg.name} was loaded by the program, and stays until its host closes.`);
  };
  const earlier = registry.all().find(({ name, source }) => name === pkg.name && source.kind === "dev" && source.workspace === workspace);
  const folder = pkg.root.replace(/gen-[0-9a-f]{64}$/, "");
  const identity = JSON.stringify([workspace, folder]);
  const record = {
    origin: `local:${resolve(folder)}`,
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

// packages/host/src/index.ts
function createHost(options = {}) {
  const { env = process.env, secrets = [], hostApi, checkResource } = options;
  const home = resolve2(options.home ?? homeDir({ ...process.env, ...env }));
  const workspace = options.workspace === void 0 ? void 0 : workspaceAt(resolve2(options.workspace));
  const base = workspace ?? process.cwd();
  let pluginOptions = options.plugins;
  let lastStatuses;
  let closing;
  const host = new Host(home, configWith(pluginOptions, home, base), env);
  const { core, tools, turns } = host;
  const scope = core.scopeOf(workspace);
  Object.assign(host.compozy.options, { hostApi, checkResource });
  host.hooks.secrets = secrets;
  core.registry.hold(() => scope);
  host.enter(scope);
  const statuses = () => lastStatuses ?? host.statuses(scope);
  const views = /* @__PURE__ */ new Map();
  function offersTo({ agent } = {}) {
    const offers = views.get(agent) ?? new ClientView(core, tools, () => ({ ...scope, agent }));
    views.set(agent, offers);
    return offers;
  }
  function requireOpen() {
    if (lastStatuses) throw new TenonError("host_closed", "The host has been closed.", { fix: "Create another." });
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
        if (codeOf(error) === "turn_aborted") throw error;
        return asToolError(error);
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
  const config = readConfig(home);
  if (!options) return config;
  const table = new Field(new SourceText("the options of createHost", ""), structuredClone(options), void 0, [
    "plugins"
  ]);
  const plugins = readPluginSettings(table, home, base);
  refuseErrors(table);
  return { ...config, plugins };
}
function stopped({ pid: _, tools: __, ...status }) {
  return { ...status, state: "disabled", health: void 0, plugin_state: status.plugin_state && "closed" };
}
export {
  createHost
};
