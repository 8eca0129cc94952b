import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  openDaemon
} from "./chunk-NBNH5XBX.js";
import {
  USER,
  agentsDir,
  agentsFile
} from "./chunk-WCRWBYFM.js";
import {
  isRunning
} from "./chunk-SWDUBROD.js";
import {
  namesIn
} from "./chunk-5QLBZWZH.js";
import {
  makePrivateDir
} from "./chunk-3B2JPJ5A.js";
import {
  TenonError,
  homeDir,
  homePath,
  init_always_loaded,
  init_error,
  toFailure
} from "./chunk-HGA3LSQY.js";

// packages/host/src/remote/agents/standing.ts
init_always_loaded();
init_error();
import { existsSync } from "node:fs";
async function agentsOf(extension, { asks }) {
  const holdings = isInstall(extension) ? Object.entries(agentsFile(extension.name).read().hosts) : [];
  if (holdings.length === 0) return void 0;
  const [{ hostNamed, installerFor }, { hashOfCopy }] = await Promise.all([
    import("./installer-KKWTRPLI.js"),
    import("./copy-TDVM4YHH.js")
  ]);
  async function stateOf(host, holding) {
    if (holding.unfinished) return "unfinished";
    const installer = installerFor(host, extension.name, holding.plugin);
    const [scopes, files] = [liveScopes(holding), hashOfCopy(installer.dir)];
    if (!files || scopes.some((scope) => installer.owner(scope, true) !== "us")) return "missing";
    if (files !== holding.files) return "altered";
    if (holding.hash !== extension.generation_hash) return "behind";
    for (const scope of asks && installer.listed ? scopes : []) {
      const listed = await installer.listed?.(scope);
      if (listed?.version !== holding.version) return listed ? "behind" : "missing";
      if (!listed?.enabled) return "disabled";
    }
    return "current";
  }
  return Promise.all(
    holdings.map(([id, holding]) => {
      const host = hostNamed(id);
      return stateOf(host, holding).then(
        (state) => agentRowOf(host, holding, state),
        (error) => ({ ...agentRowOf(host, holding, "failed"), error: toFailure(error) })
      );
    })
  );
}
function isInstall({ dev, plugin_state }) {
  return !dev && !plugin_state;
}
function liveScopes(holding) {
  return holding?.scopes.filter((scope) => scope === USER || existsSync(scope)) ?? [];
}
function agentRowOf({ id, title }, { scopes, version, hash }, state) {
  return { host: id, title, scopes, version, generation_hash: hash, state };
}

// packages/host/src/remote/agents/change.ts
init_always_loaded();
import { mkdirSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
init_error();
async function changeAgents(name, change) {
  const result = await alone(name, change);
  if (namesIn(homePath(homeDir(), "connections")).length > 0)
    await (await openDaemon({ global: true })).request("POST /api/connections/refresh");
  return result;
}
async function alone(name, change) {
  const dir = agentsDir(name);
  makePrivateDir(homePath(homeDir(), "agents"));
  mkdirSync(dir, { recursive: true });
  const mark = join(dir, `.busy-${process.pid}`);
  writeFileSync(mark, "");
  try {
    for (const other of namesIn(dir)) {
      const pid = Number(/^\.busy-(\d+)$/.exec(other)?.[1]);
      if (!pid || pid === process.pid) continue;
      if (isRunning(pid)) {
        throw new TenonError("agents_busy", `Process ${pid} is changing ${name} in its agents.`, {
          fix: `Run the command again once that has ended. If that process is not tenon, delete ${join(dir, other)}.`
        });
      }
      rmSync(join(dir, other), { force: true });
    }
    const result = await change();
    if (Object.keys(agentsFile(name).read().hosts).length === 0) rmSync(agentsFile(name).path, { force: true });
    return result;
  } finally {
    rmSync(mark, { force: true });
    if (namesIn(dir).length === 0) rmdirSync(dir);
  }
}

export {
  changeAgents,
  agentsOf,
  isInstall,
  liveScopes,
  agentRowOf
};
