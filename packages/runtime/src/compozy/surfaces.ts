import { modelSourceId } from "@tenon/contract/compozy/wire";
import type { MemoryForgetParams, MemoryRecallParams, MemoryStoreParams } from "@tenon/contract/generated/compozy";
import { type Fields, isFields } from "@tenon/contract/json";
import { memberOf } from "../definition.ts";
import type { CompozyKeys, ModelRow, WatchPoll } from "./definition.ts";
import { badParams, noSuchMethod } from "./wire.ts";

type Surfaces = CompozyKeys<unknown> & { name: string };
type Work = (ctx: unknown) => Promise<Fields>;

/** The memory backend, model source or watch source that answers a request. A bad one is refused before any runs. */
export function surfaceWork(
  { name, memoryBackend, modelSource, watchSources }: Surfaces,
  method: string,
  params: Fields,
): Work {
  if (memoryBackend && method === "memory/store") {
    const entry = withText<MemoryStoreParams>(params, "key", "content");
    return async (ctx) => acknowledged(memoryBackend.store(entry, ctx));
  }
  if (memoryBackend && method === "memory/recall") {
    const request = withText<MemoryRecallParams>(params, "query");
    return async (ctx) => ({ entries: listFrom("memoryBackend.recall", await memoryBackend.recall(request, ctx)) });
  }
  if (memoryBackend && method === "memory/forget") {
    const request = withText<MemoryForgetParams>(params, "key");
    return async (ctx) => acknowledged(memoryBackend.forget(request, ctx));
  }
  if (modelSource && method === "models/list") {
    return async (ctx) => rowsOf(name, listFrom("modelSource.list", await modelSource.list(params, ctx)), params);
  }
  if (watchSources && method === "watch/poll") {
    const kind = isFields(params.spec) ? params.spec.kind : undefined;
    if (typeof kind !== "string") throw badParams("spec.kind must be a string");
    const source = memberOf(watchSources, kind);
    if (!source) throw badParams("watch source kind is not registered", { kind });
    return async (ctx) => ({ ...(await source.poll(params as unknown as WatchPoll, ctx)) });
  }
  throw noSuchMethod(method);
}

async function acknowledged(work: unknown): Promise<Fields> {
  await work;
  return {};
}

function withText<Params>(params: Fields, ...names: string[]): Params {
  const missing = names.find((name) => typeof params[name] !== "string");
  if (missing) throw badParams(`${missing} must be a string`);
  return params as Params;
}

function listFrom<Item>(handler: string, returned: Item[]): Item[] {
  if (Array.isArray(returned)) return returned;
  throw new Error(`${handler} must return an array.`);
}

function rowsOf(extension: string, rows: ModelRow[], { provider_id: provider }: Fields): Fields {
  const filled = { source_id: modelSourceId(extension), refreshed_at: new Date().toISOString() };
  const wanted = rows.filter((row) => !provider || row.provider_id === provider);
  return { rows: wanted.map((row) => ({ ...filled, ...row })) };
}
