import { StateFile } from "../../core/state-file.js";
/** The scope that is not one project's. */
export declare const USER = "user";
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
export declare function agentsDir(name: string): string;
export declare function agentsFile(name: string): StateFile<AgentsRecord>;
export declare function hasAgents(name: string): boolean;
/** The ids of the agents that run their own copy in that workspace. */
export declare function holdersOf(name: string, workspace: string | undefined): string[];
export declare function saveHolding(name: string, host: string, holding: Holding | undefined): void;
