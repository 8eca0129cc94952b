import type { Duplex } from "node:stream";
import type { CallOptions, Elicitation } from "@tenon/client/connection";
import type { Progress, ToolResult } from "@tenon/contract/content";
import { TenonError } from "@tenon/contract/error";
import type { Fields } from "@tenon/contract/json";
import { MCP_MESSAGE_BYTES } from "@tenon/contract/limits";
import { isRpcError } from "@tenon/runtime/rpc/error";
import type { Peer } from "@tenon/runtime/rpc/peer";
import { streamPeer } from "@tenon/runtime/rpc/stream-peer";
import { GATEWAY_ROUTE, type Offering, STOPPING } from "../../daemon/gateway-protocol.ts";
import { isDaemonGone, openDaemon, type ScopeFlags } from "../daemon.ts";

const RECONNECT_MS = 250;
const RETRY_MS = 5000;

export interface UpstreamOptions extends ScopeFlags {
  agent?: string;
  /** What the daemon offers may differ now. */
  onChange(): void;
}

/** The gateway's connection to the daemon, made again whenever it is lost. */
export class Upstream {
  readonly #options: UpstreamOptions;
  readonly #calls = new Map<unknown, CallOptions>();
  #isClosed = false;
  #socket: Duplex | undefined;
  #peer: Peer | undefined;
  #connecting: Promise<Peer> | undefined;
  #lost: Promise<void> | undefined;

  constructor(options: UpstreamOptions) {
    this.#options = options;
  }

  /** With `wait`, extensions that are still starting are waited for. */
  async list(wait: boolean): Promise<Offering> {
    const ask = async (): Promise<Offering> => (await this.#request("list", { wait })) as Offering;
    return ask().catch((error: unknown) => (isDaemonGone(error) ? ask() : Promise.reject(error)));
  }

  /** A call that a daemon has taken up is never sent again: the tool may have acted. */
  call(id: string, input: Fields, options: CallOptions): Promise<ToolResult> {
    return this.#request("call", { id, input, asks: Boolean(options.onElicit) }, options) as Promise<ToolResult>;
  }

  connect(): Promise<Peer> {
    this.#connecting ??= this.#open().catch((error: unknown) => {
      this.#reconnect(isDaemonGone(error) ? RECONNECT_MS : RETRY_MS);
      throw error;
    });
    return this.#connecting;
  }

  close(): void {
    this.#isClosed = true;
    this.#socket?.destroy();
  }

  /** What a stopping daemon turns away goes to the next one. */
  async #request(method: string, params: Fields, options: CallOptions = {}): Promise<unknown> {
    for (;;) {
      const peer = this.#peer ?? (await this.connect());
      const lost = this.#lost;
      let requestId: unknown;
      const onId = (given: unknown): void => {
        requestId = given;
        this.#calls.set(given, options);
      };
      try {
        return await peer.request(method, params, { signal: options.signal, onId });
      } catch (error) {
        if (!isRpcError(error) || error.code !== STOPPING) throw error;
      } finally {
        this.#calls.delete(requestId);
      }
      await lost;
    }
  }

  async #open(): Promise<Peer> {
    const daemon = await openDaemon(this.#options);
    // The workspace is fixed by the first connection, whatever is linked above it later.
    this.#options.workspace = daemon.workspace;
    const socket = await daemon.upgrade(GATEWAY_ROUTE, { agent: this.#options.agent });
    const { peer, ended } = streamPeer(socket, socket, {
      limit: MCP_MESSAGE_BYTES,
      onRequest: (_, { call, params }, { signal }) =>
        this.#calls.get(call)?.onElicit?.(params as Elicitation, signal) ?? { action: "cancel" },
      onNotification: (method, { call, step }) => {
        if (method === "progress") this.#calls.get(call)?.onProgress?.(step as Progress);
        else this.#options.onChange();
      },
    });
    this.#lost = ended.then(() => {
      peer.close(
        new TenonError("daemon_lost", "tenon's daemon ended during the call.", { fix: "Call the tool again." }),
      );
      this.#reconnect(RECONNECT_MS);
    });
    this.#peer = peer;
    this.#socket = socket;
    if (this.#isClosed) socket.destroy();
    return peer;
  }

  /** Unprompted, so that the client hears of changes even while it makes no calls. */
  #reconnect(delayMs: number): void {
    this.#peer = this.#connecting = undefined;
    if (this.#isClosed) return;
    setTimeout(() => this.connect().then(this.#options.onChange, () => {}), delayMs).unref();
  }
}
