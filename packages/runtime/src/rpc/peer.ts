import { type Fields, isFields } from "@tenon/contract/json";
import { Cancellable, type CancelSignal } from "./cancellable.ts";
import { fromWireError, INVALID_REQUEST, methodNotFound, PARSE_ERROR, RpcError, toWireError } from "./error.ts";
import {
  type Cancellation,
  encodeCall,
  encodeError,
  encodeResultOrError,
  encodeThrown,
  envelopeFault,
  exactResult,
  isRequestId,
  MCP_CANCELLATION,
  type RequestId,
  requireExact,
} from "./message.ts";

/** Returns the result or a promise of it (`undefined` is sent as `{}`), or throws. Absent params arrive as `{}`. */
export type OnRequest = (method: string, params: Fields, request: Incoming) => unknown;

export interface PeerOptions {
  /** Carries one message: JSON text with no line break. An answer has no `method`, and only a request has an `id`. */
  send(text: string, method?: string, id?: RequestId): void;
  onRequest?: OnRequest;
  onNotification?(method: string, params: Fields): void;
  /** Gets input that is not JSON-RPC and has no id to answer. By default the error is sent to the other side. */
  onMalformed?(error: RpcError, text: string): void;
  /** MCP's by default. */
  cancellation?: Cancellation;
  /** Numbers from 1 by default. */
  nextId?(): RequestId;
}

export interface PeerRequestOptions {
  /** Withdraws the request, which then rejects with the signal's reason. */
  signal?: CancelSignal;
  /** Told the request's id just before it is sent. */
  onId?(id: RequestId): void;
}

interface Pending {
  resolve(result: unknown): void;
  reject(reason: unknown): void;
}

/** Each member gets an answer, so a long list of the smallest ones would fill the memory. */
const BATCH_MESSAGES = 1000;

type Reply = (text: string | undefined) => void;

/** One end of a JSON-RPC connection. Both ends may send requests, any number at a time. */
export class Peer {
  cancellation: Cancellation;
  readonly #options: PeerOptions;
  readonly #outgoing = new Map<RequestId, Pending>();
  readonly #incoming = new Map<Incoming, Reply>();
  #idlers: (() => void)[] = [];
  #lastId = 0;
  #refusal: Error | undefined;
  #closed = false;

  constructor(options: PeerOptions) {
    this.#options = options;
    this.cancellation = options.cancellation ?? MCP_CANCELLATION;
  }

  /** Takes one frame's text. */
  receive(text: string): void {
    let message: unknown;
    try {
      message = JSON.parse(text);
    } catch {
      // The parser's own message quotes the input, which may hold a secret.
      this.#malformed(new RpcError(PARSE_ERROR, "Parse error: the message is not valid JSON."), text, this.#send);
      return;
    }
    this.accept(message, text);
  }

