import type { ToolResult } from "./../../contract/content.js";
import type { HookOutcome } from "./../../contract/hooks.js";
import type { Fields } from "./../../contract/json.js";
import type { PackageHook } from "./../../contract/package.js";
import type { Inspection } from "./../../contract/review.js";
import type { CallDetail, CallRecord, ExtensionStatus, HostAnswer, HostedSkill, HostedTool, HostTable, Invocation, ListedPart, LogEntry, RunningCall, SecretsStatus, ViewPage } from "./../../contract/status.js";
import type { CompozyRoutes } from "../compozy/route-table.js";
import type { LeftOut } from "../connections/refresh.js";
import type { HookRun, Interception, Stage } from "../hooks/stages.js";
import type { Removal } from "../host.js";
import type { InstallRecord } from "../sources/install/record.js";
/** Holds the client's own variables, as JSON in base64url. */
export declare const VARIABLES_HEADER = "tenon-variables";
/** `null` stands for 204, and `never` for a stream of events. */
export interface Routes extends CompozyRoutes {
    "GET /api/daemon": DaemonStatus;
    "POST /api/daemon/stop": {
        pid: number;
    };
    "POST /api/daemon/hello": Greeting;
    "POST /api/daemon/environment": null;
    "GET /api/extensions": {
        extensions: ExtensionStatus[];
    };
    "GET /api/extensions/:name": {
        extension: ExtensionStatus;
    };
    "GET /api/extensions/:name/status": {
        extension: ExtensionStatus;
    };
    "POST /api/extensions/:name/enable": {
        extension: ExtensionStatus;
        automation_started: [];
    };
    "POST /api/extensions/:name/disable": {
        extension: ExtensionStatus;
    };
    "DELETE /api/extensions/:name": Removal;
    "GET /api/extensions/:name/logs": {
        logs: LogEntry[];
        stream_epoch: string;
    };
    "GET /api/extensions/:name/secrets": SecretsStatus;
    "PUT /api/extensions/:name/secrets": SecretsStatus;
    "DELETE /api/extensions/:name/secrets/:key": null;
    "GET /api/extensions/:name/logins": LoginServers;
    "POST /api/extensions/:name/reconnect": {
        extension: ExtensionStatus;
    };
    "GET /api/extensions/:name/inspect": {
        extension: Inspection;
    };
    "POST /api/extensions/:name/approve": {
        extension: Inspection;
    };
    "POST /api/extensions/:name/rollback": {
        extension: Inspection;
    };
    "POST /api/extensions/dev": Linked;
    "POST /api/extensions/:name/reload": Linked;
    "POST /api/extensions/dev/failure": null;
    "GET /api/extensions/dev/watch": never;
    "GET /api/installs": {
        installs: InstallRecord[];
    };
    "GET /api/installs/:name": {
        installs: InstallRecord[];
    };
    "POST /api/installs": {
        extension: Inspection;
    };
    "POST /api/plugins/reload": {
        extensions: ExtensionStatus[];
    };
    "GET /api/tools": {
        tools: HostedTool[];
    };
    "POST /api/tools/:id/invoke": Invocation;
    "POST /api/questions/:id/answer": null;
    "GET /api/calls": {
        calls: CallRecord[];
    };
    "POST /api/calls": {
        call: RunningCall;
    };
    "GET /api/calls/:key": CallDetail;
    "POST /api/calls/:key/view": ViewPage;
    "POST /api/calls/:key/cancel": null;
    "POST /api/calls/:key/answer": null;
    "GET /api/skills": {
        skills: HostedSkill[];
    };
    "GET /api/hooks": {
        hooks: ListedHook[];
        not_run: {
            name: string;
            reason: string;
        }[];
    };
    "POST /api/hooks/:name/fire": Partial<Interception<Fields>> & {
        hooks: HookRun[];
    };
    "POST /api/hooks/:name/relay": {
        outcome: HookOutcome;
    };
    "POST /api/connections/refresh": null;
    "POST /api/connections/:name/refresh": LeftOut;
    "GET /api/extensions/:name/hosts": HostTable;
    "GET /api/extensions/:name/parts": {
        parts: ListedPart[];
    };
    "POST /api/extensions/:name/parts/try": {
        result: ToolResult;
        answers?: HostAnswer[];
    };
    "GET /api/events": never;
    "POST /api/console": {
        url: string;
    };
}
export type Route = keyof Routes;
export interface DaemonStatus {
    running: true;
    pid: number;
    version: string;
    socket: string;
    uptime_seconds: number;
    instances: number;
    memory_bytes: number;
    heap_bytes: number;
}
export interface Greeting {
    workspace?: string;
    /** The variables to hand over, for the global extensions and for the workspace's own. */
    wanted: {
        global: string[];
        workspace: string[];
    };
    watch_interval_ms: number;
}
export interface Linked {
    extension: ExtensionStatus;
    /** The generations that have calls in flight, and so still need their files. */
    busy: string[];
    /** Those of the command's variables that clients without a value now get. */
    lent: string[];
}
export interface LoginServers {
    /** Where the extension's logins are stored. */
    dir: string;
    /** Whether it is approved and enabled. */
    live: boolean;
    servers: {
        name: string;
        url: string;
        connected: boolean;
        wants_login: boolean;
    }[];
}
export interface ListedHook {
    name: string;
    kind: PackageHook["kind"];
    /** In its own dialect's words. */
    events: string[];
    /** The same in those of `intercept` and `emit`. */
    intercept: Stage[];
    observe: string[];
    problem?: string;
}
