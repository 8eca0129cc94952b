import type { Duplex } from "node:stream";
import { type DaemonStatus, type Greeting, type Route, type Routes } from "../routes/table.js";
import { type ServerEvent } from "./wire.js";
/** As the flags give it. With neither, the workspace is found from the current folder. */
export interface ScopeFlags {
    workspace?: string;
    global?: boolean;
}
export interface RequestOptions {
    /** For the route's `:name`, `:id` and `:key`. */
    name?: string;
    id?: string;
    key?: string;
    body?: unknown;
    query?: Record<string, string | number | boolean | undefined>;
    signal?: AbortSignal;
}
/** Whether an error means only that the daemon went away, so that opening it again will help. */
export declare function isDaemonGone(error: unknown): boolean;
/** Reaches the daemon, starting or replacing it if need be. */
export declare function openDaemon({ workspace, global }: ScopeFlags): Promise<Daemon>;
/** The daemon as one client sees it. */
export declare class Daemon {
    #private;
    /** Undefined in the global scope. */
    readonly workspace: string | undefined;
    readonly watchIntervalMs: number;
    /** Those of this process that the extensions would take. They go with each request, and hold for no other. */
    readonly variables: Record<string, string>;
    constructor(socket: string, greeting: Greeting);
    /** Adds to `variables`, and says whether any of them was new. */
    offer(names: readonly string[]): boolean;
    request<Name extends Route>(route: Name, options?: RequestOptions): Promise<Routes[Name]>;
    /** Resolves once the stream is open. */
    events(route: Route, options?: RequestOptions): Promise<AsyncGenerator<ServerEvent>>;
    upgrade(path: string, query: RequestOptions["query"]): Promise<Duplex>;
}
/** Runs `session` again whenever it ends or loses the daemon, until `signal` aborts. Other errors are thrown. */
export declare function untilStopped(signal: AbortSignal, session: () => Promise<void>): Promise<void>;
/** Never starts one. A daemon that is stopping is waited for. */
export declare function daemonStatus(): Promise<DaemonStatus | undefined>;
/** Resolves, with whether there was a daemon, once its extensions have ended. */
export declare function stopDaemon(): Promise<boolean>;
