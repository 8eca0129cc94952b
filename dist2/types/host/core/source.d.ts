import { TenonError } from "./../../contract/error.js";
import type { ComponentKind, Package } from "./../../contract/package.js";
import type { ExtensionStatus } from "./../../contract/status.js";
import type { Variables } from "./../../contract/variables.js";
import type { EntrySettings } from "./plugin-settings.js";
/** Who asks. The workspace comes from the operator or the connection, never from a tool's input. */
export interface Scope {
    /** Absent in the global scope. */
    workspace?: string;
    /** The client's own. What it gives here, no other client gets. */
    variables: Variables;
    /** In an instance's scope: its extension's `activation` when it started. */
    activation?: Variables;
    /** It only reads a status. Where it has no running instance it is shown another's, and starts no second one. */
    looksOnly?: boolean;
    /** A caller that names an agent gets only what that agent is allowed. */
    agent?: string;
    connected?: ConnectedAgent;
}
/** An agent host that `tenon connect` set up, and what it has by another way. */
export interface ConnectedAgent {
    host: string;
    /** The extensions that are installed in it, which it is not shown. */
    native: string[];
    /** The kinds of component that its plugin carries, and the gateway therefore does not. */
    inPlugin: ComponentKind[];
}
/** Where an extension's files come from. Whoever registers one keeps its record, and answers for it here. */
export interface ExtensionSource {
    name: string;
    kind: "dev" | "install" | "plugin";
    /** Absent for an extension that every workspace sees. */
    workspace?: string;
    /** Data and secrets belong to this, so a namesake from elsewhere inherits none. */
    identity: string;
    /** Decides which permissions it can be granted. */
    tier: "workspace" | "user" | "marketplace";
    /** In place of the folder that is made from `identity`. */
    dataDir?: string;
    /** How an entry in config.toml names it as its `source`. */
    origin?: string;
    /** For a plugin in a folder, whose entry is found with it. */
    entry?: EntrySettings;
    /**
     * No command waits for it to prove itself. So it goes live even if no server starts, it is held to the limits
     * under `[plugins]`, and its hooks are off until its entry allows them.
     */
    unattended?: boolean;
    /** Laid over the status that the host works out. */
    status(): Partial<ExtensionStatus>;
    /** Records the user's choice, or throws to refuse it. */
    saveEnabled(enabled: boolean): void;
    /** Drops the record, or throws to refuse. `stop` ends its processes; call it before deleting its files. */
    forget(stop: () => Promise<void>): Promise<{
        path: string;
        warnings?: string[];
    }>;
    /** The newest files, approved or not. Absent where those are always the ones that run. */
    candidate?(): Candidate;
    /** Lets the newest files run, if they have that hash. */
    approve?(hash: string, scope: Scope): Promise<void>;
}
/** One version of an extension's files. */
export interface Release {
    hash?: string;
    /** Where its files should be. */
    dir?: string;
    /** Set by `dev --inspect`, and never stored. Its process may stand at a breakpoint for any time. */
    inspectPort?: number;
    /** Checks that the files are still the ones that were agreed to, and reads them. Called before every launch. */
    load(): Package;
}
export interface Candidate {
    release: Release;
    /** What it would replace. */
    approved?: Release;
    /** What `rollback` would return to. */
    previousVersion?: string;
}
/** An approval names the files that were shown, so it cannot fall on others that came in since. */
export declare function checkReviewed(name: string, reviewed: string, actual: string | undefined): void;
/** Refuses a request that has had no effect, and that the next daemon can serve. */
export declare function daemonStopping(): TenonError;
