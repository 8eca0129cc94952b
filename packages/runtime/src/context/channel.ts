import type { Answer, Progress, Question } from "@tenon/contract/content";
import type { Fields } from "@tenon/contract/json";
import type { LogLevel } from "./log.ts";

/** The requests that an MCP server may make of its client. */
export type ClientMethod = "elicitation/create" | "sampling/createMessage" | "roots/list";

/** One call's line back to its host. A dialect leaves out what its host cannot do. */
export interface Channel {
  readonly signal: AbortSignal;
  /** The Host API methods that the host has granted. Absent when it has no Host API. */
  readonly granted?: readonly string[] | undefined;
  /** The project folder that the call itself names. */
  workspace?(): string | undefined | Promise<string | undefined>;
  progress?(progress: Progress): void;
  log?(level: LogLevel, message: string): void;
  /** Present where a question has a method of its own. Elsewhere it is sent as a form. */
  ask?(question: Question): Promise<Answer>;
  host?(method: string, params: unknown): Promise<unknown>;
  supports?(method: ClientMethod): boolean;
  request?(method: ClientMethod, params: Fields, options?: ClientRequestOptions): Promise<Fields>;
}

export interface ClientRequestOptions {
  /** Names the request among the rounds of one call. */
  key?: string;
  /** Applies where the handler waits for the answer in place. */
  timeoutMs?: number;
}
