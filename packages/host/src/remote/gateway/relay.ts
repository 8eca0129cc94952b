import type { CallOptions, Elicitation, ElicitResult } from "@tenon/client/connection";
import type { Channel } from "@tenon/runtime/context/channel";
import { Cancellable } from "@tenon/runtime/rpc/cancellable";
import { shortDigest } from "../../home.ts";

/** How long a call waits for a stateless client to come back with an answer. */
const PARKED_MS = 10 * 60_000;

type Start<Result> = (options: CallOptions) => Promise<Result>;

interface OpenQuestion {
  key: string;
  params: Elicitation;
  answer(result: ElicitResult): void;
}

/** One call to the daemon, and the client's request that is waiting for it at the moment. */
class RelayedCall {
  readonly result: Promise<unknown>;
  readonly questions: Set<OpenQuestion> = new Set();
  readonly #cancel = new Cancellable();
  #channel: Channel;
  #asked = 0;

  constructor(channel: Channel, start: Start<unknown>) {
    this.#channel = channel;
    this.result = start({
      signal: this.#cancel,
      onProgress: (step) => this.#channel.progress?.(step),
      onElicit: (params) =>
        new Promise((answer) => {
          const question = { key: `question-${++this.#asked}-${shortDigest(8, params.message)}`, params, answer };
          this.questions.add(question);
          void this.#put(question);
        }),
    });
  }

  resume(channel: Channel): void {
    this.#channel = channel;
    for (const question of this.questions) void this.#put(question);
  }

  cancel(): void {
    this.#cancel.cancel();
  }

  async #put(question: OpenQuestion): Promise<void> {
    const { _meta, ...params } = question.params;
    const reply = await this.#channel
      .request?.("elicitation/create", params, { key: question.key })
      .catch(() => undefined);
    this.questions.delete(question);
    question.answer((reply as ElicitResult | undefined) ?? { action: "cancel" });
  }
}

/**
 * Carries calls, and their questions if the client can answer any. On the stateless revision a question ends the client's request,
 * and the answer comes with a new one. The call waits here meanwhile, since not every tool is safe to run again.
 */
export class Relay {
  readonly #parked = new Map<RelayedCall, { subject: string; expiry: NodeJS.Timeout }>();

  /** `subject` tells a repeated request from a new one. */
  call<Result>(subject: () => string, channel: Channel, start: Start<Result>): Promise<Result> {
    const signal = channel.cancellable ?? channel.signal;
    if (!channel.supports?.("elicitation/create"))
      return start({ signal, onProgress: (step) => channel.progress?.(step) });
    signal.throwIfAborted();
    const call = this.#resume(subject, channel) ?? new RelayedCall(channel, start);
    const isStateless = "round" in channel && channel.round !== undefined;
    signal.addEventListener("abort", () => {
      if (isStateless && call.questions.size > 0) this.#park(call, subject());
      else call.cancel();
    });
    return call.result as Promise<Result>;
  }

  #resume(subject: () => string, channel: Channel): RelayedCall | undefined {
    for (const [call, parked] of this.#parked) {
      if (parked.subject !== subject()) continue;
      clearTimeout(parked.expiry);
      this.#parked.delete(call);
      call.resume(channel);
      return call;
    }
    return undefined;
  }

  #park(call: RelayedCall, subject: string): void {
    const expire = (): void => {
      this.#parked.delete(call);
      call.cancel();
    };
    this.#parked.set(call, { subject, expiry: setTimeout(expire, PARKED_MS).unref() });
  }
}
