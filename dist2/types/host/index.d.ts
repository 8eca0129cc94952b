import type { EmbeddedHost, HostOptions } from "./embed/api.js";
export type { ToolResult } from "./../contract/content.js";
export type { ExtensionStatus, HostedSkill, HostedTool } from "./../contract/status.js";
export type { HostApiHandlers, HostApiOptions, HostCaller } from "./compozy/host-api/options.js";
export type { CallOptions, EmbeddedHost, HostOptions } from "./embed/api.js";
export type { PluginEntry, PluginOptions } from "./embed/options.js";
export type { Interception, Message, ModelResponse, Stage, StageParams, Turn } from "./hooks/stages.js";
/**
 * Starts a host inside this process, with no daemon. Plugins load in the background; `close` ends them.
 *
 * @example
 * const host = createHost({ plugins: { enabled: true, entries: { notes: { enabled: true, path: "./notes" } } } });
 * const tools = await host.tools();
 * await host.close();
 */
export declare function createHost(options?: HostOptions): EmbeddedHost;
