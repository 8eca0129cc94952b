import type { Progress } from "@tenon/contract/content";
import { TenonError } from "@tenon/contract/error";
import { type Fields, isFields } from "@tenon/contract/json";
import { type Channel, type ClientMethod, type ClientRequestOptions, inability } from "../context/channel.ts";
import { LOG_LEVELS, type LogLevel } from "../context/log.ts";
import type { Caller } from "../context/types.ts";
import { crypto } from "../node.ts";
import { isRequestId } from "../rpc/message.ts";
import type { Incoming, Peer } from "../rpc/peer.ts";
import { grantsIn, MODERN, type Terms, UNATTENDED_KEY, undeclared, undeclaredFor } from "./revisions.ts";
import type { Round } from "./round.ts";
import { declaresTasks } from "./tasks.ts";

/** One MCP request's line back to its client. */
export class McpChannel implements Channel {
  readonly terms: Terms;
  readonly caller: Caller | undefined;
  /** Set on the stateless revision, for the methods that may ask the client. */
  round: Round | undefined;
  readonly #peer: Peer;
  readonly #request: Incoming;
  readonly #meta: Fields | undefined;
  #reported = -Infinity;

  constructor(peer: Peer, terms: Terms, request: Incoming, meta: Fields | undefined, caller: Caller | undefined) {
    this.terms = terms;
    this.caller = caller;
    this.#peer = peer;
    this.#request = request;
    this.#meta = meta;
  }

  get signal(): AbortSignal {
    return this.#request.signal;
  }

  get cancellable(): Incoming {
    return this.#request;
  }

  get granted(): readonly string[] | undefined {
    return grantsIn(this.terms);
  }

  get takesTasks(): boolean | undefined {
    return this.terms.revision === MODERN ? declaresTasks(this.terms) : undefined;
  }

  workspace(): string | undefined {
    const folder = this.granted && this.#meta?.["dev.tenon/workspace"];
    return typeof folder === "string" ? folder : undefined;
  }

  progress(report: Progress): void {
    const progressToken = this.#meta?.progressToken;
    if (!isRequestId(progressToken) || this.#request.ended) return;
    if (!Number.isFinite(report.progress) || report.progress <= this.#reported) return;
    this.#reported = report.progress;
    const total = Number.isFinite(report.total) ? report.total : undefined;
    this.#peer.notify("notifications/progress", { progressToken, ...report, total });
  }

  log(level: LogLevel, data: string): void {
    const { logLevel } = this.terms;
    if (!logLevel || this.#request.ended || LOG_LEVELS.indexOf(level) < LOG_LEVELS.indexOf(logLevel)) return;
    // tenon's host reads the same lines from stderr.
    if (!this.granted) this.#peer.notify("notifications/message", { level, data });
  }

  host(method: string, params: unknown): Promise<unknown> {
    return this.#peer.request(method, params, { signal: this.signal });
  }

  supports(method: ClientMethod, params?: Fields): boolean {
    const isUnattended = method === "elicitation/create" && this.#meta?.[UNATTENDED_KEY];
    return !isUnattended && !undeclaredFor(this.terms, method, params);
  }

  async request(method: ClientMethod, params: Fields, options: ClientRequestOptions = {}): Promise<Fields> {
    const answer = this.round?.answer(method, params, options.key);
    if (answer?.value) return answer.value;
    if (!this.supports(method, params)) {
      throw answer ? undeclared(method, params) : new TenonError("unsupported_by_host", inability(method));
    }
    return answer ? answer.ask() : this.#askInPlace(method, params, options);
  }

  async #askInPlace(method: ClientMethod, params: Fields, { timeoutMs }: ClientRequestOptions): Promise<Fields> {
    const elicitationId = params.mode === "url" ? crypto().randomUUID() : undefined;
    const _meta = this.granted && { "dev.tenon/request": this.#request.id };
    const signal = timeoutMs === undefined ? this.signal : AbortSignal.timeout(timeoutMs);
    const reply = await this.#peer.request(method, { ...params, elicitationId, _meta }, { signal });
    return isFields(reply) ? reply : {};
  }
}
