import type { Host } from "../host.js";
import { type AgentConnection } from "./record.js";
/** What a connected agent does not get through its connection. */
export interface LeftOut {
    /** The extensions that it has as plugins of their own. */
    native: string[];
    /** The parts that it has no place for, such as `subagent kit:checker`. */
    lost: string[];
}
export interface ConnectionKeeper {
    /** Takes up what changed outside the daemon. */
    look(): void;
    /** Finishes what the daemon's own changes have made due. */
    settle(): void;
    stop(): void;
}
/** Follows every change until it is stopped. */
export declare function keepConnections(host: Host): ConnectionKeeper;
/** Starts no extension. */
export declare function refreshConnection(host: Host, { host: agent, name, dir, record }: AgentConnection): LeftOut;
