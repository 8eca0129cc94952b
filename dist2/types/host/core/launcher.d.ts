import type { Grants } from "./../../client/connection.js";
import { type Run, type RunOptions } from "./../../client/run.js";
import type { Command, Package } from "./../../contract/package.js";
import { type Config } from "../config.js";
import { type Deployable, Deployment } from "./deployment.js";
import type { Instance } from "./instance.js";
import { Reaper } from "./reaper.js";
export declare const FLOOD_WINDOW_MS = 10000;
/** The Host API as one launch of a program sees it. */
export interface HostApiSession {
    grants: Grants;
    handle(method: string, params: unknown, signal: AbortSignal): unknown;
    /** Throws unless the program may call `method` now. For methods that the connection answers itself. */
    admit(method: string): void;
}
/** Starts every process of the host, with its stderr in its extension's log and its group known to the reaper. */
export declare class Launcher {
    #private;
    readonly reaper: Reaper;
    hostApi: ((instance: Instance, pkg: Package) => HostApiSession) | undefined;
    constructor(host: {
        readonly config: Config;
    });
    deploy(instance: Instance, plan: Deployable): Deployment;
    /** Runs a hook's command to its end. Throws if the files are no longer the ones that were agreed to. */
    runOnce(instance: Instance, deployment: Deployment, command: Command, options: RunOptions & {
        workspace?: string;
    }): Promise<Run>;
    /** Has unattended starts wait for `work`: a process that is being replaced may hold a port, or a lock. */
    startAfter(work: Promise<unknown>): void;
    /** Resolves once all such work has ended. */
    ended(): Promise<unknown>;
}
