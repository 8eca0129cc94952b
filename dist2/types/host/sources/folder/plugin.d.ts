import type { Core } from "../../core/core.js";
import type { HostedExtension } from "../../core/extension.js";
import type { Choices } from "./choices.js";
import { type Found } from "./discovery.js";
/** One package in a folder. It is a snapshot, until a reload makes a new Plugin. */
export declare class FolderPlugin {
    #private;
    readonly extension: HostedExtension;
    /** `reload` replaces it with a new one. */
    constructor(core: Core, choices: Choices, found: Found, reload: () => Promise<void>);
}
