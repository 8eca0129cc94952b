import type { Readable, Writable } from "node:stream";
import { type Fields, isFields } from "@tenon/contract/json";
import { MCP_MESSAGE_BYTES } from "@tenon/contract/limits";
import type { Incoming } from "../rpc/incoming.ts";
import type { Peer } from "../rpc/peer.ts";
import { type StreamPeer, streamPeer } from "../rpc/stream-peer.ts";
import { McpChannel } from "./channel.ts";
import { serveLegacy } from "./legacy.ts";
import { isModern, ModernServer } from "./modern.ts";
import { sendNotices } from "./notices.ts";
import type { Service } from "./service.ts";
import { newSession, type Session } from "./session.ts";

/** Answers one peer's MCP requests. Each request chooses its own revision. */
export class McpServer {
  readonly #service: Service;
  readonly #peer: Peer;
  readonly #session: Session;
  #modern: ModernServer | undefined;
  #stopNotices: (() => void) | undefined;

  constructor(service: Service, peer: Peer, session: Session = newSession()) {
    this.#service = service;
    this.#peer = peer;
    this.#session = session;
  }

  onRequest(method: string, params: Fields, request: Incoming): unknown {
    if (isModern(method, params)) {
      this.#modern ??= new ModernServer(this.#service, this.#peer);
      return this.#modern.serve(method, params, request);
    }
    const meta = isFields(params._meta) ? params._meta : undefined;
    return serveLegacy(this.#service, this.#session, method, params, this.channel(request, meta));
  }

  /** For a connection that lasts: once the handshake is over, changes are sent unasked. */
  onNotification(method: string): void {
    if (method !== "notifications/initialized") return;
    const interest = { list: () => true, resource: (uri: string) => this.#session.subscriptions.has(uri) };
    this.#stopNotices ??= sendNotices(this.#service, this.#peer, interest);
  }

  channel(request: Incoming, meta?: Fields): McpChannel {
    return new McpChannel(this.#peer, this.#session, request, meta);
  }

  /** Stops the notices, and completes the requests that only wait for them. */
  endStreams(): void {
    this.#stopNotices?.();
    this.#modern?.endStreams();
  }
}

/** Serves every MCP revision on a pair of streams. Await `ended`, then `peer.idle()` to finish what is owed. */
export function serveMcp(service: Service, input: Readable, output: Writable): StreamPeer {
  const link = streamPeer(input, output, {
    limit: MCP_MESSAGE_BYTES,
    onRequest: (method, params, request) => server.onRequest(method, params, request),
    onNotification: (method) => server.onNotification(method),
  });
  const server: McpServer = new McpServer(service, link.peer);
  link.ended.then(() => {
    server.endStreams();
    link.peer.endInput(new Error("The client has closed the connection."));
  });
  return link;
}
