import type { ContentBlock, Progress, ToolResult } from "./content.js";
import type { Setting, ToolDescription } from "./description.js";
import type { Failure } from "./error.js";
import type { Issue } from "./issue.js";
import type { Fields, JsonSchema } from "./json.js";
import type { SettingOrigin } from "./variables.js";
/** One instance, as `list`, `status` and the routes show it. The names are Compozy's, plus ours. */
export interface ExtensionStatus {
    name: string;
    version: string;
    description?: string;
    type: "subprocess" | "resource";
    format: string;
    source: string;
    enabled: boolean;
    state: "disabled" | "enabled" | "registered" | "active" | "error";
    consecutive_failures: number;
    restart_backoff_ms: number;
    update_available: boolean;
    digest_matched: boolean;
    daemon_running: boolean;
    network_confirmation_required: boolean;
    workspace_id?: string;
    capabilities?: string[];
    permissions?: string[];
    /** Asked for, but above the ceiling for published sources. */
    withheld_permissions?: string[];
    consent_areas?: ConsentArea[];
    requires_env?: string[];
    missing_env?: string[];
    bound_env_keys?: string[];
    settings?: SettingStatus[];
    tools?: string[];
    /** The remote servers that wait for a login, each with what to type. */
    logins_needed?: {
        server: string;
        command: string;
    }[];
    skills?: string[];
    commands?: string[];
    /** Subagents, which the host itself has no place for. */
    agents?: string[];
    rules?: string[];
    pid?: number;
    uptime_seconds?: number;
    health?: "healthy" | "unhealthy" | "unknown";
    health_message?: string;
    last_error?: string;
    failure_code?: string;
    /** The newest build or activation that failed while an earlier generation kept serving. */
    failure?: Failure;
    generation_hash?: string;
    dev?: boolean;
    overrides_published?: boolean;
    origin_path?: string;
    /** Where a debugger can attach, after `dev --inspect`. */
    inspect_port?: number;
    approval?: "review_needed" | "trusted_enabled" | "modified";
    remote_version?: string;
    provenance?: Record<string, string | boolean>;
    plugin_state?: "discovered" | "loading" | "ready" | "degraded" | "failed" | "closed";
    diagnostics?: Issue[];
    /** The agents that `install --into` put it in. The command adds this, and the daemon's routes do not. */
    installed_in?: AgentInstall[];
}
/** What one agent has of an install. */
export interface AgentInstall {
    host: string;
    title: string;
    /** Each is `user`, or a project's folder. */
    scopes: string[];
    version?: string;
    /** The approved hash that it was given. */
    generation_hash?: string;
    state: "current" | "behind" | "altered" | "missing" | "disabled" | "unfinished" | "failed" | "removed";
    /** What is left for the user to do or to know, after a command that changed it. */
    notes?: string[];
    error?: Failure;
}
/** Whether a setting has a value for the client that asks, and where that comes from. Never the value. */
export interface SettingStatus {
    name: string;
    description?: string;
    secret: boolean;
    required: boolean;
    set: boolean;
    origin?: SettingOrigin;
}
export interface ConsentArea {
    area: string;
    access: string;
}
export interface LogEntry {
    sequence: number;
    timestamp: string;
    message: string;
    generation_hash?: string;
    stream_epoch: string;
}
/** A tool of an active instance. */
export interface HostedTool extends ToolDescription {
    id: string;
    extension: string;
}
/** A skill of an active extension or plugin, as it was when that was loaded. */
export interface HostedSkill {
    /** `<extension>:<skill>`. */
    name: string;
    description: string;
    extension: string;
    /** Its SKILL.md, front matter included, then how to read the files that it mentions. */
    text: string;
}
/** What is known of a call from its start. */
export interface CallHead {
    id: number;
    /** Names it in routes. Unlike `id`, it is not used again by the next daemon. */
    key: string;
    tool_id: string;
    extension: string;
    client?: string;
    /** The agent host that made it, if `tenon connect` set that up. */
    host?: string;
    agent?: string;
    task?: boolean;
    workspace_id?: string;
    /** Since the Unix epoch. */
    started_ms: number;
    generation_hash?: string;
    /** The `sequence` of the first line that its extension logged after it began. */
    first_log: number;
}
export interface RunningCall extends CallHead {
    progress?: Progress;
    questions: OpenQuestion[];
    /** Whether it came through `POST /api/calls`, and so can be cancelled and answered through the routes under that. */
    controllable: boolean;
}
export interface OpenQuestion {
    id: number;
    /** Those of MCP's `elicitation/create`. */
    params: {
        message: string;
        requestedSchema?: JsonSchema;
        url?: string;
    };
}
/** A finished call, without its input or result. */
export interface CallRecord extends CallHead {
    duration_ms: number;
    error?: string;
    /** Absent when the error is the tool's own result. */
    error_code?: string;
}
export interface CallContents {
    input?: Fields;
    /** What the tool got, if hooks changed it. */
    sent_input?: Fields;
    result?: ToolResult;
    /** In place of a result. */
    failure?: Failure;
    hooks?: HookStep[];
}
/** One hook's part in a call. */
export interface HookStep {
    /** `<extension>:<hook>`. */
    hook: string;
    /** `beforeTool`, `approveTool` or `afterTool`. */
    point: string;
    did: "nothing" | "changed_input" | "changed_result" | "answered" | "refused" | "failed";
    reason?: string;
}
/** With secrets masked. */
export interface CallDetail extends CallContents {
    /** The parts that there was no room to keep. */
    left_out: (keyof CallContents)[];
}
/** A project that has no link, because none of its builds has succeeded. */
export interface UnbuiltProject {
    origin_path: string;
    failure: Failure;
}
/** Something that an extension offers besides its tools. */
export interface ListedPart {
    /** Unique within the extension. */
    id: string;
    kind: "resource" | "prompt" | "skill" | "command" | "agent" | "rule" | "hook";
    name: string;
    description?: string;
    /** What trying it takes. Absent when that only gives a text, and runs nothing. */
    form?: JsonSchema;
}
/** What a host would be told by a hook. Where the hook never runs there are only notes, which say why. */
export interface HostAnswer {
    title: string;
    /** As that host names it. */
    event?: string;
    answer?: object;
    notes: string[];
}
/** A tool's view, with the content security policy that it is to be shown under. */
export interface ViewPage {
    html: string;
    policy: string;
}
/** What each host of a build gets. A row has a cell for each host, and holds the parts of one kind that fare alike. */
export interface HostTable {
    hosts: {
        id: string;
        title: string;
        evidence: string;
    }[];
    rows: {
        kind: string;
        names: string[];
        cells: HostFate[];
    }[];
}
export interface HostFate {
    /** `other` is for a part that its author made for another host alone. */
    fate: "gets" | "converts" | "loses" | "other";
    reason: string;
}
/** The answer to `tool invoke`. `result` is in Compozy's shape, with MCP's content blocks. */
export interface Invocation {
    tool_id: string;
    status: "completed";
    result: {
        content: ContentBlock[];
        structured?: unknown;
        truncated: boolean;
        bytes: number;
        duration_ms: number;
    };
    truncated: boolean;
    duration_ms: number;
    events: unknown[];
}
export interface ListedSetting extends Setting {
    name: string;
    /** Absent when it has no value. */
    origin?: SettingOrigin;
    /** The one in effect. Absent for a secret, and for text that looks like one. */
    value?: string;
}
/** Which settings have a stored value; never a secret's value. */
export interface SecretsStatus {
    settings: ListedSetting[];
    declared_env: string[];
    bound_env_keys: string[];
    bindings: {
        env_name: string;
        stale: boolean;
    }[];
    /** Those in the file that the extension falls back on under other hosts. */
    shared_env_keys: string[];
    shared_path: string;
    /** Whether tenon's own host has an extension of that name. */
    hosted: boolean;
}
/** How many of the newest log lines and calls one event carries at most, and the page keeps. */
export declare const ACTIVITY_LOG_LINES = 10000;
export declare const ACTIVITY_CALLS = 200;
export interface LogLine extends Omit<LogEntry, "stream_epoch"> {
    extension: string;
}
/** The data of each event of `GET /api/events`, by its name. A stream begins with one of each of the first four. */
export interface Activity {
    /** The whole list, whenever it differs. */
    tools: {
        tools: HostedTool[];
    };
    /** The whole list, whenever it differs. `workspace` is absent in the global scope. */
    extensions: {
        workspace?: string;
        extensions: ExtensionStatus[];
        unbuilt?: UnbuiltProject[];
    };
    /** Those since the last event, oldest first. */
    logs: {
        logs: LogLine[];
    };
    /** Those since the last event, oldest first. */
    calls: {
        calls: CallRecord[];
    };
    /** The whole list, whenever it differs. It is empty until the first of these. */
    running: {
        running: RunningCall[];
    };
}
/** A call that succeeded, in the shape that Compozy's `tool invoke` gives. */
export declare function invocationOf(id: string, { content, structuredContent: structured }: ToolResult, durationMs: number): Invocation;
