import type { Progress } from "@tenon/contract/content";
import { isTenonError, TenonError } from "@tenon/contract/error";
import { isFields, type JsonSchema } from "@tenon/contract/json";
import { type HostClient, hostClient } from "../compozy/host-client.ts";
import { SharedContext } from "../context/base-context.ts";
import {
  askUser,
  type ChangeFeed,
  type Channel,
  type ClientMethod,
  type ElicitRequest,
  elicitForm,
  listRoots,
  sample,
} from "../context/channel.ts";
import type { Environment } from "../context/environment.ts";
import type { Ability, AskOptions, Conversation, Elicited } from "../context/types.ts";
import type { Definition } from "../definition.ts";
import { isStandardSchema, type Schema, type Validate } from "../values/schema.ts";

/** What an extension runs with, all of which is there before its code has loaded. */
export interface Surroundings {
  readonly environment: Environment;
  readonly changes: ChangeFeed;
  /** The runtime has no validator of its own for plain JSON Schema. */
  compileJsonSchema(schema: JsonSchema): Validate;
}

/** A loaded definition, ready to be called through any dialect. */
export class LoadedExtension {
  readonly definition: Definition;
  readonly environment: Environment;
  readonly changes: ChangeFeed;
  readonly #surroundings: Surroundings;
  readonly #validators = new WeakMap<Schema, Validate>();
  #started = false;

  constructor(definition: Definition, surroundings: Surroundings) {
    this.definition = definition;
    this.environment = surroundings.environment;
    this.changes = surroundings.changes;
    this.#surroundings = surroundings;
  }

  /** The `ctx` of one call. Its signal also fires with `deadline`. */
  context(channel: Channel, deadline?: AbortSignal): CallContext {
    return new CallContext(this, channel, deadline);
  }

  /** Runs the author's `onStart`, once. Nothing waits for it. */
  async start(channel: Channel): Promise<void> {
    if (this.#started) return;
    this.#started = true;
    try {
      await this.definition.onStart?.(this.context(channel));
    } catch (error) {
      this.failure("onStart", error, channel);
    }
  }

  validator(schema: Schema): Validate {
    let validate = this.#validators.get(schema);
    if (validate) return validate;
    const standard = isStandardSchema(schema) ? schema["~standard"] : undefined;
    validate = standard
      ? (value) => standard.validate(value)
      : this.#surroundings.compileJsonSchema(schema as JsonSchema);
    this.#validators.set(schema, validate);
    return validate;
  }

  /** Logs what the author's code threw, and returns it as an error that is safe to send. */
  failure(subject: string, thrown: unknown, channel: Channel): TenonError {
    // A cancelled call is expected to throw, and our own errors have no stack worth reading.
    const shown = isTenonError(thrown) ? thrown.message : thrown;
    if (!channel.signal.aborted) this.environment.log.write("error", ["%s failed:", subject, shown]);
    return new TenonError("tool_backend_failed", this.environment.redact(textOfThrown(thrown)), { cause: thrown });
  }
}

/** JavaScript can throw any value. */
export function textOfThrown(thrown: unknown): string {
  if (typeof thrown === "string" && thrown !== "") return thrown;
  if (thrown instanceof Error) {
    const { message, name, cause } = thrown;
    // fetch says only "fetch failed", and keeps the reason in the cause.
    const reason = cause instanceof Error && !String(message).includes(cause.message) ? `: ${cause.message}` : "";
    return `${message || name}${reason}`;
  }
  if (isFields(thrown) && typeof thrown.message === "string") return thrown.message;
  const { inspect } = process.getBuiltinModule("node:util");
  return `The handler threw ${inspect(thrown, { breakLength: Infinity, maxStringLength: null })}`;
}

const METHODS: Record<Exclude<Ability, "host">, ClientMethod> = {
  ask: "elicitation/create",
  elicit: "elicitation/create",
  sample: "sampling/createMessage",
  roots: "roots/list",
};

/** The `ctx` of a tool, a resource, a prompt or a provide surface. */
export class CallContext extends SharedContext implements Conversation {
  readonly #extension: LoadedExtension;
  readonly #channel: Channel;

  constructor(extension: LoadedExtension, channel: Channel, deadline?: AbortSignal) {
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
    return (question, options) => askUser(this.#channel, question, options);
  }

  get elicit(): (request: ElicitRequest, options?: AskOptions) => Promise<Elicited<unknown>> {
    return (request, options) => elicitForm(this.#channel, (it) => this.#extension.validator(it), request, options);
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
