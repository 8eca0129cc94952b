import { modelSourceId } from "@tenon/contract/compozy-wire";
import type { MemoryForgetParams, MemoryRecallParams, MemoryStoreParams } from "@tenon/contract/generated/compozy";
import { type Fields, isFields } from "@tenon/contract/json";
import { methodNotFound } from "../rpc/error.ts";
import type { CompozyKeys, ModelSource, WatchPoll, WatchSource } from "./definition.ts";
import { badParams } from "./errors.ts";

export function isSurfaceMethod(method: string): boolean {
  return /^(memory\/(store|recall|forget)|models\/list|watch\/poll)$/.test(method);
}

/** Answers a request to the memory backend, the model source or a watch source. */
export async function serveSurface<Context>(
  definition: CompozyKeys<Context> & { name: string },
  method: string,
  params: Fields,
  ctx: Context,
): Promise<Fields> {
  const { memoryBackend, modelSource, watchSources } = definition;
  if (memoryBackend && method === "memory/store") {
    await memoryBackend.store(withText<MemoryStoreParams>(params, "key", "content"), ctx);
    return {};
  }
  if (memoryBackend && method === "memory/recall") {
    return { entries: await memoryBackend.recall(withText<MemoryRecallParams>(params, "query"), ctx) };
  }
  if (memoryBackend && method === "memory/forget") {
    await memoryBackend.forget(withText<MemoryForgetParams>(params, "key"), ctx);
    return {};
  }
  if (modelSource && method === "models/list") return listModels(definition.name, modelSource, params, ctx);
  if (watchSources && method === "watch/poll") return poll(watchSources, params, ctx);
  throw methodNotFound(method);
}

function withText<Params>(params: Fields, ...names: string[]): Params {
  const missing = names.find((name) => typeof params[name] !== "string");
  if (missing) throw badParams(`${missing} must be a string`);
  return params as Params;
}

async function listModels<Context>(
  extension: string,
  source: ModelSource<Context>,
  params: Fields,
  ctx: Context,
): Promise<Fields> {
  const rows = await source.list(params, ctx);
  if (!Array.isArray(rows)) throw new Error("modelSource.list must return an array of rows.");
  const filled = { source_id: modelSourceId(extension), refreshed_at: new Date().toISOString() };
  const wanted = rows.filter((row) => !params.provider_id || row.provider_id === params.provider_id);
  return { rows: wanted.map((row) => ({ ...filled, ...row })) };
}

async function poll<Context>(
  sources: Record<string, WatchSource<Context>>,
  params: Fields,
  ctx: Context,
): Promise<Fields> {
  const kind = isFields(params.spec) ? params.spec.kind : undefined;
  if (typeof kind !== "string") throw badParams("spec.kind must be a string");
  const source = Object.hasOwn(sources, kind) ? sources[kind] : undefined;
  if (!source) throw badParams("watch source kind is not registered", { kind });
  return { ...(await source.poll(params as unknown as WatchPoll, ctx)) };
}
