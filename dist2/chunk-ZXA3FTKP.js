import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  MCP_CANCELLATION,
  encodeCall,
  encodeError,
  encodeResultOrError,
  encodeThrown,
  envelopeFault,
  exactResult,
  isRequestId,
  requireExact
} from "./chunk-KRVGNNTP.js";
import {
  LOG_LEVELS
} from "./chunk-CNZK7BOR.js";
import {
  INVALID_REQUEST,
  PARSE_ERROR,
  RpcError,
  fromWireError,
  inability,
  invalidParams,
  methodNotFound,
  toWireError
} from "./chunk-57G2423H.js";
import {
  UNREAD_BYTES,
  init_always_loaded,
  init_json,
  init_limits,
  isFields,
  wellFormedJson
} from "./chunk-HGA3LSQY.js";

// packages/runtime/src/mcp/revisions.ts
init_always_loaded();
init_json();
var MODERN = "2026-07-28";
var NEWEST_LEGACY = "2025-11-25";
var LEGACY_REVISIONS = ["2024-11-05", "2025-03-26", "2025-06-18", NEWEST_LEGACY];
var VERSION_KEY = "io.modelcontextprotocol/protocolVersion";
var CAPABILITIES_KEY = "io.modelcontextprotocol/clientCapabilities";
var LOG_LEVEL_KEY = "io.modelcontextprotocol/logLevel";
var SERVER_INFO_KEY = "io.modelcontextprotocol/serverInfo";
var SUBSCRIPTION_KEY = "io.modelcontextprotocol/subscriptionId";
var UNATTENDED_KEY = "dev.tenon/unattended";
var RESOURCE_NOT_FOUND = -32002;
var HEADER_MISMATCH = -32020;
var MISSING_CAPABILITY = -32021;
var UNSUPPORTED_VERSION = -32022;
function newSession() {
  return { revision: NEWEST_LEGACY, capabilities: {}, logLevel: void 0, subscriptions: /* @__PURE__ */ new Set() };
}
function logLevelOf(level) {
  const known = LOG_LEVELS.find((name) => name === level);
  if (!known) throw invalidParams(`The log level must be one of ${LOG_LEVELS.join(", ")}.`);
  return known;
}
function undeclaredFor({ capabilities }, method, params = {}) {
  const name = method.slice(0, method.indexOf("/"));
  const declared = capabilities[name];
  const part = name === "elicitation" ? params.mode === "url" ? "url" : "form" : params.tools ? "tools" : void 0;
  if (isFields(declared)) {
    if (!part || declared[part] || part === "form" && !declared.url) return void 0;
  }
  return { [name]: part ? { [part]: {} } : {} };
}
function undeclared(method, params) {
  const requiredCapabilities = undeclaredFor({ capabilities: {} }, method, params);
  return new RpcError(MISSING_CAPABILITY, inability(method), { requiredCapabilities });
}
function grantsIn({ revision, capabilities: { experimental } }) {
  const host = isFields(experimental) ? experimental["dev.tenon/host"] : void 0;
  if (!isFields(host) || revision === MODERN) return void 0;
  return Array.isArray(host.granted_permissions) ? host.granted_permissions : [];
}

// packages/runtime/src/rpc/stream-peer.ts
init_always_loaded();
init_json();
init_limits();

