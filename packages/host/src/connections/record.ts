import { basename, join } from "node:path";
import { namesIn } from "@tenon/artifact/tree";
import { GATEWAY_NAME, type Places } from "@tenon/formats/connect/connector";
import { type PluginHost, takesPlugin } from "@tenon/formats/connect/plugin";
import { agentHosts } from "@tenon/formats/hosts/index";
import type { Core } from "../core/core.ts";
import type { ConnectedAgent } from "../core/source.ts";
import { StateFile, unlessDamaged } from "../core/state-file.ts";
import { homePath, shortDigest } from "../home.ts";
import { holdersOf } from "../remote/agents/record.ts";

const CONNECTION_FORMAT = 1;
export const CONNECTION_FILE = "connection.json";

/** One agent's plugin for one workspace. The command writes the record, and the daemon all that lies beside it. */
export interface AgentConnection {
  host: PluginHost;
  /** The name that the host installs the plugin by. */
  name: string;
  dir: string;
  /** `relay` is the script that the plugin's hooks load. */
  record: StateFile<{ workspace?: string; relay?: string }>;
}

/** Undefined for a host that takes no plugin. */
export function pluginHost(id: string): PluginHost | undefined {
  return agentHosts.filter(takesPlugin).find((host) => host.id === id);
}

export function connectionsIn(home: string): AgentConnection[] {
  const folder = homePath(home, "connections");
  return namesIn(folder).flatMap((name) => {
    const host = pluginHost(name.replace(/-[0-9a-f]{8}$/, ""));
    return host ? connectionAt(host, join(folder, name)) : [];
  });
}

export function findConnection(home: string, host: string, workspace: string | undefined): AgentConnection | undefined {
  return connectionsIn(home).find(
    (it) => it.host.id === host && workspace && unlessDamaged(it.record)?.workspace === workspace,
  );
}

/** Where it is or would be. A host has one for each entry of the gateway that it can hold, so the two are replaced together. */
export function connectionFor(home: string, host: PluginHost, { workspace, repository }: Places): AgentConnection {
  const { scope, plugin } = host.connect;
  const suffix = scope === "user" ? "" : `-${shortDigest(8, home, plugin.isPerRepository ? repository : workspace)}`;
  const dir = join(homePath(home, "connections"), host.id + suffix);
  return findConnection(home, host.id, workspace) ?? connectionAt(host, dir);
}

function connectionAt(host: PluginHost, dir: string): AgentConnection {
  const record = new StateFile(join(dir, CONNECTION_FILE), CONNECTION_FORMAT, {});
  return { host, name: GATEWAY_NAME + basename(dir).slice(host.id.length), dir, record };
}

/** What an agent has already, and so is not given again. */
export function connectedAgent(core: Core, host: string, workspace: string | undefined): ConnectedAgent {
  const inPlugin = findConnection(core.home, host, workspace)?.host.connect.plugin.kinds ?? [];
  return { host, native: nativeIn(core, host, workspace), inPlugin };
}

/** The extensions that `install --into` has put into the agent, for every project or for this one. */
export function nativeIn(core: Core, host: string, workspace: string | undefined): string[] {
  return core.registry
    .inWorkspace(workspace)
    .flatMap(({ name }) => (holdersOf(name, workspace).includes(host) ? name : []));
}
