import { type Spare } from "./../../../client/spare.js";
import { type Failure } from "./../../../contract/error.js";
import type { UnbuiltProject } from "./../../../contract/status.js";
import type { Core } from "../../core/core.js";
import { type HostedExtension } from "../../core/extension.js";
import type { Instance } from "../../core/instance.js";
import type { Scope } from "../../core/source.js";
interface Watch {
    spare: Spare;
    covers(extension: HostedExtension): boolean;
    stop(): void;
}
type WorkspaceScope = Scope & {
    workspace: string;
};
/** Dev links: a project's generation laid over one workspace. */
export declare class Links {
    #private;
    constructor(core: Core);
    has(workspace: string): boolean;
    /**
     * Links a generation, or swaps it in for the one that the project has linked already. With `inspectPort`, which may
     * be 0 for any, it is open to a debugger.
     */
    link(scope: WorkspaceScope, originPath: string, hash: string, inspectPort?: number): Promise<Instance>;
    reload(scope: WorkspaceScope, name: string, hash: string): Promise<Instance>;
    /** Keeps a process ready for the project's next generation, until `stop`. `lent` is what it lent an earlier daemon. */
    watch(scope: WorkspaceScope, originPath: string, lent: string[]): Watch;
    /** Puts a watcher's failed build into the status of the project's link, or else among the `unbuilt`. */
    reportBuildFailure(workspace: string, originPath: string, failure: Failure): void;
    unbuilt(workspace: string | undefined): UnbuiltProject[];
    close(): void;
}
export {};
