import type { Connection } from "./../../client/connection.js";
import type { ToolDescription } from "./../../contract/description.js";
import type { Server } from "./../../contract/package.js";
import type { Timings } from "../config.js";
/** A running server, or a hook's process. */
export interface Supervised extends Pick<Connection, "health" | "stop"> {
    readonly closed: Promise<{
        message: string;
        wantsLogin?: boolean;
    }>;
}
export interface SupervisorOptions<Link> {
    open(signal: AbortSignal): Promise<Link>;
    timings(): Timings;
    /** Whether a call is in flight. */
    isBusy(): boolean;
    redact(text: string): string;
    onChange(): void;
}
/** Keeps one process or connection running: probes it, restarts it with backoff, and in the end gives up. */
export declare class Supervisor<Link extends Supervised = Supervised> {
    #private;
    /** One that is `locked` waits for a login, which no retry would bring. */
    state: "idle" | "starting" | "running" | "waiting" | "locked" | "failed" | "stopped";
    connection: Link | undefined;
    /** The newest that it has had. */
    protected latest: Link | undefined;
    health: "healthy" | "unhealthy" | "unknown";
    failures: number;
    backoffMs: number;
    lastError: {
        code: string;
        message: string;
    } | undefined;
    startedAt: number;
    constructor(options: SupervisorOptions<Link>);
    /** One attempt. Pass its error to {@link recover} to have it tried again. */
    start(): Promise<void>;
    /** Settles when no attempt is under way. */
    settled(): Promise<void>;
    recover(error: unknown): void;
    /** Drops what it has, and makes a fresh attempt now. */
    reconnect(): Promise<void>;
    /** It has shown that it works. */
    forgive(): void;
    stop(): Promise<void>;
}
export declare class ServerSupervisor extends Supervisor<Connection> {
    readonly server: Server;
    constructor(server: Server, options: SupervisorOptions<Connection>);
    get isRemote(): boolean;
    /** Tools stay listed across a restart, since some clients never ask twice. */
    get tools(): ToolDescription[];
}
