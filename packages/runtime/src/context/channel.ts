import type { Answer, Progress, Question } from "@tenon/contract/content";
import { TenonError } from "@tenon/contract/error";
import { type Fields, isFields, type JsonSchema } from "@tenon/contract/json";
import type { Cancellable } from "../rpc/cancellable.ts";
import type { LogLevel } from "./log.ts";
import type { Caller, ChangeNotice, Root } from "./types.ts";

/** The requests that an MCP server may make of its client. */
export type ClientMethod = "elicitation/create" | "sampling/createMessage" | "roots/list";

/** One call's line back to its host. A dialect leaves out what its host cannot do. */
export interface Channel {
  readonly signal: AbortSignal;
  /** Says the same as `signal` at less cost, for a call that is only passed on. */
  readonly cancellable?: Cancellable;
  /** The Host API methods that the host has granted. Absent when it has no Host API. */
  readonly granted?: readonly string[] | undefined;
  /** Present behind OAuth. */
  readonly caller?: Caller | undefined;
  /** Whether the client takes MCP's tasks. Absent where the protocol has none. */
  readonly takesTasks?: boolean | undefined;
  /** The project folder that the call itself names. */
  workspace?(): string | undefined | Promise<string | undefined>;
  progress?(progress: Progress): void;
  log?(level: LogLevel, message: string): void;
  /** Present where a question has a method of its own. Elsewhere it is sent as a form. */
  ask?(question: Question): Promise<Answer>;
  host?(method: string, params: unknown): Promise<unknown>;
  supports?(method: ClientMethod, params?: Fields): boolean;
  request?(method: ClientMethod, params: Fields, options?: ClientRequestOptions): Promise<Fields>;
}

export interface ClientRequestOptions {
  /** Names the request among the rounds of one call. */
  key?: string;
  /** In a tool that is to become a task, asks in a round of the call. */
  beforeTask?: boolean;
  /** Applies where the handler waits for the answer in place. */
  timeoutMs?: number;
}

const DEEDS: Record<ClientMethod, string> = {
  "elicitation/create": "ask the user for input",
  "sampling/createMessage": "sample a model",
  "roots/list": "list its roots",
};

/** The sentence for a request that the host cannot take. */
export function inability(method: ClientMethod): string {
  return `This host cannot ${DEEDS[method]}: it does not offer MCP's ${method.split("/")[0]}.`;
}

export async function listRoots(channel: Channel, options?: ClientRequestOptions): Promise<Root[]> {
  const { roots } = await askClient(channel, "roots/list", {}, options);
  return Array.isArray(roots) ? roots.filter((root) => isFields(root) && typeof root.uri === "string") : [];
}

export function askClient(
  channel: Channel,
  method: ClientMethod,
  params: Fields,
  options?: ClientRequestOptions,
): Promise<Fields> {
  if (!channel.request) throw new TenonError("unsupported_by_host", inability(method));
  return channel.request(method, params, options);
}

/** A question as an MCP form with one field, `answer`. */
export function questionForm({ question, choices }: Question): { message: string; requestedSchema: JsonSchema } {
  const answer = { type: "string", title: "Answer", enum: choices?.length ? choices : undefined };
  return { message: question, requestedSchema: { type: "object", properties: { answer }, required: ["answer"] } };
}

export function answerOf(
  { choices = [] }: Question,
  { action, content }: { action: string; content?: Fields },
): Answer {
  if (action !== "accept" || typeof content?.answer !== "string") return { choice: null, text: "", fallback: true };
  const choice = choices.indexOf(content.answer);
  return choice < 0 ? { choice: null, text: content.answer, fallback: false } : { choice, text: "", fallback: false };
}

/** Carries changes to the clients that are listening at the time. */
export class ChangeFeed {
  readonly #listeners = new Set<(change: ChangeNotice) => void>();

  emit(change: ChangeNotice): void {
    for (const listener of this.#listeners) listener(change);
  }

  /** Returns the way to stop. */
  listen(listener: (change: ChangeNotice) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }
}
