import { setTimeout as sleep } from "node:timers/promises";
import { codeOf, TenonError } from "@tenon/contract/error";
import type { WatchPoll, WatchState } from "@tenon/runtime/compozy/definition";
import type { Core } from "../core/core.ts";
import type { Instance } from "../core/instance.ts";
import type { Params } from "./host-api/params.ts";
import { type Asker, askProvider, providersOf } from "./providers.ts";

const EVENT_KEY_BYTES = 256;
const REMEMBERED_EVENTS = 10_000;

export interface WatchKind {
  kind: string;
  extension: string;
}

export type WatchResult = WatchKind & WatchState;

export interface WatchSourceOptions extends Asker {
  intervalMs: number;
  /** Told of a poll that failed. Polling goes on. */
  onError(error: unknown): void;
}

/** Routes each poll to the extension that serves its `spec.kind`. */
export class WatchSources {
  readonly #core: Core;

  constructor(core: Core) {
    this.#core = core;
  }

  async list(asker: Asker): Promise<WatchKind[]> {
    return [...(await this.#owners(asker))].map(([kind, { name }]) => ({ kind, extension: name }));
  }

  async poll(request: WatchPoll, asker: Asker): Promise<WatchResult> {
    const { kind } = request.spec;
    const owners = await this.#owners(asker);
    const owner = owners.get(kind);
    if (!owner) {
      const known = [...owners.keys()].join(", ");
      throw new TenonError("watch_source_not_found", `No extension here watches the kind "${kind}".`, {
        fix: known ? `The kinds are: ${known}.` : "Link an extension that has `watchSources`, with `tenon dev`.",
      });
    }
    const asked = { method: "watch/poll", params: { ...request }, read: stateIn, signal: asker.signal };
    return { kind, extension: owner.name, ...(await askProvider(this.#core, owner, asked)) };
  }

  /** Polls until the signal fires, and yields each ready answer whose `event_key` is new. */
  async *follow(
    request: WatchPoll,
    { intervalMs, onError, ...asker }: WatchSourceOptions,
  ): AsyncGenerator<WatchResult> {
    const seen = new Set<string>();
    let digest = request.expected_state_digest;
    for (let isFirst = true; !asker.signal?.aborted; isFirst = false) {
      const result = await this.poll({ ...request, expected_state_digest: digest }, asker).catch((error: unknown) => {
        // Later, the kind is missing only while its extension restarts or is disabled.
        if (isFirst && codeOf(error) === "watch_source_not_found") throw error;
        if (!asker.signal?.aborted) onError(error);
      });
      digest = result?.state_digest ?? digest;
      if (result?.ready && !seen.has(result.event_key)) {
        if (seen.add(result.event_key).size > REMEMBERED_EVENTS) seen.delete(seen.values().next().value ?? "");
        yield result;
      }
      await sleep(intervalMs, undefined, { signal: asker.signal }).catch(() => {});
    }
  }

  /** Of two extensions with one kind, the first provider keeps it. */
  async #owners(asker: Asker): Promise<Map<string, Instance>> {
    const providers = providersOf(this.#core, asker, "loop.watch_source");
    for (const instance of providers) void instance.wake();
    await this.#core.started(providers);
    const owners = new Map<string, Instance>();
    for (const instance of providers) {
      const announced = instance.deployment?.main?.connection?.watchSourceKinds ?? [];
      for (const kind of [...(instance.extension.pkg?.declared?.watchSourceKinds ?? []), ...announced]) {
        if (!owners.has(kind)) owners.set(kind, instance);
      }
    }
    return owners;
  }
}

function stateIn(answer: Params): WatchState {
  const key = answer.requiredText("event_key").trim().normalize("NFC");
  if (Buffer.byteLength(key) > EVENT_KEY_BYTES) throw answer.refuse("event_key", `is over ${EVENT_KEY_BYTES} bytes`);
  return {
    ready: answer.flag("ready") ?? false,
    event_key: key,
    state_digest: answer.text("state_digest"),
    payload: answer.fields.payload,
    settled_at: answer.time("settled_at"),
  };
}
