import type { ToolResult } from "@tenon/contract/content";
import type { ToolDescription } from "@tenon/contract/description";
import type { Fields } from "@tenon/contract/json";
import { fieldsIn, textIn } from "@tenon/contract/loose";
import { inability } from "@tenon/runtime/context/channel";
import { UNATTENDED_KEY } from "@tenon/runtime/mcp/revisions";
import { methodNotFound } from "@tenon/runtime/rpc/error";
import type { Incoming, Peer, PeerRequestOptions } from "@tenon/runtime/rpc/peer";
import type { CallOptions, ConnectOptions, Health, Session, StdioTarget } from "../connection.ts";
import type { Dialect } from "../dialect.ts";
import { healthOf } from "../health.ts";
import { shakeHands } from "./handshake.ts";
import { McpOffers } from "./offers.ts";
import { clientCapabilities, completeRounds, elicit, newestCall, rootsOf } from "./questions.ts";
import { healthyIfAnswered, toolResultOf } from "./replies.ts";

/** MCP of any revision over stdio. To a tenon program it also offers the Host API. */
export class McpSession implements Dialect {
  readonly watchSourceKinds: string[] = [];
  server: Session["server"] = { capabilities: {} };
  readonly offers: McpOffers;
  readonly #peer: Peer;
  readonly #options: ConnectOptions;
  readonly #isTenon: boolean;
  /** The calls in flight, by request id. */
  readonly #calls = new Map<unknown, CallOptions>();
  /** Those of them that want progress, by token. */
  readonly #watchers = new Map<unknown, CallOptions>();
  #lastToken = 0;
  #envelope: Fields | undefined;

  constructor(peer: Peer, target: StdioTarget, options: ConnectOptions) {
    this.#peer = peer;
    this.#options = options;
    this.#isTenon = target.protocol === "tenon";
    const listen = async (notifications: Fields, signal?: AbortSignal): Promise<void> => {
      // It is answered only when the subscription ends.
      this.request("subscriptions/listen", { notifications }, signal).catch(() => {});
    };
    this.offers = new McpOffers({ request: this.request, call: this.#call.bind(this), listen }, options.onToolsChanged);
  }

  get tools(): ToolDescription[] {
    return this.offers.tools;
  }

  async open(): Promise<void> {
    const { workspace, grants } = this.#options;
    const capabilities = clientCapabilities(workspace);
    if (this.#isTenon) {
      capabilities.experimental = { "dev.tenon/host": { granted_permissions: grants?.permissions ?? [] } };
    }
    const { server, envelope } = await shakeHands(this.#peer, capabilities);
    this.server = server;
    this.#envelope = envelope;
    const listing = this.offers.start(server.capabilities, envelope !== undefined);
    await Promise.all([listing, this.#isTenon && this.#requireHealth()]);
  }

  readonly request = (method: string, params: Fields = {}, signal?: AbortSignal): Promise<unknown> =>
    this.#send(method, params, { signal });

  callTool(name: string, input: Fields, call?: CallOptions): Promise<ToolResult> {
    return this.#call("tools/call", { name, arguments: input }, call).then(toolResultOf);
  }

  async health(signal?: AbortSignal): Promise<Health> {
    if (this.#isTenon) return healthOf(await this.request("health_check", {}, signal));
    return healthyIfAnswered(this.request(this.#envelope ? "server/discover" : "ping", {}, signal));
  }

  onRequest(method: string, params: Fields, request: Incoming): unknown {
    if (method === "ping") return {};
    if (this.#isTenon && !/^(?:elicitation|roots|sampling)\//.test(method)) {
      const { _meta, ...own } = params;
      return this.#options.onRequest?.(method, own, request.signal);
    }
    const cause = fieldsIn(params._meta)?.["dev.tenon/request"];
    const call = cause === undefined ? newestCall(this.#calls.values()) : this.#calls.get(cause);
    return this.#answer(method, params, call, request.signal);
  }

  onNotification(method: string, params: Fields): void {
    if (method !== "notifications/progress") this.offers.notified(method, params);
    if (method !== "notifications/progress" || typeof params.progress !== "number") return;
    const total = typeof params.total === "number" ? params.total : undefined;
    const progress = { progress: params.progress, total, message: textIn(params.message) };
    this.#watchers.get(params.progressToken)?.onProgress?.(progress);
  }

  async #call(method: string, params: Fields, call: CallOptions = {}): Promise<unknown> {
    const progressToken = call.onProgress && ++this.#lastToken;
    const told = this.#isTenon
      ? {
          progressToken,
          "dev.tenon/workspace": call.workspace?.root,
          [UNATTENDED_KEY]: call.onElicit ? undefined : true,
        }
      : progressToken && { progressToken };
    if (progressToken) this.#watchers.set(progressToken, call);
    let requestId: unknown;
    const onId = (id: unknown): void => {
      this.#calls.delete(requestId);
      this.#calls.set(id, call);
      requestId = id;
    };
    try {
      return await this.#send(method, { ...params, _meta: told }, call, onId);
    } finally {
      this.#calls.delete(requestId);
      this.#watchers.delete(progressToken);
    }
  }

  async #requireHealth(): Promise<void> {
    const { healthy, message = "it says that it is not healthy" } = await this.health();
    if (!healthy) throw new Error(message);
  }

  #send(method: string, params: Fields, call: CallOptions, onId?: PeerRequestOptions["onId"]): Promise<unknown> {
    const options = { signal: call.signal, onId };
    if (!this.#envelope) return this.#peer.request(method, params, options);
    const _meta = { ...fieldsIn(params._meta), ...this.#envelope };
    return completeRounds(
      (answers) => this.#peer.request(method, { ...params, ...answers, _meta }, options),
      (asked, question) => this.#answer(asked, question, call, new AbortController().signal),
    );
  }

  #answer(method: string, params: Fields, call: CallOptions | undefined, signal: AbortSignal): unknown {
    if (method === "elicitation/create") {
      // A generation that does not know UNATTENDED_KEY asks all the same.
      if (this.#isTenon && !call?.onElicit) throw new Error(inability(method));
      return elicit(call, params, signal);
    }
    if (method === "roots/list") return rootsOf(this.#options.workspace);
    throw methodNotFound(method);
  }
}
