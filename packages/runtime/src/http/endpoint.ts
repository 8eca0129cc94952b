import { type Fields, isFields } from "@tenon/contract/json";
import { isModern } from "../mcp/modern.ts";
import { LEGACY_REVISIONS, MODERN, newSession } from "../mcp/revisions.ts";
import { McpServer } from "../mcp/server.ts";
import { type Service, sendNotices } from "../mcp/service.ts";
import { crypto } from "../node.ts";
import { encodeCall } from "../rpc/message.ts";
import { Peer } from "../rpc/peer.ts";
import { type Access, admit } from "./access.ts";
import { PostExchange } from "./exchange.ts";
import { type HttpSession, newHttpSession, Sessions } from "./sessions.ts";
import {
  EventStream,
  type HttpRequest,
  type HttpResponse,
  type Posted,
  readMessage,
  refuse,
  sendJson,
} from "./wire.ts";

export type HttpRoute = "mcp" | "sse" | "health";

/** MCP's HTTP transports for every revision, on any HTTP server. */
export class McpEndpoint {
  isDraining = false;
  readonly #service: Service;
  readonly #access: Access;
  readonly #sessions = new Sessions();
  readonly #sse: SseTransport;
  readonly #questions = new Map<unknown, Peer>();
  readonly #exchanges = new Map<PostExchange, Promise<void>>();
  readonly #streams = new Set<() => void>();

  constructor(service: Service, access: Access) {
    this.#service = service;
    this.#access = access;
    this.#sse = new SseTransport(service);
  }

