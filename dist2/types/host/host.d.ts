import type { Inspection } from "./../contract/review.js";
import type { ExtensionStatus } from "./../contract/status.js";
import type { Variables } from "./../contract/variables.js";
import { Tools } from "./catalog/tools.js";
import { Compozy } from "./compozy/compozy.js";
import type { Config } from "./config.js";
import { Core } from "./core/core.js";
import type { HostedExtension } from "./core/extension.js";
import type { Instance } from "./core/instance.js";
import type { Candidate, Scope } from "./core/source.js";
import { HookEngine } from "./hooks/hooks.js";
import { Turns } from "./hooks/turn.js";
import { Plugins } from "./sources/folder/plugins.js";
import { Installs } from "./sources/install/installs.js";
import { Links } from "./sources/link/links.js";
export interface Removal {
    name: string;
    path: string;
    status: "removed";
    /** Where its data still is. */
    data_path?: string;
    warnings?: string[];
}
/** The core, its three sources, and all that is built on them. The daemon and `createHost` are both thin shells on this. */
export declare class Host {
    readonly core: Core;
    readonly links: Links;
    readonly installs: Installs;
    readonly plugins: Plugins;
    readonly hooks: HookEngine;
    readonly turns: Turns;
    readonly tools: Tools;
    readonly compozy: Compozy;
    constructor(home: string, config: Config, env: Variables);
    /** A workspace whose folder is gone still counts while it has links, so that they can be seen and removed. */
    workspaceAt(dir: string): string;
    /** Brings the workspace's extensions up to date without starting any. It runs before each request. */
    look(workspace: string | undefined): HostedExtension[];
    /** Starts, in the background, whatever the client sees. The instances of others stay asleep. */
    enter(scope: Scope): Instance[];
    instanceNamed(name: string, scope: Scope): Instance;
    status(instance: Instance, scope: Scope): ExtensionStatus;
    statuses(scope: Scope): ExtensionStatus[];
    /** The status of what serves, and a review of `candidate`, which is the newest files unless it is given. */
    inspect(instance: Instance, scope: Scope, candidate?: Candidate | undefined): Inspection;
    setEnabled(extension: HostedExtension, enabled: boolean): Promise<void>;
    remove(extension: HostedExtension, deleteData: boolean): Promise<Removal>;
    /** Only the extensions whose settings changed are started again. */
    reconfigure(config: Config): Promise<void>;
    /** Cancels the calls in flight and ends every process. Data stays. */
    close(): Promise<void>;
}
