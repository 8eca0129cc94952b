import type { Provide } from "../description.js";
export declare const COMPOZY_PROTOCOL = "1";
export declare const MIN_COMPOZY_VERSION = "0.3.0-beta.1";
export declare const CAPABILITY_DENIED = -32001;
export declare const RATE_LIMITED = -32002;
export declare const NOT_INITIALIZED = -32003;
export declare const SHUTTING_DOWN = -32004;
export declare const UNAVAILABLE = -32005;
export declare const NOT_FOUND = -32006;
export declare const TOOL_FAILED = -32010;
/** The closed set of provide surfaces, and the methods that each must serve. */
export declare const PROVIDE_METHODS: Record<Provide, string[]>;
/** The families that `publishes` may name, and the kind of record that each grants. */
export declare const FAMILY_KINDS: {
    readonly window_layouts: "window_layout";
    readonly hooks: "hook.binding";
    readonly tools: "tool";
    readonly agents: "agent";
    readonly mcp_servers: "mcp_server";
    readonly skills: "skill";
    readonly automation_jobs: "automation.job";
    readonly automation_triggers: "automation.trigger";
};
export type ResourceFamily = keyof typeof FAMILY_KINDS;
/** `extension:<slug>`, the source of an extension's model rows. */
export declare function modelSourceId(extension: string): string;
