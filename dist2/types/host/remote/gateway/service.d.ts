import type { ScopeFlags } from "../daemon.js";
export interface GatewayOptions extends ScopeFlags {
    agent?: string;
    /** The id of the agent host that it serves. */
    host?: string;
    nameLimit?: number;
}
/** Serves `tenon mcp` on stdio until the client goes. */
export declare function serveGateway(options: GatewayOptions): Promise<void>;
