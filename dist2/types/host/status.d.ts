import type { ExtensionStatus, HostedTool } from "./../contract/status.js";
import type { Instance } from "./core/instance.js";
import type { Scope } from "./core/source.js";
import type { HookEngine } from "./hooks/hooks.js";
/** What `list`, `status` and the routes show. */
export declare function statusOf(instance: Instance, client: Scope, tools: HostedTool[], hooks: HookEngine): ExtensionStatus;
