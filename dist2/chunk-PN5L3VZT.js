import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  anyFailed,
  renderAgents,
  renderHolders,
  renderStatus,
  renderStatusList
} from "./chunk-WJMV3YKN.js";
import {
  agentRowOf,
  agentsOf,
  changeAgents,
  isInstall,
  liveScopes
} from "./chunk-MLJKAES3.js";
import {
  openDaemon
} from "./chunk-NBNH5XBX.js";
import {
  reportOn
} from "./chunk-AHRKO4BN.js";
import {
  lines,
  warning
} from "./chunk-GEWAQ7MX.js";
import {
  dim
} from "./chunk-Y22JZESV.js";
import {
  agentsDir,
  agentsFile,
  hasAgents,
  holdersOf,
  saveHolding
} from "./chunk-WCRWBYFM.js";
import {
  shellWord
} from "./chunk-FJEJGZF7.js";
import {
  TenonError,
  codeOf,
  init_always_loaded,
  init_error,
  toFailure
} from "./chunk-HGA3LSQY.js";

// packages/cli/src/verbs/run/extensions.ts
init_always_loaded();
init_error();

// packages/host/src/remote/agents/remove.ts
init_always_loaded();
init_error();
async function removeEverywhere(name, options, onProgress) {
  const query = { delete_data: options.deleteData };
  const forget = async () => (await openDaemon(options)).request("DELETE /api/extensions/:name", { name, query });
  if (options.from === void 0 && !hasAgents(name)) return forget();
  const { extension } = await (await openDaemon(options)).request("GET /api/extensions/:name/status", { name }).catch((error) => {
    if (codeOf(error) === "extension_not_found") return { extension: void 0 };
    throw error;
  });
  if (extension && !isInstall(extension) && options.from === void 0) return forget();
  const { hostsNamed } = await import("./choose-NKIEECNF.js");
  const held = hasAgents(name) ? Object.keys(agentsFile(name).read().hosts) : [];
  const ids = options.from === void 0 ? held : hostsNamed(options.from).map(({ id }) => id).filter((id) => held.includes(id));
  if (ids.length === 0) {
    throw new TenonError("not_installed", `tenon did not install ${name} into ${options.from}.`, {
      fix: `\`tenon status ${shellWord(name)}\` lists its agents.`
    });
  }
  const rows = await changeAgents(name, () => {
    let ended = 0;
    const holdings = Object.entries(agentsFile(name).read().hosts).filter(([id]) => ids.includes(id));
    return Promise.all(
      holdings.map(async ([id, holding]) => {
        const row = await withdraw(name, id, holding, options);
        onProgress(`[${++ended}/${holdings.length}] ${row.title}: ${row.state}`);
        return row;
      })
    );
  });
  const stays = options.from !== void 0 || hasAgents(name);
  const removal = stays || !extension ? { name, path: agentsDir(name) } : await forget();
  return { ...removal, status: stays ? "kept" : "removed", installed_in: rows };
}
async function withdraw(name, id, holding, options) {
  const [{ hostNamed, installerFor }, { CopyChange, rescue }] = await Promise.all([
    import("./installer-KKWTRPLI.js"),
    import("./copy-TDVM4YHH.js")
  ]);
  const host = hostNamed(id);
  try {
    const installer = installerFor(host, name, holding.plugin);
    const notes = [];
    await installer.withdraw(liveScopes(holding), { isLast: true, keepsData: !options.deleteData }).catch((error) => {
      if (codeOf(error) !== "agent_not_found" || options.from === void 0) throw error;
      notes.push(`Its program was not found, so its own settings still name ${holding.plugin}.`);
    });
    if (!options.deleteData) notes.push(...rescue(installer.dir, id, holding));
    const copy = new CopyChange(installer.dir);
    copy.replace();
    copy.close();
    saveHolding(name, id, void 0);
    return { ...agentRowOf(host, holding, "removed"), notes };
  } catch (error) {
    return { ...agentRowOf(host, holding, "failed"), error: toFailure(error) };
  }
}

// packages/cli/src/verbs/run/extensions.ts
var list = async (_, flags) => {
  const daemon = await openDaemon(flags);
  const { extensions } = await daemon.request("GET /api/extensions");
  for (const extension of extensions)
    extension.installed_in = await agentsOf(extension, { asks: false }).catch(() => void 0);
  const none = "No extensions here yet. Link a project with `tenon dev <dir>`, or run `tenon install <source>`.";
  return { data: extensions, human: renderStatusList(extensions) || none };
};
var status = async ([name], flags) => {
  const { extension } = await (await openDaemon(flags)).request("GET /api/extensions/:name/status", { name });
  extension.installed_in = await agentsOf(extension, { asks: true });
  return { data: extension, human: renderStatus(extension) };
};
var enable = async ([name], flags) => {
  const data = await (await openDaemon(flags)).request("POST /api/extensions/:name/enable", { name });
  return { data, human: renderStatus(data.extension), failed: data.extension.state === "error" };
};
var disable = async ([name], flags) => {
  const daemon = await openDaemon(flags);
  const { extension } = await daemon.request("POST /api/extensions/:name/disable", { name });
  const holders = renderHolders(extension.name, holdersOf(extension.name, daemon.workspace));
  return { data: extension, human: lines(`Disabled ${extension.name}.`, holders) };
};
var remove = async ([name = ""], flags, terminal) => {
  const report = reportOn(terminal);
  const locked = (await import("./lock-M6TF5BEB.js")).lockedEntry(name, flags, report);
  const removal = await removeEverywhere(name, flags, report.onProgress).catch((error) => {
    const path = codeOf(error) === "extension_not_found" && locked.forget();
    if (!path) throw error;
    return { name, path, status: "removed" };
  });
  const left = removal.installed_in?.filter(({ state }) => state === "removed").map(({ host }) => host);
  locked.drop(flags.from === void 0 ? void 0 : left);
  const kept = removal.data_path ? dim(` Its data stays in ${removal.data_path}.`) : "";
  const failed = anyFailed(removal);
  const outcome = removal.status === "removed" ? `Removed ${removal.name}.${kept}` : `${removal.name} stays installed.`;
  return {
    data: removal,
    human: lines(outcome, renderAgents(removal), ...(removal.warnings ?? []).map(warning)),
    failed
  };
};
var pluginReload = async ([name], flags) => {
  const daemon = await openDaemon(flags);
  const { extensions } = await daemon.request("POST /api/plugins/reload", { body: { name } });
  const human = renderStatusList(extensions) || "No plugins were found. Put one in <TENON_HOME>/plugins.";
  return { data: extensions, human, failed: name !== void 0 && extensions[0]?.plugin_state === "failed" };
};

export {
  list,
  status,
  enable,
  disable,
  remove,
  pluginReload
};
