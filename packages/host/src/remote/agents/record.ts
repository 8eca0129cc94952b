import { join, sep } from "node:path";
import { StateFile, unlessDamaged } from "../../core/state-file.ts";
import { homeDir, homePath } from "../../home.ts";
import { folderName } from "../../sources/install/record.ts";

const AGENTS_FORMAT = 1;

/** The scope that is not one project's. */
export const USER = "user";

/** What one agent has. */
export interface Holding {
  /** The name that it knows the plugin by. */
  plugin: string;
  /** Each is `user`, or a project's folder. */
  scopes: string[];
  /** The approved hash. Absent, like the next two, until its first install has ended. */
  hash?: string;
  version?: string;
  /** The hash of its copy, which may be a build of the approved files or one root of them. */
  files?: string;
  /** Set while a command changes it, to the hash that the copy is getting. */
  unfinished?: string;
}

/** Which agents have one install. Commands write it, and the daemon never does. */
export interface AgentsRecord {
  name: string;
  /** By the host's id. */
  hosts: Record<string, Holding>;
  /** The hash that a `rollback` is leaving, until every agent has followed. */
  leaving?: string;
}

export function agentsDir(name: string): string {
  return join(homePath(homeDir(), "agents"), folderName(name));
}

export function agentsFile(name: string): StateFile<AgentsRecord> {
  return new StateFile(join(agentsDir(name), "agents.json"), AGENTS_FORMAT, { name, hosts: {} });
}

export function hasAgents(name: string): boolean {
  const record = agentsFile(name).read();
  // Names that differ only in punctuation share a folder.
  return record.name === name && Object.keys(record.hosts).length > 0;
}

/** The ids of the agents that run their own copy in that workspace. */
export function holdersOf(name: string, workspace: string | undefined): string[] {
  const covers = (scope: string): boolean => scope === USER || `${workspace}${sep}`.startsWith(scope + sep);
  const record = unlessDamaged(agentsFile(name));
  const holdings = record?.name === name ? Object.entries(record.hosts) : [];
  return holdings.flatMap(([id, { hash, scopes }]) => (hash && scopes.some(covers) ? id : []));
}

export function saveHolding(name: string, host: string, holding: Holding | undefined): void {
  agentsFile(name).update(({ hosts }) => {
    if (holding) hosts[host] = holding;
    else delete hosts[host];
  });
}
