import { eventsOf } from "@tenon/contract/package";
import type { Tools } from "../catalog/tools.ts";
import type { Core } from "../core/core.ts";
import type { Scope } from "../core/source.ts";
import type { HookEngine } from "../hooks/hooks.ts";
import type { HostApiOptions } from "./host-api/options.ts";
import { openSession } from "./host-api/session.ts";
import { Memory } from "./memory/memory.ts";
import { ModelCatalog } from "./models/catalog.ts";
import { Bundles } from "./resources/bundles.ts";
import { type LiveResource, shippedBy } from "./resources/live.ts";
import { Published } from "./resources/published.ts";
import { WatchSources } from "./watch.ts";

/** Compozy's extension system on the host's core: the Host API, provide surfaces and resources. */
export class Compozy {
  readonly core: Core;
  readonly tools: Tools;
  /** An embedding program assigns to these. */
  readonly options: HostApiOptions = {};
  readonly startedAt: number = Date.now();
  readonly memory: Memory;
  readonly models: ModelCatalog;
  readonly watchSources: WatchSources;
  readonly published: Published;
  readonly bundles: Bundles;
  readonly #hooks: HookEngine;
  readonly #stopListening: () => void;

  constructor(core: Core, tools: Tools, hooks: HookEngine) {
    this.core = core;
    this.tools = tools;
    this.#hooks = hooks;
    this.memory = new Memory(core);
    this.models = new ModelCatalog(core);
    this.watchSources = new WatchSources(core);
    this.published = new Published(core, this.options);
    this.bundles = new Bundles(core);
    core.launcher.hostApi = (instance, pkg) => openSession(this, instance, pkg);
    this.#stopListening = core.on("removed", (extension) => {
      // A plugin in a folder is only ever replaced by its own reload.
      if (!extension.source.unattended && extension.pkg?.compozy?.bundles.length) this.bundles.forget(extension);
    });
  }

  /** Everything that is live for a client. */
  resources(scope: Scope): LiveResource[] {
    const instances = this.core.registry.visible(scope);
    const hooks = this.#hooks.list(scope).map(({ declared, instance }): LiveResource => {
      return {
        kind: "hook",
        name: declared.name,
        event: eventsOf(declared).join(", "),
        extension: instance.name,
        origin: "shipped",
      };
    });
    const published = instances.flatMap((instance) =>
      this.published.of(instance, scope.workspace).map((record): LiveResource => {
        return { kind: record.kind, name: record.id, extension: instance.name, origin: "published", record };
      }),
    );
    return [...instances.flatMap(shippedBy), ...hooks, ...this.bundles.resources(scope), ...published];
  }

  /** Closing unregisters every extension, and that is not a removal. */
  close(): void {
    this.#stopListening();
  }
}
