import type { Progress } from "@tenon/contract/content";
import { type HostClient, hostClient } from "../compozy/host-client.ts";
import type { Extension } from "../extension.ts";
import { SharedContext } from "./base-context.ts";
import type { Channel, ClientMethod } from "./channel.ts";
import { ask, type ElicitRequest, elicit, listRoots, sample } from "./client-requests.ts";
import type { Ability, AskOptions, Conversation, Elicited } from "./types.ts";

const METHODS: Record<Exclude<Ability, "host">, ClientMethod> = {
  ask: "elicitation/create",
  elicit: "elicitation/create",
  sample: "sampling/createMessage",
  roots: "roots/list",
};

/** The `ctx` of a tool, a resource, a prompt or a provide surface. */
export class CallContext extends SharedContext implements Conversation {
  readonly #extension: Extension;
  readonly #channel: Channel;

  constructor(extension: Extension, channel: Channel, deadline?: AbortSignal) {
    super(extension.environment, channel, deadline);
    this.#extension = extension;
    this.#channel = channel;
  }

  get progress(): Conversation["progress"] {
    return (first: number | Progress, total?: number, message?: string) => {
      const report = typeof first === "number" ? { progress: first, total, message } : first;
      const redacted = report.message && this.#extension.environment.redact(report.message);
      this.#channel.progress?.({ progress: report.progress, total: report.total, message: redacted });
    };
  }

  get ask(): Conversation["ask"] {
    return (question, options) => ask(this.#channel, question, options);
  }

  get elicit(): (request: ElicitRequest, options?: AskOptions) => Promise<Elicited<unknown>> {
    return (request, options) => elicit(this.#channel, (it) => this.#extension.validator(it), request, options);
  }

  get sample(): Conversation["sample"] {
    return (request, options) => sample(this.#channel, request, options);
  }

  get roots(): Conversation["roots"] {
    return (options) => listRoots(this.#channel, options);
  }

  get supports(): Conversation["supports"] {
    const channel = this.#channel;
    return (ability) => {
      if (ability === "host") return channel.granted !== undefined;
      return (ability === "ask" && channel.ask !== undefined) || channel.supports?.(METHODS[ability]) === true;
    };
  }

  get changed(): Conversation["changed"] {
    return (change) => this.#extension.changes.emit(change);
  }

  get host(): HostClient {
    const channel = this.#channel;
    const declared = this.#extension.definition.permissions ?? [];
    return hostClient(declared, channel.granted, async (method, params) => channel.host?.(method, params));
  }
}
