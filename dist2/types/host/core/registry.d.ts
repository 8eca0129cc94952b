import { type ExtensionHost, HostedExtension } from "./extension.js";
import type { Instance, InstanceHost } from "./instance.js";
import { InstancePool } from "./pool.js";
import type { ExtensionSource, Release, Scope } from "./source.js";
export interface RegistryHost extends ExtensionHost, InstanceHost {
    readonly config: InstanceHost["config"];
    removed(extension: HostedExtension): void;
}
/** Every extension, and which of them a client sees. */
export declare class Registry {
    #private;
    constructor(host: RegistryHost);
    /** Nothing starts until it is woken or activated. */
    register(source: ExtensionSource, options: {
        release?: Release;
        enabled: boolean;
    }): HostedExtension;
    unregister(extension: HostedExtension): Promise<void>;
    all(): HostedExtension[];
    poolOf(extension: HostedExtension): InstancePool;
    /** By name: the workspace's own extensions over the global ones. With no workspace, only the global ones. */
    inWorkspace(workspace: string | undefined): HostedExtension[];
    find(name: string, workspace: string | undefined): HostedExtension | undefined;
    require(name: string, workspace: string | undefined): HostedExtension;
    /** The client's instance of each extension that it sees. It is the same array until something changes. */
    visible(scope: Scope): Instance[];
    forgetViews(): void;
    /** For a client that stays connected: its instances follow each new release. Returns the way to let go. */
    hold(scope: () => Scope): () => void;
}
