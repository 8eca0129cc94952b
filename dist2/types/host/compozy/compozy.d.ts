import type { Tools } from "../catalog/tools.js";
import type { Core } from "../core/core.js";
import type { Scope } from "../core/source.js";
import type { HookEngine } from "../hooks/hooks.js";
import type { HostApiOptions } from "./host-api/options.js";
import { Memory } from "./memory/memory.js";
import { ModelCatalog } from "./models/catalog.js";
import { Bundles } from "./resources/bundles.js";
import { type LiveResource } from "./resources/live.js";
import { Published } from "./resources/published.js";
import { WatchSources } from "./watch.js";
/** Compozy's extension system on the host's core: the Host API, provide surfaces and resources. */
export declare class Compozy {
    #private;
    readonly core: Core;
    readonly tools: Tools;
    /** An embedding program assigns to these. */
    readonly options: HostApiOptions;
    readonly startedAt: number;
    readonly memory: Memory;
    readonly models: ModelCatalog;
    readonly watchSources: WatchSources;
    readonly published: Published;
    readonly bundles: Bundles;
    constructor(core: Core, tools: Tools, hooks: HookEngine);
    /** Everything that is live for a client. */
    resources(scope: Scope): LiveResource[];
    /** Closing unregisters every extension, and that is not a removal. */
    close(): void;
}