// packages/runtime/src/rpc/frame-reader.ts
init_always_loaded();
var LINE_FEED = 10;
var EDGE_BYTES = 256;
var LENGTH_HEADER = /^content-length:\s*(\d+)\s*$/i;
var OTHER_HEADER = /^content-type:/i;
var ID = String.raw`"id"\s*:\s*(-?(?:0|[1-9]\d*)|"[ !#-[\]-~]*")\s*`;
var FrameReader = class {
  limit;
  /** Whether the latest message came after a `Content-Length` header. */
  sawHeaders = false;
  #handlers;
  #parts = [];
  #size = 0;
  /** The length that the headers being read have announced. */
  #announced;
  /** How much of an announced body is still to come. */
  #owed = 0;
  #dropping;
  constructor(limit, handlers) {
    this.limit = limit;
    this.#handlers = handlers;
  }
  push(chunk) {
    let start = 0;
    while (start < chunk.length) {
      const isBody = this.#owed > 0;
      const end = isBody ? start + this.#owed : chunk.indexOf(LINE_FEED, start);
      if (end < 0 || end > chunk.length) {
        if (isBody) this.#owed -= chunk.length - start;
        this.#hold(chunk.subarray(start));
        return;
      }
      this.#owed = 0;
      const text = this.#take(chunk, start, end);
      start = isBody ? end : end + 1;
      if (text === void 0) continue;
      if (isBody) this.#handlers.onFrame(text);
      else this.#line(text);
    }
  }
  /** The input is over: a last message needs no line break. */
  end() {
    this.#owed = 0;
    if (this.#size > 0 || this.#dropping) this.push(Buffer.of(LINE_FEED));
  }
  #line(line) {
    const text = line.trim();
    if (text === "") {
      this.#owed = this.#announced ?? 0;
      this.#announced = void 0;
      return;
    }
    if (text[0] !== "{" && this.#header(text)) return;
    this.#announced = void 0;
    this.sawHeaders = false;
    this.#handlers.onFrame(text);
  }
  #header(text) {
    const length = LENGTH_HEADER.exec(text)?.[1];
    if (length === void 0)
      return OTHER_HEADER.test(text) || this.#announced !== void 0 && /^[\w-]+:/.test(text);
    this.#announced = Number(length);
    this.sawHeaders = true;
    return true;
  }
  /** The text of the frame that ends here, or undefined if it was dropped. */
  #take(chunk, start, end) {
    if (this.#size === 0 && !this.#dropping && end - start <= this.limit) return chunk.toString("utf8", start, end);
    this.#hold(chunk.subarray(start, end));
    const dropped = this.#dropping;
    const text = dropped ? void 0 : Buffer.concat(this.#parts, this.#size).toString();
    this.#parts = [];
    this.#size = 0;
    this.#dropping = void 0;
    if (dropped && !dropped.reported) this.#report(dropped.head, idIn(dropped.tail, `,\\s*${ID}}\\s*$`));
    return text;
  }
  #hold(bytes) {
    if (!this.#dropping) {
      this.#parts.push(bytes);
      this.#size += bytes.length;
      if (this.#size > this.limit) this.#startDropping();
      return;
    }
    this.#dropping.tail = lastBytes(this.#dropping.tail, bytes);
  }
  #startDropping() {
    const head = Buffer.concat(this.#parts, Math.min(this.#size, EDGE_BYTES)).toString("latin1");
    const id = idIn(head, `^\\s*{[^{[]*?${ID},`);
    const reported = id !== void 0 || !/^\s*{/.test(head);
    this.#dropping = { head, tail: this.#parts.slice(-EDGE_BYTES).reduce(lastBytes, ""), reported };
    this.#parts = [];
    this.#size = 0;
    if (reported) this.#report(head, id);
  }
  #report(head, id) {
    this.#handlers.onOversize(id, /^\s*{[^{[]*?"(result|error)"\s*:/.test(head));
  }
};
function lastBytes(before, bytes) {
  return (before + bytes.subarray(-EDGE_BYTES).toString("latin1")).slice(-EDGE_BYTES);
}
function idIn(text, pattern) {
  const literal = new RegExp(pattern).exec(text)?.[1];
  return literal === void 0 ? void 0 : JSON.parse(literal);
}

// packages/runtime/src/rpc/peer.ts
init_always_loaded();
init_json();
var BATCH_MESSAGES = 1e3;
var Peer = class {
  cancellation;
  #options;
  #outgoing = /* @__PURE__ */ new Map();
  #incoming = /* @__PURE__ */ new Map();
  #idlers = [];
  #lastId = 0;
  #refusal;
  #closed = false;
  constructor(options) {
    this.#options = options;
    this.cancellation = options.cancellation ?? MCP_CANCELLATION;
  }
  /** Takes one frame's text. */
  receive(text) {
    let message;
    try {
      message = JSON.parse(text);
    } catch {
      this.#malformed(new RpcError(PARSE_ERROR, "Parse error: the message is not valid JSON."), text, this.#send);
      return;
    }
    this.accept(message, text);
  }
  /** Takes one message, or a batch, that has been parsed from `text` already. */
  accept(message, text) {
    if (this.#closed) return;
    if (Array.isArray(message) && message.length > 0) this.#acceptBatch(message, text);
    else this.#acceptOne(message, text, this.#send);
  }
  /** Takes the news that a frame was over the limit, and fails the call that it belonged to. */
  refuseOversize(limit, id, isResponse) {
    const message = `The message is larger than the limit of ${limit / 2 ** 20} MiB.`;
    const error = new RpcError(INVALID_REQUEST, message, { limit_bytes: limit });
    if (id === void 0) this.#malformed(error, "", this.#send);
    else if (isResponse) this.#outgoing.get(id)?.reject(error);
    else this.#send(encodeError(id, toWireError(error)));
  }
  request(method, params, { signal, onId } = {}) {
    return new Promise((resolve, reject) => {
      if (this.#refusal) throw this.#refusal;
      signal?.throwIfAborted();
      const id = this.#options.nextId?.() ?? ++this.#lastId;
      const text = encodeCall(id, method, params);
      const settle = (finish) => (value) => {
        this.#outgoing.delete(id);
        signal?.removeEventListener("abort", withdraw);
        finish(value);
      };
      const withdraw = () => {
        settle(reject)(signal?.reason);
        this.notify(this.cancellation.method, { [this.cancellation.idKey]: id });
      };
      signal?.addEventListener("abort", withdraw);
      this.#outgoing.set(id, { resolve: settle(resolve), reject: settle(reject) });
      onId?.(id);
      this.#options.send(text, method, id);
    });
  }
  notify(method, params) {
    if (!this.#closed) this.#options.send(encodeCall(void 0, method, params), method);
  }
  /** Resolves when every request received so far has been answered or cancelled. */
  idle() {
    return this.#incoming.size === 0 ? Promise.resolve() : new Promise((resolve) => this.#idlers.push(resolve));
  }
  /** Nothing more will arrive: our requests reject with `reason`, while the other side's are still answered. */
  endInput(reason) {
    this.#refusal ??= reason;
    for (const pending of [...this.#outgoing.values()]) pending.reject(reason);
  }
  /** Answers the requests in progress with `reason`, and fires their signals. */
  abandon(reason) {
    for (const request of [...this.#incoming.keys()]) {
      this.#answer(request, encodeError(request.id, toWireError(reason)));
      request.cancel(reason);
    }
  }
  /** Rejects our requests, fires the signals of the other side's, and sends nothing more. */
  close(reason = new Error("The connection is closed.")) {
    this.#closed = true;
    this.endInput(reason);
    this.abandon(reason);
  }
  #send = (text) => {
    if (text !== void 0 && !this.#closed) this.#options.send(text);
  };
  #acceptBatch(messages, text) {
    if (messages.length > BATCH_MESSAGES) {
      const error = new RpcError(INVALID_REQUEST, `The batch is longer than the limit of ${BATCH_MESSAGES} messages.`);
      this.#malformed(error, text, this.#send);
      return;
    }
    const replies = [];
    let awaited = messages.length;
    const collect = (reply) => {
      if (reply !== void 0) replies.push(reply);
      if (--awaited === 0 && replies.length > 0) this.#send(`[${replies.join(",")}]`);
    };
    for (const message of messages) this.#acceptOne(message, text, collect);
  }
  /** Calls `reply` exactly once, with nothing when the message needs no answer. */
  #acceptOne(message, text, reply) {
    const fields = isFields(message) ? message : {};
    const { id, method } = fields;
    const params = fields.params ?? {};
    const isCurrent = fields.jsonrpc === "2.0";
    if (isCurrent && typeof method === "string" && isFields(params) && isRequestId(id)) {
      this.#serve(new Incoming(id), method, params, text, reply);
    } else if (isCurrent && typeof method === "string" && id === void 0) {
      if (isFields(params)) this.#notified(method, params);
      reply(void 0);
    } else if (isCurrent && method === void 0 && ("result" in fields || "error" in fields)) {
      const pending = isRequestId(id) ? this.#outgoing.get(id) : void 0;
      if (fields.error === void 0 || fields.error === null) pending?.resolve(exactResult(fields.result, text));
      else pending?.reject(fromWireError(fields.error));
      reply(void 0);
    } else {
      const error = new RpcError(INVALID_REQUEST, `Invalid request: ${envelopeFault(message)}.`);
      if (isRequestId(id) && (isCurrent || method !== void 0)) reply(encodeError(id, toWireError(error)));
      else this.#malformed(error, text, reply);
    }
  }
  #malformed(error, text, reply) {
    this.#options.onMalformed?.(error, text);
    reply(this.#options.onMalformed ? void 0 : encodeError(void 0, toWireError(error)));
  }
  #notified(method, params) {
    if (method !== this.cancellation.method) {
      this.#options.onNotification?.(method, params);
      return;
    }
    for (const request of this.#incoming.keys()) {
      if (request.id !== params[this.cancellation.idKey]) continue;
      this.#answer(request, void 0);
      request.cancel();
    }
  }
  #serve(request, method, params, received, reply) {
    let text;
    try {
      if (!this.#options.onRequest) throw methodNotFound(method);
      requireExact(params, received);
      const result = this.#options.onRequest(method, params, request);
      if (result instanceof Promise) {
        this.#incoming.set(request, reply);
        result.then(
          (value) => this.#answer(request, encodeResultOrError(request.id, value)),
          (error) => this.#answer(request, encodeThrown(request.id, error))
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
  #answer(request, text) {
    const reply = this.#incoming.get(request);
    if (!reply) return;
    this.#incoming.delete(request);
    request.ended = true;
    reply(text);
    if (this.#incoming.size === 0 && this.#idlers.length > 0) for (const wake of this.#idlers.splice(0)) wake();
  }
};
var Incoming = class {
  id;
  /** True once it has been answered or cancelled. */
  ended = false;
  #controller;
  constructor(id) {
    this.id = id;
  }
  /** Fires on cancellation and on close. Made on first read, since making one costs as much as a whole call. */
  get signal() {
    this.#controller ??= new AbortController();
    return this.#controller.signal;
  }
  cancel(reason) {
    this.ended = true;
    this.#controller ??= new AbortController();
    this.#controller.abort(reason);
  }
};

// packages/runtime/src/rpc/stream-peer.ts
function streamPeer(input, output, options) {
  const link = framedPeer((text) => output.writable && output.write(text), options);
  return { ...link, ended: link.attach(input, output) };
}
var FLUSH_CHARACTERS = 64 * 1024;
var BEHIND_BYTES = 4 * 2 ** 20;
var PASSING_NEWS = /(^|\/)(progress|message)$/;
var CHANGE_NOTICE = /(changed|updated)$/;
function framedPeer(write, options) {
  let streams;
  let waiting = "";
  let unreadAnswers = 0;
  const heldNotices = /* @__PURE__ */ new Set();
  function flush() {
    const text = waiting;
    waiting = "";
    if (text !== "") write(text);
  }
  function put(message) {
    const text = wellFormedJson(message);
    if (waiting === "") process.nextTick(flush);
    waiting += frames.sawHeaders ? `Content-Length: ${Buffer.byteLength(text)}\r
\r
${text}` : `${text}
`;
    if (waiting.length >= FLUSH_CHARACTERS) flush();
  }
  const send = (message, method, id) => {
    if (!streams || streams.output.writableLength < BEHIND_BYTES || id !== void 0) return put(message);
    if (method === void 0) {
      unreadAnswers += Buffer.byteLength(message);
      if (unreadAnswers > UNREAD_BYTES) streams.input.pause();
      put(message);
    } else if (CHANGE_NOTICE.test(method)) heldNotices.add(message);
    else if (!PASSING_NEWS.test(method)) put(message);
  };
  function attach(input, output) {
    streams = { input, output };
    output.on("drain", () => {
      for (const notice of heldNotices) put(notice);
      heldNotices.clear();
      unreadAnswers = 0;
      input.resume();
    });
    return new Promise((resolve) => {
      const end = () => {
        frames.end();
        resolve("ended");
      };
      output.on("error", () => resolve("broken"));
      input.on("error", () => resolve("broken"));
      input.on("end", end).on("close", end);
      input.on("data", (chunk) => frames.push(chunk));
    });
  }
  const peer = new Peer({ ...options, send });
  const frames = new FrameReader(options.limit, {
    onFrame: (text) => peer.receive(text),
    onOversize: (id, isResponse) => peer.refuseOversize(frames.limit, id, isResponse)
  });
  return { peer, frames, flush, attach };
}

export {
  Peer,
  streamPeer,
  MODERN,
  NEWEST_LEGACY,
  LEGACY_REVISIONS,
  VERSION_KEY,
  CAPABILITIES_KEY,
  LOG_LEVEL_KEY,
  SERVER_INFO_KEY,
  SUBSCRIPTION_KEY,
  UNATTENDED_KEY,
  RESOURCE_NOT_FOUND,
  HEADER_MISMATCH,
  MISSING_CAPABILITY,
  UNSUPPORTED_VERSION,
  newSession,
  logLevelOf,
  undeclaredFor,
  undeclared,
  grantsIn
};
