import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  hasProjects,
  installableHosts
} from "./chunk-RSKYCB5D.js";
import {
  agentClis
} from "./chunk-3INGLU6E.js";
import {
  isPluginFolder
} from "./chunk-3ND7J5AZ.js";
import {
  USER,
  agentsFile
} from "./chunk-WCRWBYFM.js";
import {
  InstalledCopy
} from "./chunk-6LBFBAMV.js";
import {
  workspaceAround,
  workspaceAt
} from "./chunk-SJMNDR2W.js";
import {
  treeHash
} from "./chunk-5QLBZWZH.js";
import {
  runOnce
} from "./chunk-7CPC6YYK.js";
import {
  hostsOf
} from "./chunk-RL6QTBVG.js";
import {
  findProgram
} from "./chunk-NEQZZUQD.js";
import {
  folderName,
  installsDir
} from "./chunk-UUUALLCC.js";
import {
  closest
} from "./chunk-TZV6VQH7.js";
import {
  GENERATION_FILE,
  TenonError,
  homeDir,
  init_always_loaded,
  init_error,
  init_generation
} from "./chunk-HGA3LSQY.js";

// packages/host/src/remote/agents/choose.ts
init_always_loaded();
import { existsSync as existsSync2 } from "node:fs";
import { homedir } from "node:os";
import { join as join2, resolve } from "node:path";
init_error();

// packages/host/src/remote/agents/generation.ts
init_always_loaded();
import { cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
init_error();
init_generation();
async function stageApproved(name, hash, staging, build) {
  const installed = new InstalledCopy(name, join(installsDir(homeDir()), folderName(name)), hash);
  const dir = join(staging, "source", folderName(name));
  if (existsSync(installed.dir)) cpSync(installed.dir, dir, { recursive: true, verbatimSymlinks: true });
  if (!existsSync(dir) || treeHash(dir) !== hash) throw installed.alteredError();
  const manifest = manifestIn(dir);
  if (manifest) return { hash, dir, manifest };
  if (!isPluginFolder(dir)) {
    throw new TenonError("not_for_agent", `${name} is in a format that tenon cannot turn into other agents' plugins.`, {
      fix: "Give agents its tools with `tenon connect <host>`."
    });
  }
  const built = await build(dir, join(staging, "built"));
  return { hash, dir: built.generationDir, manifest: built.manifest, carried: built.carried() };
}
function manifestIn(dir) {
  const file = join(dir, GENERATION_FILE);
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : void 0;
}

// packages/host/src/remote/agents/choose.ts
var VERSION_TIMEOUT_MS = 6e4;
async function chooseAgents(into, flags) {
  if (flags.scope !== void 0 && flags.scope !== USER && flags.scope !== "project") {
    throw new TenonError("usage", `There is no scope "${flags.scope}".`, { fix: "Give user or project." });
  }
  const scope = flags.scope === "project" ? projectOf(flags) : USER;
  const able = installableHosts.filter((host) => scope === USER || hasProjects(host));
  if (into !== "all") {
    const hosts2 = hostsNamed(into);
    const unable = hosts2.find((host) => !able.includes(host));
    if (!unable) return { hosts: hosts2, scope, isAll: false };
    throw new TenonError("usage", `${unable.title} cannot have a plugin in one project only.`, {
      fix: `Install it there without --scope. These can: ${idsOf(able)}.`
    });
  }
  const found = await Promise.all(able.map(isOnMachine));
  const hosts = able.filter((_, index) => found[index]);
  if (hosts.length > 0) return { hosts, scope, isAll: true };
  throw new TenonError("agent_not_found", `None of these agents is on this machine: ${idsOf(able)}.`, {
    fix: "Install one, or add its folder to PATH."
  });
}
function projectOf({ workspace }) {
  return workspace ? workspaceAt(resolve(workspace)) : workspaceAround(process.cwd(), () => false);
}
function hostsNamed(list) {
  const ids = list.split(",").map((id) => id.trim());
  const known = installableHosts.map(({ id }) => id);
  const wrong = ids.find((id) => !known.includes(id));
  if (wrong === void 0) return installableHosts.filter(({ id }) => ids.includes(id));
  const near = closest(wrong, known);
  throw new TenonError("usage", `tenon cannot install into "${wrong}".`, {
    fix: `${near ? `Did you mean ${near}? ` : ""}The agents are ${known.join(", ")}. For another, \`tenon build\` prints its install line.`
  });
}
function wishFor({ name, path }, wish) {
  const manifest = manifestIn(path);
  const fitting = wish.hosts.filter((host) => !wish.isAll || !manifest || hostsOf(manifest).includes(host));
  const held = agentsFile(name).read().hosts;
  const hosts = (fitting.length > 0 ? fitting : wish.hosts).filter(({ id }) => !held[id]?.scopes.includes(wish.scope));
  return hosts.length > 0 ? { ...wish, hosts } : void 0;
}
function idsOf(hosts) {
  return hosts.map(({ id }) => id).join(", ");
}
async function isOnMachine({ id, dropIn }) {
  if (dropIn?.sign) return existsSync2(join2(homedir(), dropIn.sign));
  return (await Promise.all(agentClis.filter(({ host }) => host === id).map(isOnPath))).includes(true);
}
async function isOnPath({ programs, versions, plugins }) {
  const env = process.env;
  const command = programs.find((program) => findProgram(program, env));
  if (!command || !versions || !plugins) return command !== void 0;
  const launch = { command, args: ["--version"], cwd: homedir(), env };
  return versions.test((await runOnce(launch, { timeoutMs: VERSION_TIMEOUT_MS })).stdout);
}

export {
  stageApproved,
  chooseAgents,
  projectOf,
  hostsNamed,
  wishFor,
  isOnMachine
};
