"use strict";const ownUrl="file://"+__filename;
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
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
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  disable: () => disable,
  enable: () => enable,
  list: () => list,
  pluginReload: () => pluginReload,
  remove: () => remove,
  status: () => status
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_WJMV3YKN = require("./chunk-WJMV3YKN.cjs");
var import_chunk_MLJKAES3 = require("./chunk-MLJKAES3.cjs");
var import_chunk_NBNH5XBX = require("./chunk-NBNH5XBX.cjs");
var import_chunk_AHRKO4BN = require("./chunk-AHRKO4BN.cjs");
var import_chunk_GEWAQ7MX = require("./chunk-GEWAQ7MX.cjs");
var import_chunk_Y22JZESV = require("./chunk-Y22JZESV.cjs");
var import_chunk_WCRWBYFM = require("./chunk-WCRWBYFM.cjs");
var import_chunk_FJEJGZF7 = require("./chunk-FJEJGZF7.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
async function removeEverywhere(name, options, onProgress) {
  const query = { delete_data: options.deleteData };
  const forget = async () => (await (0, import_chunk_NBNH5XBX.openDaemon)(options)).request("DELETE /api/extensions/:name", { name, query });
  if (options.from === void 0 && !(0, import_chunk_WCRWBYFM.hasAgents)(name)) return forget();
  const { extension } = await (await (0, import_chunk_NBNH5XBX.openDaemon)(options)).request("GET /api/extensions/:name/status", { name }).catch((error) => {
    if ((0, import_chunk_HGA3LSQY.codeOf)(error) === "extension_not_found") return { extension: void 0 };
    throw error;
  });
  if (extension && !(0, import_chunk_MLJKAES3.isInstall)(extension) && options.from === void 0) return forget();
  const { hostsNamed } = await Promise.resolve().then(() => __toESM(require("./choose-NKIEECNF.cjs")));
  const held = (0, import_chunk_WCRWBYFM.hasAgents)(name) ? Object.keys((0, import_chunk_WCRWBYFM.agentsFile)(name).read().hosts) : [];
  const ids = options.from === void 0 ? held : hostsNamed(options.from).map(({ id }) => id).filter((id) => held.includes(id));
  if (ids.length === 0) {
    throw new import_chunk_HGA3LSQY.TenonError("not_installed", `tenon did not install ${name} into ${options.from}.`, {
      fix: `\`tenon status ${(0, import_chunk_FJEJGZF7.shellWord)(name)}\` lists its agents.`
    });
  }
  const rows = await (0, import_chunk_MLJKAES3.changeAgents)(name, () => {
    let ended = 0;
    const holdings = Object.entries((0, import_chunk_WCRWBYFM.agentsFile)(name).read().hosts).filter(([id]) => ids.includes(id));
    return Promise.all(
      holdings.map(async ([id, holding]) => {
        const row = await withdraw(name, id, holding, options);
        onProgress(`[${++ended}/${holdings.length}] ${row.title}: ${row.state}`);
        return row;
      })
    );
  });
  const stays = options.from !== void 0 || (0, import_chunk_WCRWBYFM.hasAgents)(name);
  const removal = stays || !extension ? { name, path: (0, import_chunk_WCRWBYFM.agentsDir)(name) } : await forget();
  return { ...removal, status: stays ? "kept" : "removed", installed_in: rows };
}
async function withdraw(name, id, holding, options) {
  const [{ hostNamed, installerFor }, { CopyChange, rescue }] = await Promise.all([
    Promise.resolve().then(() => __toESM(require("./installer-KKWTRPLI.cjs"))),
    Promise.resolve().then(() => __toESM(require("./copy-TDVM4YHH.cjs")))
  ]);
  const host = hostNamed(id);
  try {
    const installer = installerFor(host, name, holding.plugin);
    const notes = [];
    await installer.withdraw((0, import_chunk_MLJKAES3.liveScopes)(holding), { isLast: true, keepsData: !options.deleteData }).catch((error) => {
      if ((0, import_chunk_HGA3LSQY.codeOf)(error) !== "agent_not_found" || options.from === void 0) throw error;
      notes.push(`Its program was not found, so its own settings still name ${holding.plugin}.`);
    });
    if (!options.deleteData) notes.push(...rescue(installer.dir, id, holding));
    const copy = new CopyChange(installer.dir);
    copy.replace();
    copy.close();
    (0, import_chunk_WCRWBYFM.saveHolding)(name, id, void 0);
    return { ...(0, import_chunk_MLJKAES3.agentRowOf)(host, holding, "removed"), notes };
  } catch (error) {
    return { ...(0, import_chunk_MLJKAES3.agentRowOf)(host, holding, "failed"), error: (0, import_chunk_HGA3LSQY.toFailure)(error) };
  }
}
var list = async (_, flags) => {
  const daemon = await (0, import_chunk_NBNH5XBX.openDaemon)(flags);
  const { extensions } = await daemon.request("GET /api/extensions");
  for (const extension of extensions)
    extension.installed_in = await (0, import_chunk_MLJKAES3.agentsOf)(extension, { asks: false }).catch(() => void 0);
  const none = "No extensions here yet. Link a project with `tenon dev <dir>`, or run `tenon install <source>`.";
  return { data: extensions, human: (0, import_chunk_WJMV3YKN.renderStatusList)(extensions) || none };
};
var status = async ([name], flags) => {
  const { extension } = await (await (0, import_chunk_NBNH5XBX.openDaemon)(flags)).request("GET /api/extensions/:name/status", { name });
  extension.installed_in = await (0, import_chunk_MLJKAES3.agentsOf)(extension, { asks: true });
  return { data: extension, human: (0, import_chunk_WJMV3YKN.renderStatus)(extension) };
};
var enable = async ([name], flags) => {
  const data = await (await (0, import_chunk_NBNH5XBX.openDaemon)(flags)).request("POST /api/extensions/:name/enable", { name });
  return { data, human: (0, import_chunk_WJMV3YKN.renderStatus)(data.extension), failed: data.extension.state === "error" };
};
var disable = async ([name], flags) => {
  const daemon = await (0, import_chunk_NBNH5XBX.openDaemon)(flags);
  const { extension } = await daemon.request("POST /api/extensions/:name/disable", { name });
  const holders = (0, import_chunk_WJMV3YKN.renderHolders)(extension.name, (0, import_chunk_WCRWBYFM.holdersOf)(extension.name, daemon.workspace));
  return { data: extension, human: (0, import_chunk_GEWAQ7MX.lines)(`Disabled ${extension.name}.`, holders) };
};
var remove = async ([name = ""], flags, terminal) => {
  const report = (0, import_chunk_AHRKO4BN.reportOn)(terminal);
  const locked = (await Promise.resolve().then(() => __toESM(require("./lock-M6TF5BEB.cjs")))).lockedEntry(name, flags, report);
  const removal = await removeEverywhere(name, flags, report.onProgress).catch((error) => {
    const path = (0, import_chunk_HGA3LSQY.codeOf)(error) === "extension_not_found" && locked.forget();
    if (!path) throw error;
    return { name, path, status: "removed" };
  });
  const left = removal.installed_in?.filter(({ state }) => state === "removed").map(({ host }) => host);
  locked.drop(flags.from === void 0 ? void 0 : left);
  const kept = removal.data_path ? (0, import_chunk_Y22JZESV.dim)(` Its data stays in ${removal.data_path}.`) : "";
  const failed = (0, import_chunk_WJMV3YKN.anyFailed)(removal);
  const outcome = removal.status === "removed" ? `Removed ${removal.name}.${kept}` : `${removal.name} stays installed.`;
  return {
    data: removal,
    human: (0, import_chunk_GEWAQ7MX.lines)(outcome, (0, import_chunk_WJMV3YKN.renderAgents)(removal), ...(removal.warnings ?? []).map(import_chunk_GEWAQ7MX.warning)),
    failed
  };
};
var pluginReload = async ([name], flags) => {
  const daemon = await (0, import_chunk_NBNH5XBX.openDaemon)(flags);
  const { extensions } = await daemon.request("POST /api/plugins/reload", { body: { name } });
  const human = (0, import_chunk_WJMV3YKN.renderStatusList)(extensions) || "No plugins were found. Put one in <TENON_HOME>/plugins.";
  return { data: extensions, human, failed: name !== void 0 && extensions[0]?.plugin_state === "failed" };
};
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  disable,
  enable,
  list,
  pluginReload,
  remove,
  status
});
