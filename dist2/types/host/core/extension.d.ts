import type { Spare } from "./../../client/spare.js";
import { type Failure } from "./../../contract/error.js";
import type { Issue } from "./../../contract/issue.js";
import type { Package } from "./../../contract/package.js";
import type { LogEntry } from "./../../contract/status.js";
import { type SettingSources, type Variables } from "./../../contract/variables.js";
import { type InstancePaths } from "../home.js";
import { InstanceLog } from "../logs/instance-log.js";
import type { EntrySettings, PluginSettings } from "./plugin-settings.js";
import { Secrets } from "./secrets.js";
import type { ExtensionSource, Release, Scope } from "./source.js";
/** Why the newest build or activation did not replace an extension's release. */
export interface Setback {
    code: "activation_failed" | "build_failed";
    failure: Failure;
}
export interface ExtensionHost {
    readonly home: string;
    readonly config: {
        plugins: PluginSettings;
    };
    entryOf(source: ExtensionSource): EntrySettings;
    logged(extension: HostedExtension, entry: LogEntry): void;
}
export declare function pathsOf(home: string, { name, kind, identity }: Pick<ExtensionSource, "name" | "kind" | "identity">): InstancePaths;
/** One extension, whichever door it came in by. It outlives its releases, and so do its log, data and secrets. */
export declare class HostedExtension {
    #private;
    readonly source: ExtensionSource;
    readonly name: string;
    readonly log: InstanceLog;
    readonly secrets: Secrets;
    readonly dataDir: string;
    readonly loginsDir: string;
    enabled: boolean;
    /** The last good release, whether or not it runs now. */
    release: Release | undefined;
    setback: Setback | undefined;
    /** Why the release's files cannot be used. */
    loadFailure: Failure | undefined;
    /** What laying its entry over its package found. */
    issues: Issue[];
    /** Set once it has written to stderr faster than its log can hold. */
    hasFlooded: boolean;
    /** The variables of the command that activated it, for clients that have no value. They are held in memory only. */
    activation: Variables;
    /** Set while its project is being watched. */
    spare: Spare | undefined;
    constructor(host: ExtensionHost, source: ExtensionSource, release: Release | undefined, enabled: boolean);
    /** Read on first use. Undefined when there is no release or it cannot be loaded. */
    get pkg(): Package | undefined;
    /** What config.toml says of it. */
    get entry(): EntrySettings;
    get runsHooks(): boolean;
    /** A release's package, as the entry shapes it. */
    read(release: Release, issues?: Issue[]): Package;
    /** Checks and reads its release again. A failure is kept in `loadFailure`. */
    load(): Package | undefined;
    adopt(release: Release, pkg: Package | undefined, issues?: Issue[]): void;
    /** The variables that a client may hand over for it. */
    wanted(pkg?: Package | undefined): string[];
    sourcesOf({ variables, activation }: Scope): SettingSources;
    /** Whether an agent may use it at all, and if they are named, one of its tools or servers. */
    allows(agent: string | undefined, { id, server }?: {
        id?: string;
        server?: string;
    }): boolean;
}