  /** Takes one message, or a batch, that has been parsed from `text` already. */
  accept(message: unknown, text: string): void {
    if (this.#closed) return;
    if (Array.isArray(message) && message.length > 0) this.#acceptBatch(message, text);
    else this.#acceptOne(message, text, this.#send);
  }

  /** Takes the news that a frame was over the limit, and fails the call that it belonged to. */
  refuseOversize(limit: number, id: RequestId | undefined, isResponse: boolean): void {
    const message = `The message is larger than the limit of ${limit / 2 ** 20} MiB.`;
    const error = new RpcError(INVALID_REQUEST, message, { limit_bytes: limit });
    if (id === undefined) this.#malformed(error, "", this.#send);
    else if (isResponse) this.#outgoing.get(id)?.reject(error);
    else this.#send(encodeError(id, toWireError(error)));
  }

  request(method: string, params?: unknown, { signal, onId }: PeerRequestOptions = {}): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (this.#refusal) throw this.#refusal;
      signal?.throwIfAborted();
      const id = this.#options.nextId?.() ?? ++this.#lastId;
      const text = encodeCall(id, method, params);
      const settle = (finish: (value: unknown) => void) => (value: unknown) => {
        this.#outgoing.delete(id);
        signal?.removeEventListener("abort", withdraw);
        finish(value);
      };
      const withdraw = (): void => {
        settle(reject)(signal?.reason);
        this.notify(this.cancellation.method, { [this.cancellation.idKey]: id });
      };
      signal?.addEventListener("abort", withdraw);
      this.#outgoing.set(id, { resolve: settle(resolve), reject: settle(reject) });
      onId?.(id);
      this.#options.send(text, method, id);
    });
  }

  notify(method: string, params?: unknown): void {
    if (!this.#closed) this.#options.send(encodeCall(undefined, method, params), method);
  }

  /** Resolves when every request received so far has been answered or cancelled. */
  idle(): Promise<void> {
    return this.#incoming.size === 0 ? Promise.resolve() : new Promise((resolve) => this.#idlers.push(resolve));
  }

  /** Nothing more will arrive: our requests reject with `reason`, while the other side's are still answered. */
  endInput(reason: Error): void {
    this.#refusal ??= reason;
    for (const pending of [...this.#outgoing.values()]) pending.reject(reason);
  }

  /** Answers the requests in progress with `reason`, and fires their signals. */
  abandon(reason: Error): void {
    for (const request of [...this.#incoming.keys()]) {
      this.#answer(request, encodeError(request.id, toWireError(reason)));
      request.cancel(reason);
    }
  }

  /** Rejects our requests, fires the signals of the other side's, and sends nothing more. */
  close(reason: Error = new Error("The connection is closed.")): void {
    this.#closed = true;
    this.endInput(reason);
    this.abandon(reason);
  }

  readonly #send: Reply = (text) => {
    if (text !== undefined && !this.#closed) this.#options.send(text);
  };

  #acceptBatch(messages: unknown[], text: string): void {
    if (messages.length > BATCH_MESSAGES) {
      const error = new RpcError(INVALID_REQUEST, `The batch is longer than the limit of ${BATCH_MESSAGES} messages.`);
      this.#malformed(error, text, this.#send);
      return;
    }
    const replies: string[] = [];
    let awaited = messages.length;
    const collect: Reply = (reply) => {
      if (reply !== undefined) replies.push(reply);
      if (--awaited === 0 && replies.length > 0) this.#send(`[${replies.join(",")}]`);
    };
    for (const message of messages) this.#acceptOne(message, text, collect);
  }

  /** Calls `reply` exactly once, with nothing when the message needs no answer. */
  #acceptOne(message: unknown, text: string, reply: Reply): void {
    const fields = isFields(message) ? message : {};
    const { id, method } = fields;
    const params = fields.params ?? {};
    const isCurrent = fields.jsonrpc === "2.0";
    if (isCurrent && typeof method === "string" && isFields(params) && isRequestId(id)) {
      this.#serve(new Incoming(id), method, params, text, reply);
    } else if (isCurrent && typeof method === "string" && id === undefined) {
      if (isFields(params)) this.#notified(method, params);
      reply(undefined);
    } else if (isCurrent && method === undefined && ("result" in fields || "error" in fields)) {
      const pending = isRequestId(id) ? this.#outgoing.get(id) : undefined;
      if (fields.error === undefined || fields.error === null) pending?.resolve(exactResult(fields.result, text));
      else pending?.reject(fromWireError(fields.error));
      reply(undefined);
    } else {
      const error = new RpcError(INVALID_REQUEST, `Invalid request: ${envelopeFault(message)}.`);
      if (isRequestId(id) && (isCurrent || method !== undefined)) reply(encodeError(id, toWireError(error)));
      else this.#malformed(error, text, reply);
    }
  }

  #malformed(error: RpcError, text: string, reply: Reply): void {
    this.#options.onMalformed?.(error, text);
    reply(this.#options.onMalformed ? undefined : encodeError(undefined, toWireError(error)));
  }

  #notified(method: string, params: Fields): void {
    if (method !== this.cancellation.method) {
      this.#options.onNotification?.(method, params);
      return;
    }
    for (const request of this.#incoming.keys()) {
      if (request.id !== params[this.cancellation.idKey]) continue;
      this.#answer(request, undefined);
      request.cancel();
    }
  }

  #serve(request: Incoming, method: string, params: Fields, received: string, reply: Reply): void {
    let text: string;
    try {
      if (!this.#options.onRequest) throw methodNotFound(method);
      requireExact(params, received);
      const result = this.#options.onRequest(method, params, request);
      if (result instanceof Promise) {
        this.#incoming.set(request, reply);
        result.then(
          (value) => this.#answer(request, encodeResultOrError(request.id, value)),
          (error) => this.#answer(request, encodeThrown(request.id, error)),
        );
        return;
      }
      text = encodeResultOrError(request.id, result);
    } catch (error) {
      text = encodeThrown(request.id, error);
    }
    request.ended = true;
    reply(text);
  }

  #answer(request: Incoming, text: string | undefined): void {
    const reply = this.#incoming.get(request);
    if (!reply) return;
    this.#incoming.delete(request);
    request.ended = true;
    reply(text);
    if (this.#incoming.size === 0 && this.#idlers.length > 0) for (const wake of this.#idlers.splice(0)) wake();
  }
}

/** A request from the other side that has not been answered yet. It is cancelled by that side, and on close. */
export class Incoming extends Cancellable {
  readonly id: RequestId;
  /** True once it has been answered or cancelled. */
  ended = false;

  constructor(id: RequestId) {
    super();
    this.id = id;
  }

  override cancel(reason?: unknown): void {
    this.ended = true;
    super.cancel(reason);
  }
}
