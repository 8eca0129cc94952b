import { type Connector, type Places, type ServerEntry } from "./../../../formats/connect/connector.js";
import type { AgentHost } from "./../../../formats/kit/agent-host.js";
export interface ConnectRequest {
    host: string;
    /** By default, the one around the current folder. */
    workspace?: string;
    remove?: boolean;
    /** Only the MCP server. A plugin that an earlier connection made is taken out. */
    toolsOnly?: boolean;
    /** Works out what would be done, and changes nothing. */
    print?: boolean;
}
export interface Registration {
    host: string;
    title: string;
    workspace: string;
    scope: Connector["scope"];
    name: string;
    server: ServerEntry;
    file: string;
    /** The entry, as it stands in that file. */
    config: string;
    /** The host's own command, where it has one. */
    command?: string[];
    changed: boolean;
    next: string;
}
/** Registers `tenon mcp`, or takes it out. */
export declare function registerGateway(request: ConnectRequest, places: Places): Promise<Registration>;
/** Whether the agent has the gateway as the first release registered it, which cannot tell what that agent has installed. */
export declare function hasNamelessGateway({ id, connect }: AgentHost, workspace?: string): boolean;
export declare function placesFor({ host, workspace: given }: ConnectRequest): Places;
