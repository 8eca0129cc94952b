import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  folderName
} from "./chunk-UUUALLCC.js";
import {
  StateFile,
  unlessDamaged
} from "./chunk-MMKNDDWK.js";
import {
  homeDir,
  homePath,
  init_always_loaded
} from "./chunk-HGA3LSQY.js";

// packages/host/src/remote/agents/record.ts
init_always_loaded();
import { join, sep } from "node:path";
var AGENTS_FORMAT = 1;
var USER = "user";
function agentsDir(name) {
  return join(homePath(homeDir(), "agents"), folderName(name));
}
function agentsFile(name) {
  return new StateFile(join(agentsDir(name), "agents.json"), AGENTS_FORMAT, { name, hosts: {} });
}
function hasAgents(name) {
  const record = agentsFile(name).read();
  return record.name === name && Object.keys(record.hosts).length > 0;
}
function holdersOf(name, workspace) {
  const covers = (scope) => scope === USER || `${workspace}${sep}`.startsWith(scope + sep);
  const record = unlessDamaged(agentsFile(name));
  const holdings = record?.name === name ? Object.entries(record.hosts) : [];
  return holdings.flatMap(([id, { hash, scopes }]) => hash && scopes.some(covers) ? id : []);
}
function saveHolding(name, host, holding) {
  agentsFile(name).update(({ hosts }) => {
    if (holding) hosts[host] = holding;
    else delete hosts[host];
  });
}

export {
  USER,
  agentsDir,
  agentsFile,
  hasAgents,
  holdersOf,
  saveHolding
};
