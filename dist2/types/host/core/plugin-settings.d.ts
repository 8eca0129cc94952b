import type { Fields } from "./../../contract/json.js";
import type { Field } from "./../../formats/documents/field.js";
/** `PluginOptions`, checked, with its defaults filled in and its paths absolute. */
export interface PluginSettings {
    /** Undefined lets `tenon enable` and `tenon approve` activate a plugin; false does not. */
    enabled: boolean | undefined;
    directories: string[];
    searchesWorkspace: boolean;
    dataDir: string;
    concurrency: number;
    initTimeoutMs: number;
    callTimeoutMs: number;
    startupWaitMs: number;
    entries: Map<string, EntrySettings>;
    agents: Map<string, {
        tools?: string[];
        servers?: string[];
    }>;
    wantsIsolation: boolean;
}
export interface EntrySettings {
    enabled?: boolean;
    path?: string;
    source?: string;
    agents?: string[];
    skillNames?: string[];
    allowHooks?: boolean;
    config?: Fields;
    /** Checked once they have been laid over the package's servers. */
    overrides?: Record<string, Fields>;
    tokenFiles?: Record<string, string>;
    wantsIsolation?: boolean;
}
/** Faults are reported on the field. Relative paths start at `base`. */
export declare function readPluginSettings(table: Field, home: string, base?: string): PluginSettings;
