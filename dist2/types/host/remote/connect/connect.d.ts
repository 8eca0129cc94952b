import type { LeftOut } from "../../connections/refresh.js";
import { type ConnectRequest, type Registration } from "./gateway-entry.js";
import { type PluginPlan } from "./plugin.js";
export interface Connected extends Registration, Partial<LeftOut> {
    /** Carries the hooks, commands, subagents and rules. */
    plugin?: PluginPlan;
    /** When the host reads each of those, or why it gets none. */
    note?: string;
}
/** Gives an agent host a workspace's extensions, or takes them out again. */
export declare function connectHost(request: ConnectRequest): Promise<Connected>;
