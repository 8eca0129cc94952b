import { existsSync } from "node:fs";
import { join, sep } from "node:path";
import { GATEWAY_NAME } from "@tenon/formats/connect/connector";
import { type PluginHost, type RelayAddress, takesPlugin } from "@tenon/formats/connect/plugin";
import { agentHosts } from "@tenon/formats/hosts/index";
import type { Core } from "../core/core.ts";
import type { ConnectedAgent } from "../core/source.ts";
import { StateFile } from "../core/state-file.ts";
import { homePath, shortDigest } from "../home.ts";
import { agentsFile, USER } from "../remote/agents/record.ts";

const CONNECTION_FORMAT = 1;
export const CONNECTION_FILE = "connection.json";

/** One agent's plugin for one workspace. The command writes the record, and the daemon all that lies beside it. */
export interface Connection {
  host: PluginHost;
  /** The name that the host installs the plugin by. */
  name: string;
  dir: string;
  record: StateFile<Partial<Omit<RelayAddress, "home">>>;
}

/** Where it is or would be. A host with one list for all projects has one connection. Undefined if it takes no plugin. */
export function connectionOf(home: string, hostId: string, workspace: string): Connection | undefined {
  const host = agentHosts.find(({ id }) => id === hostId);
  if (!host || !takesPlugin(host)) return undefined;
  const suffix = host.connect.scope === "user" ? "" : `-${shortDigest(8, home, workspace)}`;
  const dir = join(homePath(home, "connections"), host.id + suffix);
  return { host, name: GATEWAY_NAME + suffix, dir, record: recordIn(dir) };
}

export function recordIn(dir: string): Connection["record"] {
  return new StateFile(join(dir, CONNECTION_FILE), CONNECTION_FORMAT, {});
}

/** What an agent has already, and so is not given again. */
export function connectedAgent(core: Core, host: string, workspace: string | undefined): ConnectedAgent {
  const connection = workspace === undefined ? undefined : connectionOf(core.home, host, workspace);
  const names = core.registry.inWorkspace(workspace).map(({ name }) => name);
  return {
    host,
    native: names.filter((name) => isNative(name, host, workspace)),
    inPlugin: connection && existsSync(connection.record.path) ? connection.host.connect.plugin.kinds : [],
  };
}

/** In doubt it is not, since a guard had better run twice than never. */
function isNative(name: string, host: string, workspace = ""): boolean {
  try {
    const record = agentsFile(name).read();
    const { hash, scopes = [] } = (record.name === name && record.hosts[host]) || {};
    return hash !== undefined && scopes.some((scope) => scope === USER || (workspace + sep).startsWith(scope + sep));
  } catch {
    return false;
  }
}
