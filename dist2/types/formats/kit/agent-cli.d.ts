import type { Fields } from "./../../contract/json.js";
import type { Machine } from "./agent-host.js";
/** A host's own command line: how to find it, manage its plugins, and run it against a mock model. */
export interface AgentCli {
    /** The host's id, with the major version where two differ. */
    id: string;
    /** The id of the AgentHost. */
    host: string;
    title: string;
    /** The names that it may have on PATH. */
    programs: string[];
    /** Tells it from another program of that name, by the version that `--version` prints. */
    versions?: RegExp;
    /** Absent where a plugin is only an entry in the host's configuration. */
    plugins?: PluginCommands;
    rehearsal: Rehearsal;
}
/** Each command is the arguments that follow the program's name. */
export interface PluginCommands {
    /** Tells the host where the plugin is. */
    register(plugin: PluginAtHand): string[];
    /** Turns a registered plugin on, where that is a step of its own. */
    enable?(plugin: PluginAtHand): string[];
    /** Has the host take up new files in the same folder, where it would not by itself. */
    upgrade?(plugin: PluginAtHand): string[];
    disable?(plugin: PluginAtHand, keepsData: boolean): string[];
    unregister(name: string): string[];
    /** Prints JSON. */
    list: string[];
    /** The plugin's row in that JSON. */
    listed(printed: Output, plugin: PluginAtHand): ListedPlugin | undefined;
    /**
     * Where `register` leaves its record: the keys of the entry in that file, then those of the folder in the entry.
     * `leftover` leads to what stays in the file after `unregister`.
     */
    registry(machine: Machine, name: string): {
        file: string;
        entry: string[];
        folder: string[];
        leftover?: string[];
    };
    /** The files that a kept folder holds while it is registered, for a host that would ask about the real ones. */
    standIn?(name: string): Record<string, string>;
    /** Variables that its commands need when nobody can answer them. */
    env?: Record<string, string>;
    /** Whether a plugin can be on in one project only. */
    hasProjects?: boolean;
    /** What is left for the user to do. */
    next(plugin: {
        hasHooks: boolean;
    }): string;
}
export interface PluginAtHand {
    name: string;
    /** A generation's folder, or a git URL. */
    source: string;
    /** The folder is one that tenon keeps, and fills with each new version. */
    isKept?: boolean;
    /** The one project to have it in. The commands run there. */
    project?: string;
    /** Given to a host whose install command takes them. */
    settings?: Record<string, string>;
}
export interface ListedPlugin {
    version: string | undefined;
    enabled: boolean;
}
export declare function installSteps({ register, enable }: PluginCommands, plugin: PluginAtHand): string[][];
/** How a host is run with no account, in a scratch home. */
export interface Rehearsal {
    /** Points it at the mock. With `patches`, the model is one that the host gives its patch tool. */
    configure(stage: RehearsalStage, model: {
        url: string;
        patches: boolean;
    }): void;
    /** What a user does after the install commands, such as giving settings and approving hooks. */
    activate?(stage: RehearsalStage, plugin: PluginAtHand & Required<Pick<PluginAtHand, "settings">>): Promise<void> | void;
    /** The arguments for one prompt with nobody to ask. */
    turn(prompt: string, leave: Leave): string[];
    /** Types a plugin's command, and waits for the turn that follows. */
    command(stage: RehearsalStage, typed: {
        plugin: string;
        name: string;
        text: string;
    }): Promise<Output>;
    /** For a host that drops a plugin without a word: a whole command that fails with the cause. */
    loadCheck?(dir: string): string[];
    calls: HostCalls;
}
/** What a turn may do without asking. The mock calls only what it is told to, so a host may allow more. */
export interface Leave {
    /** MCP servers, by name. */
    servers: string[];
    /** The shell, and writing in the project. */
    changes: boolean;
}
/** How a model calls the host's own tools. */
export interface HostCalls {
    shell(command: string): ModelCall;
    read(path: string): ModelCall;
    /** Absent where patches are the only way to write. */
    write?(path: string, text: string): ModelCall;
    patch?(patch: string): ModelCall;
    subagent?(call: {
        plugin: string;
        name: string;
        prompt: string;
    }): ModelCall;
}
export interface ModelCall {
    /** Matches the name under which the tool is offered. */
    tool: RegExp;
    /** Text for a tool that takes no JSON. */
    input: Fields | string;
}
export interface Output {
    stdout: string;
    stderr: string;
}
/** The scratch machine that a host runs on. `args` follow the host's program. */
export interface RehearsalStage {
    home: string;
    /** The project, where every command runs. */
    dir: string;
    env: Record<string, string>;
    /** Paths are relative to the home. Anything but text is written as JSON. */
    write(files: Record<string, string | object>): void;
    /** One prompt that is allowed nothing. */
    turn(prompt: string): Promise<Output>;
    run(args: string[]): Promise<Output>;
    /** Settles once this turn has asked the model. */
    asked(): Promise<unknown>;
    /** Runs it on a terminal until it has asked the model, or has shown `refusal`. */
    onTerminal(args: string[], refusal: string): Promise<Output>;
    /** Runs it for as long as `talk` speaks JSON-RPC with it. */
    converse(args: string[], talk: (peer: CliConversation) => Promise<void>): Promise<Output>;
}
export interface CliConversation {
    request(method: string, params: Fields): Promise<Fields>;
    notify(method: string): void;
    /** Waits for a notification, past or future, whose text holds `words`. */
    heard(words: string): Promise<void>;
}
/** Claude Code's commands, which Codex and Copilot CLI follow but for their verbs. A generation is its own marketplace. */
export declare function marketplaceCommands(add: string, remove: string): Required<Pick<PluginCommands, "register" | "enable" | "disable" | "unregister" | "list">>;
/** The first of a listing's rows that has all these members. */
export declare function rowWith(rows: unknown, members: Fields): Fields | undefined;
/** The mock accepts any key. */
export declare const MOCK_KEY = "none";
/** A name that every host with a patch tool gives that tool to. */
export declare function mockModelName(patches: boolean): string;
