import { type Places } from "./../../formats/connect/connector.js";
import { type PluginHost } from "./../../formats/connect/plugin.js";
import type { Core } from "../core/core.js";
import type { ConnectedAgent } from "../core/source.js";
import { StateFile } from "../core/state-file.js";
export declare const CONNECTION_FILE = "connection.json";
/** One agent's plugin for one workspace. The command writes the record, and the daemon all that lies beside it. */
export interface AgentConnection {
    host: PluginHost;
    /** The name that the host installs the plugin by. */
    name: string;
    dir: string;
    /** `relay` is the script that the plugin's hooks load. */
    record: StateFile<{
        workspace?: string;
        relay?: string;
    }>;
}
/** Undefined for a host that takes no plugin. */
export declare function pluginHost(id: string): PluginHost | undefined;
export declare function connectionsIn(home: string): AgentConnection[];
export declare function findConnection(home: string, host: string, workspace: string | undefined): AgentConnection | undefined;
/** Where it is or would be. A host has one for each entry of the gateway that it can hold, so the two are replaced together. */
export declare function connectionFor(home: string, host: PluginHost, { workspace, repository }: Places): AgentConnection;
/** What an agent has already, and so is not given again. */
export declare function connectedAgent(core: Core, host: string, workspace: string | undefined): ConnectedAgent;
/** The extensions that `install --into` has put into the agent, for every project or for this one. */
export declare function nativeIn(core: Core, host: string, workspace: string | undefined): string[];
