import type { Core } from "../../core/core.js";
import type { HostedExtension } from "../../core/extension.js";
/** Packages that were found in a folder or named in the settings, and that run from where they are. */
export declare class Plugins {
    #private;
    constructor(core: Core);
    /** Registers what is new and drops what has gone. Only a plugin that replaces a running one is started. */
    enter(workspace: string | undefined): void;
    /** Cancels the calls of one plugin or of all, ends their processes, and reads and starts them afresh. Data stays. */
    reload(workspace: string | undefined, only?: HostedExtension): Promise<void>;
    close(): void;
}
