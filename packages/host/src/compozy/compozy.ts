import type { Core, Feature } from "../core/core.ts";
import { HookDispatcher } from "./hooks/dispatch.ts";
import { toolHooks } from "./hooks/tool-hooks.ts";
import type { HostApiOptions } from "./host-api/options.ts";
import { openSession } from "./host-api/session.ts";
import { Memory } from "./memory/memory.ts";
import { ModelCatalog } from "./models/catalog.ts";
import { Bundles } from "./resources/bundles.ts";
import { type LiveResource, shippedBy } from "./resources/live.ts";
import { Published } from "./resources/published.ts";
import { WatchSources } from "./watch.ts";

/** Compozy's extension system on the host's core: the Host API, provide surfaces, resources and event hooks. */
export class Compozy implements Feature {
  readonly core: Core;
  /** An embedding program assigns to these. */
  readonly options: HostApiOptions = {};
  readonly startedAt: number = Date.now();
  readonly memory: Memory;
  readonly models: ModelCatalog;
  readonly watchSources: WatchSources;
  readonly published: Published;
  readonly bundles: Bundles;
  readonly #hooks: HookDispatcher;
  readonly #stopListening: () => void;

  constructor(core: Core) {
    this.core = core;
    this.memory = new Memory(core);
    this.models = new ModelCatalog(core);
    this.watchSources = new WatchSources(core);
    this.published = new Published(core, this.options);
    this.bundles = new Bundles(core);
    this.#hooks = new HookDispatcher(core);
    core.hostApi = (instance, pkg) => openSession(this, instance, pkg);
    core.tools.use(toolHooks(this.#hooks));
    this.#stopListening = core.on("changed", (instance) => {
      if (!core.instances.all().includes(instance) && instance.pkg?.compozy?.bundles.length)
        this.bundles.forget(instance);
    });
  }

  /** Everything that is live in a workspace. */
  resources(workspace: string | undefined): LiveResource[] {
    const instances = this.core.instances.visible(workspace);
    const published = instances.flatMap((instance) =>
      this.published.of(instance, workspace).map((record): LiveResource => {
        return { kind: record.kind, name: record.id, extension: instance.name, origin: "published", record };
      }),
    );
    return [...instances.flatMap(shippedBy), ...this.bundles.resources(workspace), ...published];
  }

  close(): Promise<void> {
    // Closing unregisters every instance, and that is not a removal.
    this.#stopListening();
    return this.#hooks.close();
  }
}
