import type {
  ProviderModelListResponse,
  ProviderModelRefreshResponse,
  ProviderModelStatusResponse,
} from "@tenon/contract/generated/compozy";
import type { Core } from "../../core/core.ts";
import type { Instance } from "../../core/instance.ts";
import type { Params } from "../host-api/params.ts";
import { type Asker, providersOf } from "../providers.ts";
import { mergeRows } from "./merge.ts";
import { EVERY_PROVIDER, SourcedModels } from "./source.ts";

/** The merged rows of every model source that a workspace sees. It is held in memory, and filled on first use. */
export class ModelCatalog {
  readonly #core: Core;
  readonly #sources = new WeakMap<Instance, SourcedModels>();

  constructor(core: Core) {
    this.#core = core;
  }

  async list(params: Params, asker: Asker): Promise<ProviderModelListResponse> {
    const { provider, sources } = this.#select(params, asker);
    const force = params.flag("refresh") ?? false;
    const withStale = params.flag("include_stale");
    // A source that reads the catalog while it answers would otherwise wait for itself.
    const due = sources.filter((source) => force || (source.instance !== asker.instance && source.isDue(provider)));
    await Promise.all(due.map((source) => source.refresh(provider, force)));
    const rows = sources.flatMap((source) => source.rows(provider));
    return { models: mergeRows(rows.filter((row) => withStale || !row.stale)) };
  }

  async refresh(params: Params, asker: Asker): Promise<ProviderModelRefreshResponse> {
    const { provider, sources } = this.#select(params, asker);
    await Promise.all(sources.map((source) => source.refresh(provider, true)));
    const statuses = sources.flatMap((source) => source.statuses(provider));
    const errors = new Set(statuses.flatMap((status) => status.last_error ?? []));
    return { sources: statuses, error: [...errors].join("\n") || undefined };
  }

  status(params: Params, asker: Asker): ProviderModelStatusResponse {
    const { provider, sources } = this.#select(params, asker);
    return { sources: sources.flatMap((source) => source.statuses(provider)) };
  }

  #select(params: Params, asker: Asker): { provider: string; sources: SourcedModels[] } {
    const wanted = params.text("source_id");
    const sources = providersOf(this.#core, asker, "model.source").map((instance) => {
      const source = this.#sources.get(instance) ?? new SourcedModels(this.#core, instance);
      this.#sources.set(instance, source);
      return source;
    });
    const provider = params.text("provider_id") ?? EVERY_PROVIDER;
    return { provider, sources: sources.filter(({ id }) => (wanted ?? id) === id) };
  }
}
