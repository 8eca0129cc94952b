import { TenonError } from "./../../contract/error.js";
import type { Fields } from "./../../contract/json.js";
import type { Package } from "./../../contract/package.js";
import { type Config } from "../config.js";
import type { InstanceLog } from "../logs/instance-log.js";
import type { Deployable, Deployment } from "./deployment.js";
import type { HostedExtension } from "./extension.js";
import type { Scope } from "./source.js";
export interface InstanceHost {
    readonly config: Config;
    /** Makes what runs a release. Nothing starts yet. */
    deploy(instance: Instance, plan: Deployable): Deployment;
    changed(extension: HostedExtension): void;
    /** Gives what a deployment wrote beside itself to the one that follows it. */
    handOver(extension: HostedExtension, deployment: Deployment): void;
}
export declare function superseded(name: string): TenonError;
/** An extension's processes, for the clients that would start them alike. */
export declare class Instance {
    #private;
    readonly extension: HostedExtension;
    readonly name: string;
    readonly log: InstanceLog;
    /** Of the client that last asked for it, and so what it would be woken with. */
    nextScope: Scope;
    hasServed: boolean;
    /** What serves calls. */
    deployment: Deployment | undefined;
    constructor(host: InstanceHost, extension: HostedExtension, scope: Scope);
    /** What its processes have started with. It has a workspace only if they depend on one. */
    get scope(): Scope;
    /** The package, for as long as what it ships is live. */
    get livePkg(): Package | undefined;
    /** All that may have a process: the current deployment, a candidate, and those still draining. */
    get alive(): Deployment[];
    /** Sends one of the provide methods to the instance's own program. */
    request(method: string, params: Fields, signal?: AbortSignal): Promise<unknown>;
    /** Starts the release unless it runs already. It never rejects: the supervisors deal with a failure. */
    wake(): Promise<void>;
    /**
     * Serves the plan once it has proved itself. Calls in flight finish on the old deployment, which on any failure goes
     * on serving. `commit` runs just before the change takes effect, and may refuse it.
     */
    swap(plan: Deployable, commit: () => void): Promise<void>;
    /** Resolves when no swap is under way. */
    steady(): Promise<void>;
    /** Lets its calls finish, and serves no more until it is woken. */
    retire(): void;
    /** Ends every process at once. Calls in flight fail. */
    stop(): Promise<void>;
    /** Tells listeners that the status or the tools may differ. */
    changed(): void;
    /** Records why a release did not take over, and gives the error that says so. */
    refused(error: unknown): TenonError;
}
