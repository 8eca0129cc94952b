import type { Package, PackageHook, PatchHook } from "./../../contract/package.js";
import type { AroundCall } from "../catalog/tools.js";
import type { Core } from "../core/core.js";
import type { HostedExtension } from "../core/extension.js";
import type { Scope } from "../core/source.js";
import { type Codec, type Decision, type Happening, type LiveHook } from "./chain.js";
/** The one hook engine: every hook of every active extension, whatever its dialect, in one chain for each event. */
export declare class HookEngine {
    #private;
    /** An embedding agent's own secrets, which are kept out of actions like the host's. */
    secrets: readonly string[];
    constructor(core: Core, eventCodec: (hook: PatchHook) => Codec);
    /** Those that run for a caller, in their order: by priority, then by name. */
    list(scope: Scope): LiveHook[];
    /** Why tenon's host does not run a hook, if it does not. */
    whyInert(hook: PackageHook, pkg: Package, { name, runsHooks }: Pick<HostedExtension, "name" | "runsHooks">): string | undefined;
    /** Each of its hooks with the points at which it would run, whether or not the extension has started. */
    declaredBy(extension: HostedExtension): Pick<LiveHook, "declared" | "codec">[];
    fire(happening: Happening): Promise<Decision>;
    readonly around: AroundCall;
    get isClosed(): boolean;
    close(): Promise<void>;
}
