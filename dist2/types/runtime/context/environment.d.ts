import type { Setting } from "./../../contract/description.js";
import { type Variables } from "./../../contract/variables.js";
import { type Log } from "./log.js";
import { type Store } from "./store.js";
import type { SettingValues } from "./types.js";
export interface EnvironmentOptions {
    /** The generation's folder. */
    root: string;
    name: string;
    settings?: Record<string, Setting>;
    /** The value of `--host`. */
    host?: string;
    env: Variables;
    writeLog(text: string): void;
}
/** Where and how an extension runs: the same for its server and its hooks. Nothing is read or made before it is used. */
export declare class Environment {
    #private;
    readonly log: Log;
    constructor(options: EnvironmentOptions);
    get settings(): SettingValues;
    get dataDir(): string;
    get store(): Store;
    /** The user's project folder, when the way the process was started tells it. */
    get workspace(): string | undefined;
    /** Its value, unless that is blank or wholly a placeholder that the host did not expand. */
    variable(name: string | undefined): string | undefined;
    redact(text: string): string;
    /** Adds to the log file, on a host that discards stderr. */
    record(text: string): void;
    /** Throws unless every setting has a good value, or needs none. After a fault they are read again. */
    requireSettings(): void;
    asset(name: string): string;
}
