import type { Core } from "../core/core.js";
import type { Supervisor } from "../core/supervisor.js";
import type { LiveHook, Moment, Transports } from "./chain.js";
type Placed = Pick<LiveHook, "declared" | "deployment">;
/** Of the process or the server that a hook needs, if it needs one. */
export declare function supervisorOf({ declared, deployment }: Placed): Supervisor | undefined;
/** Why a hook that is on cannot run now. */
export declare function problemOf({ declared, deployment }: Placed): string | undefined;
/** `secrets` are those that the host could not know by itself. */
export declare function transportsFor(core: Core, hook: LiveHook, moment: Moment & {
    signal: AbortSignal;
}, secrets: readonly string[]): Transports;
export {};
