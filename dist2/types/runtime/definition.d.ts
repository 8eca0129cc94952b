import type { Identity, PromptDescription, ResourceDescription, Setting, ToolDescription } from "./../contract/description.js";
import type { Fields } from "./../contract/json.js";
import type { SettingValue } from "./../contract/setting-types.js";
import type { MaybePromise } from "./maybe-promise.js";
import type { Schema } from "./values/schema.js";
export interface Definition extends Identity {
    instructions?: string;
    permissions?: readonly string[];
    settings?: Record<string, SettingDefinition>;
    middleware?: readonly MiddlewareDefinition[];
    tools?: Record<string, ToolDefinition>;
    resources?: Record<string, ResourceDefinition>;
    prompts?: Record<string, PromptDefinition>;
    servers?: Record<string, ServerDefinition>;
    hooks?: unknown;
    onStart?(ctx: unknown): unknown;
}
export interface SettingDefinition extends Omit<Setting, "type" | "default"> {
    /** What `ctx.settings` gives for it. A string unless stated. A directory or a file is an absolute path that exists. */
    type?: Setting["type"] | "string";
    default?: SettingValue;
}
export type MiddlewareDefinition = (call: {
    tool: string;
    input: unknown;
}, ctx: unknown, next: () => Promise<unknown>) => unknown;
export interface Switchable {
    enabled?(ctx: unknown): MaybePromise<boolean>;
}
export interface ToolDefinition extends Omit<ToolDescription, "name" | "inputSchema" | "outputSchema">, Switchable {
    input?: Schema;
    output?: Schema;
    timeoutMs?: number;
    run(input: unknown, ctx: unknown): unknown;
}
export type CompleterDefinition = readonly string[] | ((typed: string, ctx: unknown, others: Fields) => MaybePromise<string[]>);
export interface ResourceDefinition extends Omit<ResourceDescription, "name"> {
    read(variables: Record<string, string>, ctx: unknown): unknown;
    list?(ctx: unknown): MaybePromise<ResourceDescription[]>;
    complete?: Record<string, CompleterDefinition>;
}
export interface PromptDefinition extends Omit<PromptDescription, "name" | "arguments">, Switchable {
    arguments?: Record<string, {
        title?: string;
        description?: string;
        required?: boolean;
        complete?: CompleterDefinition;
    }>;
    get(args: Fields, ctx: unknown): unknown;
}
/** Another MCP server to ship: a command to start, or an address to connect to. */
export type ServerDefinition = {
    /** A program on PATH, or a `./` path inside the extension. */
    command: string;
    /** `${PLUGIN_ROOT}` stands for the extension's folder. */
    args?: string[];
    env?: Record<string, string>;
    cwd?: string;
} | {
    url: string;
    headers?: Record<string, string>;
    transport?: "streamable-http" | "sse";
};
/** A member that the author wrote, never one such as `constructor` that every object has. */
export declare function memberOf<T>(members: Record<string, T> | undefined, name: string): T | undefined;
export declare function isTemplate(resource: {
    uri: string;
}): boolean;
/** The settings as a manifest has them: a default is text, and text has no type. */
export declare function settingsOf({ settings }: Definition): Record<string, Setting>;
