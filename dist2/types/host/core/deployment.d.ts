import type { Connection } from "./../../client/connection.js";
import type { Package, PackageHook, ProcessHook, Server } from "./../../contract/package.js";
import type { HookProcess } from "../hooks/process.js";
import type { Release, Scope } from "./source.js";
import { ServerSupervisor, Supervisor, type SupervisorOptions } from "./supervisor.js";
export interface Deployable {
    release: Release;
    pkg: Package;
    scope: Scope;
}
interface DeploymentOptions extends Omit<SupervisorOptions<never>, "open" | "isBusy"> {
    openServer(server: Server, signal: AbortSignal): Promise<Connection>;
    openHook(hook: ProcessHook, signal: AbortSignal): Promise<HookProcess>;
}
/** A release while it runs: its servers, its hooks' processes, and the calls in flight on them. */
export declare class Deployment implements Deployable {
    #private;
    readonly release: Release;
    readonly pkg: Package;
    readonly scope: Scope;
    /** Those of the package's that are allowed. */
    readonly hooks: PackageHook[];
    readonly supervisors: ServerSupervisor[];
    readonly hookProcesses: Map<PackageHook, Supervisor<HookProcess>>;
    /** Where each remote server was last sought, by its name. The package may have a setting in that address. */
    readonly addresses: Map<string, string>;
    /** True until every process has had its first attempt. */
    starting: boolean;
    constructor({ release, pkg, scope }: Deployable, hooks: PackageHook[], options: DeploymentOptions);
    /** The server whose state is the instance's: its own program, or else the one that is doing best. */
    get main(): ServerSupervisor | undefined;
    get isBusy(): boolean;
    get isWhole(): boolean;
    serverNamed(name: string): ServerSupervisor | undefined;
    isOwnProgram({ server }: ServerSupervisor): boolean;
    prefixOf({ server }: ServerSupervisor): string[];
    /** With `prove`, rejects unless the main server runs or only lacks a login. Other failures are left to the supervisors. */
    start(prove: boolean): Promise<void>;
    /** Keeps the deployment from retiring until `work` is done. */
    track<Result>(work: Promise<Result>): Promise<Result>;
    /** Stops once the calls in flight have finished, or after `drainMs`. */
    retire(drainMs: number): Promise<void>;
    stop(): Promise<void>;
}
export declare function isOwnProgram({ servers: [first], declared, name }: Package, server: string): boolean;
/** A server is named in ids only where there are several, and it is not the package's own program. */
export declare function prefixOf(pkg: Package, server: string): string[];
export {};
