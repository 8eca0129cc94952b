import type { Description, Protocol } from "./description.js";
import type { HostHook } from "./package.js";
export declare const GENERATION_FORMAT = 1;
export declare const GENERATION_FILE = "tenon.json";
export declare const PROGRAM_ENTRY = "server.cjs";
/** Starts a plugin's server on a host whose manifest cannot say what the server needs. */
export declare const SERVER_LAUNCHER = "lib/launch.cjs";
/** The contents of `tenon.json`. */
export interface GenerationManifest extends Description {
    format: typeof GENERATION_FORMAT;
    /** The formats that it was built in. */
    targets: string[];
    /** The hosts that it was built for, where those are not all that load its targets. */
    hosts?: string[];
    /** Absent when the extension only ships files. */
    program?: Program;
    /**
     * The command hooks of a plugin that was built as it is, each in the dialect that it was written in.
     * In `run`, `${PLUGIN_ROOT}` is the generation and `${PLUGIN_DATA}` the data folder.
     */
    scriptHooks?: HostHook[];
}
/** How to start a generation's program: `[interpreter] <entry> ...args`. */
export interface Program {
    protocol: Protocol;
    /** Found on PATH, such as `node`. Absent when the entry is itself executable. */
    interpreter?: string;
    /** `/`-separated, relative to the generation. */
    entry: string;
    args: string[];
    /** Set when the generation holds native code. Values are Node's `process.platform`, `arch` and `versions.modules`. */
    platform?: {
        os: string;
        cpu: string;
        nodeAbi?: string;
    };
    /** What the user's machine must have, in words, such as `Python 3.10 or later`. */
    needs?: string[];
    /** Set when its hooks speak the portable events themselves, to tenon's own host. */
    hookDialect?: "tenon";
}
/** Why the program's native code cannot run on `machine`, or undefined when it can. */
export declare function platformProblem({ platform }: Program, machine: {
    os: string;
    cpu: string;
}): string | undefined;
export declare const HOST_FACTS_FILE = "lib/hosts.json";
/** What differs between hosts for a running program. A generation holds these by target. */
export interface HostFacts {
    dataDirEnv?: string;
    /** The host also passes each setting under this prefix. */
    settingEnvPrefix?: string;
    /** How to set a setting there, with `{name}` for the extension and `{setting}`. */
    settingHelp?: string;
    /** The host discards stderr. */
    logToFile?: boolean;
    /** The host starts the program in the user's project folder. */
    workspace?: "cwd";
}
/** tenon's own version. A test keeps it equal to the one in package.json. */
export declare const TENON_VERSION = "0.1.0";
