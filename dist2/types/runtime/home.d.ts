import type { Variables } from "./../contract/variables.js";
/** The folder that holds all of tenon's state. */
export declare function homeDir(env?: Variables): string;
/** What lies at the top of that folder. docs/stored-formats.md gives the formats. */
declare const ENTRIES: {
    readonly config: "config.toml";
    readonly socket: "daemon.sock";
    readonly daemonLog: "daemon.log";
    readonly links: "links.json";
    readonly installs: "installs";
    readonly agents: "agents";
    readonly connections: "connections";
    readonly instances: "instances";
    readonly plugins: "plugins";
    readonly pluginChoices: "plugins.json";
    readonly pluginData: "plugin-data";
    readonly bundles: "bundles.json";
    readonly memory: "memory.json";
};
export declare function homePath(home: string, entry: keyof typeof ENTRIES): string;
/** Where an extension keeps its data and its stored settings. */
export interface OwnPaths {
    data: string;
    secrets: string;
}
export interface InstancePaths extends OwnPaths {
    /** The tokens of its remote servers. */
    logins: string;
}
/** Those of one instance of tenon's host, whose folder under `instances` is named `folder`. */
export declare function instancePaths(home: string, folder: string): InstancePaths;
/** Those that an extension falls back on when it is started by another host, or by hand. */
export declare function sharedPaths(home: string, name: string): OwnPaths;
export {};
