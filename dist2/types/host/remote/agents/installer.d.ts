import type { ListedPlugin, PluginCommands } from "./../../../formats/kit/agent-cli.js";
import type { AgentHost, DropIn } from "./../../../formats/kit/agent-host.js";
import type { CopyChange } from "./copy.js";
/** One plugin in one agent. */
export interface Installer {
    /** The copy that the agent loads. Its path is the same for every version. */
    dir: string;
    /** The folder of a generation that it is a copy of. */
    root: string;
    /** Whose plugin of this name the agent's own files hold. `isRecorded` decides where those cannot tell. */
    owner(scope: string, isRecorded: boolean): "nobody" | "us" | {
        other: string;
    };
    /** Points the agent at the copy. `fill` brings the files, and is called once. */
    register(scopes: string[], copy: CopyChange, fill: () => void): Promise<void>;
    enable?(scope: string): Promise<unknown>;
    upgrade?(scope: string): Promise<unknown>;
    /** What the agent's own listing says. */
    listed?(scope: string): Promise<ListedPlugin | undefined>;
    /** Takes it out of `scopes`, and with `isLast` out of the agent. What is not there, or not ours, is left. */
    withdraw(scopes: string[], options: {
        isLast: boolean;
        keepsData: boolean;
    }): Promise<void>;
    next(plugin: {
        hasHooks: boolean;
    }): string;
}
/** The hosts that tenon can install into. */
export declare const installableHosts: AgentHost[];
export declare function hasProjects(host: AgentHost): boolean;
export declare function hostNamed(id: string): AgentHost;
/** `name` is the install's, and `plugin` the one that the agent knows it by. */
export declare function installerFor(host: AgentHost, name: string, plugin: string): Installer;
export declare function pluginCommandsOf({ id }: AgentHost): {
    program: string;
    plugins: PluginCommands;
} | undefined;
export declare function byCommands(host: AgentHost, program: string, commands: PluginCommands, dir: string, name: string): Installer;
export declare function byDropping(host: AgentHost, { path, loader, next }: DropIn, kept: string, name: string): Installer;
