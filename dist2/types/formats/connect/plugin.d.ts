import { type HookName, type ToolKind } from "./../../contract/hooks.js";
import type { Package } from "./../../contract/package.js";
import { type ServerTool } from "../components/tools.js";
import type { HookHost } from "../hooks/event.js";
import type { AgentHost } from "../kit/agent-host.js";
import { type Connector, type PluginConnector } from "./connector.js";
/** Beside the plugin, in the connection's folder. */
export declare const COMMANDS_FOLDER = "commands";
export type PluginHost = AgentHost & HookHost & {
    connect: Connector & {
        plugin: PluginConnector;
    };
};
/** What the plugin's program is told. */
export interface RelayAddress {
    host: string;
    workspace: string;
    /** TENON_HOME. */
    home: string;
    /** The script that asks the daemon. */
    relay: string;
}
/** A hook that fails closed. */
export interface Guard {
    extension: string;
    name: HookName;
    toolKinds?: ToolKind[];
}
export interface ConnectedExtension {
    name: string;
    pkg: Package;
    /** The gateway's name for one of the package's tools. */
    gatewayName(tool: Required<ServerTool>): string;
}
interface PluginInput {
    /** The name that the host installs it by. */
    name: string;
    /** The connection's folder. */
    dir: string;
    address: RelayAddress;
    extensions: ConnectedExtension[];
    guards: Guard[];
}
export declare function takesPlugin(host: AgentHost): host is PluginHost;
/** The files of the connection's folder. The plugin is the folder in it that is named after the host. */
export declare function writeConnection(host: PluginHost, input: PluginInput): Record<string, string>;
export {};
