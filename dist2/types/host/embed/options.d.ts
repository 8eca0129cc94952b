/**
 * The `plugins` table of config.toml, which `createHost` also takes.
 *
 * @example
 * { enabled: true, entries: { notes: { enabled: true, path: "plugins/notes" } } }
 */
export interface PluginOptions {
    /** An entry is active only when this and its own `enabled` are both true. */
    enabled?: boolean;
    /** Folders whose children are plugins, in place of `<TENON_HOME>/plugins` and `<workspace>/plugins`. */
    directories?: string[];
    /** Holds one folder for each entry. By default `<TENON_HOME>/plugin-data`. */
    data_dir?: string;
    /** How many servers and hook processes may be starting at once: 1 to 32, by default 4. */
    concurrency?: number;
    /** For each server's or hook's handshake. By default 15000. */
    init_timeout_ms?: number;
    /** For each tool call. By default 60000. */
    call_timeout_ms?: number;
    /** How long a request waits for plugins that are still loading. By default 15000. */
    startup_wait_ms?: number;
    /** By id: a plugin's name, or an alias when the entry has a `path`. */
    entries?: Record<string, PluginEntry>;
    /** What each named agent may use of the plugins that are open to it. An absent list allows everything. */
    agents?: Record<string, AgentAllowlists>;
}
export interface PluginEntry {
    enabled?: boolean;
    path?: string;
    /** Makes it the entry of the link or install of that name from this source, such as `local:/home/me/notes`. */
    source?: string;
    /** The agents that it is open to. Absent means all of them. */
    agents?: string[];
    /** The skills to load. Absent means all of them. */
    skill_names?: string[];
    /** Hooks can read and change every prompt and tool call, so they are a separate grant. */
    allow_hooks?: boolean;
    /** Sent to its hook processes. */
    config?: Record<string, unknown>;
    /** By server name: fields to lay over its entry in mcp.json. `${VAR}` in a header is the host's variable. */
    mcp_overrides?: Record<string, ServerOverride>;
    /** By server name: a file in the plugin's data folder that holds a bearer token. */
    mcp_bearer_token_files?: Record<string, string>;
}
export interface ServerOverride {
    type?: "stdio" | "streamable-http" | "sse";
    url?: string;
    headers?: Record<string, string>;
    command?: string;
    args?: string[];
    env?: Record<string, string>;
    cwd?: string;
}
export interface AgentAllowlists {
    /** Tool ids. */
    tools?: string[];
    /** Each as `<id>:<server>`. */
    mcp_servers?: string[];
}
