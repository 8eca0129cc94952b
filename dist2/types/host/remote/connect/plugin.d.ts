import type { Places } from "./../../../formats/connect/connector.js";
import type { AgentConnection } from "../../connections/record.js";
import type { LeftOut } from "../../connections/refresh.js";
/** All that the plugin puts into the agent, or that `--remove` takes out. */
export interface PluginPlan {
    name: string;
    dir: string;
    /** The host's own commands. */
    commands: string[][];
    /** Each is an entry in that file, its whole text, or the folder that it links to. */
    files: {
        file: string;
        content: string;
    }[];
}
export declare class AgentPlugin {
    #private;
    constructor(connection: AgentConnection, places: Places);
    /** The host's program, if the plugin needs one that is not on PATH. */
    get missingProgram(): string | undefined;
    plan(remove: boolean): PluginPlan;
    /** Every step may be repeated. A first attempt that fails leaves nothing behind. */
    install(): Promise<LeftOut & {
        changed: boolean;
    }>;
    /** Needs no daemon, since it is the way out when that is broken. Says whether there was anything. */
    remove(): Promise<boolean>;
}