  async handle(route: HttpRoute, request: HttpRequest, response: HttpResponse): Promise<void> {
    // A load balancer's probe has no token, and may use any Host.
    if (route === "health") return sendJson(response, this.isDraining ? 503 : 200, this.#health());
    if (!admit(this.#access, request, response)) return;
    // A stream that opened now would never be ended.
    if (route === "sse" && request.method === "GET" && this.isDraining) {
      return refuse(response, 503, "The server is stopping. Connect again.");
    }
    if (route === "sse") return this.#sse.handle(request, response);
    if (request.method === "POST") return this.#post(request, response);
    const id = request.header("mcp-session-id");
    const hasSession = id !== undefined && request.header("mcp-protocol-version") !== MODERN;
    if (!hasSession || (request.method !== "GET" && request.method !== "DELETE")) {
      response.headers.allow = hasSession ? "GET, POST, DELETE" : "POST";
      return refuse(response, 405, "This is an MCP endpoint. Send it JSON-RPC with POST.");
    }
    const session = this.#sessionOf(request, response);
    if (!session) return;
    if (request.method === "GET") return this.#openStream(session, response);
    this.#sessions.end(id);
    response.send(200);
  }

  /** Ends the streams that only wait for notices, and resolves when every call has been answered. */
  async drain(): Promise<void> {
    this.isDraining = true;
    for (const end of this.#streams) end();
    for (const exchange of this.#exchanges.keys()) exchange.server.endStreams();
    await Promise.all([this.#sse.drain(), ...this.#exchanges.values()]);
  }

  /** Answers the calls in progress with `reason`. */
  abandon(reason: Error): void {
    for (const exchange of this.#exchanges.keys()) exchange.peer.abandon(reason);
    this.#sse.abandon(reason);
  }

  #health(): string {
    return JSON.stringify({ status: this.isDraining ? "draining" : "ok" });
  }

  async #post(request: HttpRequest, response: HttpResponse): Promise<void> {
    const posted = await readMessage(request, response);
    if (!posted) return;
    const { message, text } = posted;
    const messages = [message].flat().filter(isFields);
    const opens = messages.some(({ method }) => method === "initialize");
    const isStateless =
      messages.some(({ method, params }) => isModern(method, isFields(params) ? params : {})) ||
      request.header("mcp-protocol-version")?.trim() === MODERN;
    if (Array.isArray(message) && (isStateless || opens)) {
      return refuse(response, 400, `A batch may hold neither initialize nor a request of revision ${MODERN}.`);
    }
    if (isStateless) return this.#exchange(posted, request, response, undefined);
    // An initialize starts afresh, whatever id it still carries.
    const session = opens ? newHttpSession() : this.#sessionOf(request, response);
    if (!session) return;
    for (const each of messages) this.#passOn(each, text, session);
    return this.#exchange(posted, request, response, session);
  }

  /** An answer or a cancellation belongs to an earlier POST. */
  #passOn(message: Fields, text: string, session: HttpSession): void {
    if (message.method === undefined) this.#questions.get(message.id)?.accept(message, text);
    else if (message.id === undefined && message.jsonrpc === "2.0")
      for (const peer of session.exchanges) peer.accept(message, text);
  }

  async #exchange(
    posted: Posted,
    request: HttpRequest,
    response: HttpResponse,
    session: HttpSession | undefined,
  ): Promise<void> {
    const onInitialized = (): void => {
      if (session) response.headers["mcp-session-id"] = this.#sessions.add(session);
    };
    const exchange = new PostExchange({
      service: this.#service,
      questions: this.#questions,
      request,
      response,
      session,
      onInitialized,
    });
    const done = exchange.run(posted);
    if (this.isDraining) exchange.server.endStreams();
    this.#exchanges.set(exchange, done);
    await done.finally(() => this.#exchanges.delete(exchange));
  }

  /** A request with no session id is served on its own. If this returns nothing, the request has been answered. */
  #sessionOf(request: HttpRequest, response: HttpResponse): HttpSession | undefined {
    const id = request.header("mcp-session-id");
    const revision = request.header("mcp-protocol-version")?.trim();
    if (revision !== undefined && !LEGACY_REVISIONS.includes(revision)) {
      refuse(
        response,
        400,
        `Unsupported protocol version ${revision}. Use one of ${[...LEGACY_REVISIONS, MODERN].join(", ")}.`,
      );
      return undefined;
    }
    const session =
      id === undefined ? { ...newHttpSession(), revision: revision ?? "2025-03-26" } : this.#sessions.find(id);
    if (!session) refuse(response, 404, "The session is unknown or has ended. Send initialize again.");
    return session;
  }

  #openStream(session: HttpSession, response: HttpResponse): void {
    const stream = new EventStream(response);
    const sender = { notify: (method: string, params: unknown) => stream.send(encodeCall(undefined, method, params)) };
    // A notice too many is harmless, and one too few is not.
    const interest = {
      list: () => true,
      resource: (uri: string) => session.isAdopted || session.subscriptions.has(uri),
    };
    const stopNotices = sendNotices(this.#service, sender, interest);
    const end = (): void => {
      if (!this.#streams.delete(end)) return;
      stopNotices();
      stream.end();
    };
    // Each notice goes to one stream only.
    session.endStream?.();
    session.endStream = end;
    this.#streams.add(end);
    response.onAbort(end);
    stream.ping();
    stream.keepAlive();
    if (this.isDraining) end();
  }
}

/** The HTTP transport of 2024-11-05: a GET carries all our messages, and names the address for the client's POSTs. */
class SseTransport {
  readonly #service: Service;
  readonly #connections = new Map<string, { peer: Peer; close(): void }>();

  constructor(service: Service) {
    this.#service = service;
  }

  async handle(request: HttpRequest, response: HttpResponse): Promise<void> {
    const [path = "", query] = request.target.split("?");
    if (request.method === "GET") return this.#connect(path, response);
    const connection = this.#connections.get(new URLSearchParams(query).get("session") ?? "");
    if (!connection) return refuse(response, 404, "There is no such event stream. Open one with GET.");
    const posted = await readMessage(request, response);
    if (!posted) return;
    response.send(202);
    connection.peer.accept(posted.message, posted.text);
  }

  /** Ends each stream once its calls have been answered. */
  async drain(): Promise<void> {
    await Promise.all([...this.#connections.values()].map(({ peer, close }) => peer.idle().then(close)));
  }

  abandon(reason: Error): void {
    for (const { peer } of this.#connections.values()) peer.abandon(reason);
  }

  #connect(path: string, response: HttpResponse): void {
    const id = crypto().randomUUID();
    const stream = new EventStream(response);
    const session = newSession();
    const peer = new Peer({
      send: (text) => stream.send(text),
      onRequest(method, params, request) {
        const result = server.onRequest(method, params, request);
        // Only the process that started this one can be tenon's host, whatever a client claims.
        if (method === "initialize") delete session.capabilities.experimental;
        return result;
      },
      onNotification: (method) => server.onNotification(method),
    });
    const server: McpServer = new McpServer(this.#service, peer, session);
    const close = (): void => {
      this.#connections.delete(id);
      server.endStreams();
      peer.close();
      stream.end();
    };
    this.#connections.set(id, { peer, close });
    response.onAbort(close);
    stream.send(`${path}?session=${id}`, "endpoint");
    stream.keepAlive();
  }
}
