import { EventEmitter } from "node:events";
import type { LogEntry } from "./../../contract/status.js";
import type { Variables } from "./../../contract/variables.js";
import type { Config } from "../config.js";
import type { RecordedCall } from "../logs/calls.js";
import type { Deployable, Deployment } from "./deployment.js";
import type { HostedExtension } from "./extension.js";
import type { Instance } from "./instance.js";
import { Launcher } from "./launcher.js";
import type { EntrySettings } from "./plugin-settings.js";
import { Registry, type RegistryHost } from "./registry.js";
import type { ExtensionSource, Scope } from "./source.js";
export interface CoreEvents {
    /** Its status or its tools may differ, or it was added or removed. */
    changed: [extension: HostedExtension];
    removed: [extension: HostedExtension];
    log: [extension: HostedExtension, entry: LogEntry];
    call: [ended: RecordedCall];
    /** The running calls may differ. */
    calling: [];
    /** The projects that have never built may differ. */
    unbuilt: [];
    /** Every extension is about to go. */
    closing: [];
}
/** What every part of the host shares: the extensions, the way to start them, and the settings. */
export declare class Core implements RegistryHost {
    #private;
    readonly home: string;
    config: Config;
    readonly events: EventEmitter<CoreEvents>;
    readonly registry: Registry;
    readonly launcher: Launcher;
    /** How many things keep the daemon from exiting when no one is connected. */
    holds: number;
    constructor(home: string, config: Config, env: Variables);
    scopeOf(workspace: string | undefined, variables?: Variables): Scope;
    /** Adds to the variables of the clients that send none. */
    offer(workspace: string | undefined, values: Variables): void;
    /** Keeps the daemon running until the returned function is called. */
    hold(): () => void;
    /** Listens until the returned function is called. */
    on<Name extends keyof CoreEvents>(name: Name, listener: (...args: CoreEvents[Name]) => void): () => void;
    /** Waits for those of `instances` that are making their first start, but not past `limitMs`. */
    started(instances: readonly Instance[], limitMs?: number): Promise<void>;
    /** An entry may hold credentials, so a link or an install takes only one that names its source. */
    entryOf({ name, origin, entry: own }: ExtensionSource): EntrySettings;
    deploy(instance: Instance, plan: Deployable): Deployment;
    handOver(extension: HostedExtension, { pkg, release }: Deployment): void;
    changed(extension: HostedExtension): void;
    removed(extension: HostedExtension): void;
    logged(extension: HostedExtension, entry: LogEntry): void;
}
