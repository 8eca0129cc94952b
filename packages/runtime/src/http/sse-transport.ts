import { McpServer } from "../mcp/server.ts";
import type { Service } from "../mcp/service.ts";
import { newSession } from "../mcp/session.ts";
import { crypto } from "../node.ts";
import { Peer } from "../rpc/peer.ts";
import { readMessage } from "./body.ts";
import { EventStream, type HttpRequest, type HttpResponse, refuse } from "./wire.ts";

/** The HTTP transport of 2024-11-05: a GET carries all our messages, and names the address for the client's POSTs. */
export class SseTransport {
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
    const message = await readMessage(request, response);
    if (message === undefined) return;
    response.send(202);
    connection.peer.accept(message);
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
