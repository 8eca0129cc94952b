import type { GenerationManifest } from "./../../contract/generation.js";
import type { ExtensionStatus } from "./../../contract/status.js";
import type { Linked } from "../routes/table.js";
import { type Daemon, type ScopeFlags } from "./daemon.js";
/** What a link needs to know of a build. */
interface Built {
    name: string;
    generationHash: string;
    manifest: GenerationManifest;
}
/** One project's dealings with the daemon, across as many daemons as come and go. */
export declare class DevSession {
    #private;
    readonly origin: string;
    readonly workspace: string;
    daemon: Daemon;
    /** The variables that its last link lent to other clients, which the next daemon must be given again. */
    lent: string[];
    /** Opens each generation to a debugger there. 0 is any port. */
    inspectPort: number | undefined;
    onReconnect: ((daemon: Daemon) => Promise<void>) | undefined;
    private constructor();
    static open(dir: string, flags: ScopeFlags): Promise<DevSession>;
    /** For a project that is linked already. */
    static reopen(linked: ExtensionStatus, dir: string | undefined): Promise<DevSession>;
    /** For another project in the same workspace. */
    beside(dir: string): DevSession;
    reconnect(): Promise<void>;
    /** Resolves once the generation serves. With `linkedAs`, it must have that link's name. */
    link({ generationHash, manifest }: Built, linkedAs?: string): Promise<Linked>;
    linkIntoCompozy({ name, generationHash }: Built): Promise<void>;
    /** Puts a failed build into the link's status. Failing to do so must not hide the build's own error. */
    reportFailure(error: unknown): Promise<void>;
}
export {};
