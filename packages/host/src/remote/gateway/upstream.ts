import type { Duplex } from "node:stream";
import type { CallOptions, Elicitation } from "@tenon/client/connection";
import type { Progress } from "@tenon/contract/content";
import { TenonError } from "@tenon/contract/error";
import { MCP_MESSAGE_BYTES } from "@tenon/contract/limits";
import type { ChangeNotice } from "@tenon/runtime/context/types";
import { isRpcError } from "@tenon/runtime/rpc/error";
import type { Peer } from "@tenon/runtime/rpc/peer";
import { streamPeer } from "@tenon/runtime/rpc/stream-peer";
import { GATEWAY_ROUTE, type GatewayMethods, type Offering, STOPPING } from "../../daemon/gateway-protocol.ts";
import { type Daemon, isDaemonGone, openDaemon, type ScopeFlags } from "../daemon.ts";

const RECONNECT_MS = 250;
const RETRY_MS = 5000;

type Method = keyof GatewayMethods;
type Params<Name extends Method> = Parameters<GatewayMethods[Name]>[0];
type Result<Name extends Method> = ReturnType<GatewayMethods[Name]>;

export interface UpstreamOptions extends ScopeFlags {
  agent?: string;
  host?: string;
  /** What the daemon offers may differ now. */
  onChange(): void;
  /** Its prompts or its resources have changed. */
  onNotice(change: ChangeNotice): void;
  /** Whatever an earlier daemon was told is forgotten. */
  onReconnect(): void;
}

/** The gateway's connection to the daemon, made again whenever it is lost. */
export class Upstream {
  readonly #options: UpstreamOptions;
  readonly #calls = new Map<unknown, CallOptions>();
  #isClosed = false;
  #daemon: Daemon | undefined;
  #socket: Duplex | undefined;
  #peer: Peer | undefined;
  #connecting: Promise<Peer> | undefined;
  #lost: Promise<void> | undefined;

  constructor(options: UpstreamOptions) {
    this.#options = options;
  }

  /** With `wait`, extensions that are still starting are waited for. */
  async list(wait: boolean): Promise<Offering> {
    const offering = await this.lookUp("list", { wait });
    // An extension that is new here may take a variable that this process has.
    return this.#daemon?.offer(offering.wanted)
      ? this.lookUp("list", { wait, variables: this.#daemon.variables })
      : offering;
  }

  /** For a request that changes nothing, and so may be put to the next daemon if this one goes. */
  lookUp<Name extends Method>(method: Name, params: Params<Name>, options?: CallOptions): Promise<Result<Name>> {
    const ask = (): Promise<Result<Name>> => this.request(method, params, options);
    return ask().catch((error: unknown) => (isDaemonGone(error) ? ask() : Promise.reject(error)));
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

  /** What a stopping daemon turns away goes to the next one. What it has taken up does not: a tool may have acted. */
  async request<Name extends Method>(
    method: Name,
    params: Params<Name>,
    options: CallOptions = {},
  ): Promise<Result<Name>> {
    for (;;) {
      const peer = this.#peer ?? (await this.connect());
      const lost = this.#lost;
      let requestId: unknown;
      const onId = (given: unknown): void => {
        requestId = given;
        this.#calls.set(given, options);
      };
      try {
        return (await peer.request(
          method,
          { asks: Boolean(options.onElicit), ...params },
          { signal: options.signal, onId },
        )) as Result<Name>;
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
    const socket = await daemon.upgrade(GATEWAY_ROUTE, { agent: this.#options.agent, host: this.#options.host });
    const { peer, ended } = streamPeer(socket, socket, {
      limit: MCP_MESSAGE_BYTES,
      onRequest: (_, { call, params }, { signal }) =>
        this.#calls.get(call)?.onElicit?.(params as Elicitation, signal) ?? { action: "cancel" },
      onNotification: (method, { call, step, change }) => {
        if (method === "progress") this.#calls.get(call)?.onProgress?.(step as Progress);
        else if (method === "notice") this.#options.onNotice(change as ChangeNotice);
        else this.#options.onChange();
      },
    });
    this.#lost = ended.then(() => {
      peer.close(
        new TenonError("daemon_lost", "tenon's daemon ended during the call.", { fix: "Call the tool again." }),
      );
      this.#reconnect(RECONNECT_MS);
    });
    this.#daemon = daemon;
    this.#peer = peer;
    this.#socket = socket;
    if (this.#isClosed) socket.destroy();
    return peer;
  }

  /** Unprompted, so that the client hears of changes even while it makes no calls. */
  #reconnect(delayMs: number): void {
    this.#peer = this.#connecting = undefined;
    if (this.#isClosed) return;
    setTimeout(() => this.connect().then(this.#options.onReconnect, () => {}), delayMs).unref();
  }
}
