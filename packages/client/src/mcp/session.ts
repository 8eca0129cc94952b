import type { ToolResult } from "@tenon/contract/content";
import type { ToolDescription } from "@tenon/contract/description";
import type { Fields } from "@tenon/contract/json";
import { fieldsIn, textIn } from "@tenon/contract/loose";
import { methodNotFound } from "@tenon/runtime/rpc/error";
import type { Incoming, Peer, PeerRequestOptions } from "@tenon/runtime/rpc/peer";
import type { CallOptions, ConnectOptions, Health, Session, StdioTarget } from "../connection.ts";
import { callHostApi, type Dialect } from "../dialect.ts";
import { healthOf } from "../health.ts";
import { shakeHands } from "./handshake.ts";
import { clientCapabilities, elicit, newestCall, rootsOf } from "./questions.ts";
import { healthyIfAnswered, toolResultOf } from "./results.ts";
import { completeRounds } from "./rounds.ts";
import { ToolList } from "./tool-list.ts";

/** MCP of any revision over stdio. To a tenon program it also offers the Host API. */
export class McpSession implements Dialect {
  readonly watchSourceKinds: string[] = [];
  server: Session["server"] = { capabilities: {} };
  readonly #peer: Peer;
  readonly #options: ConnectOptions;
  readonly #isTenon: boolean;
  readonly #list: ToolList;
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
    this.#list = new ToolList(this.request, options.onToolsChanged);
  }

  get tools(): ToolDescription[] {
    return this.#list.tools;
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
    if (envelope && fieldsIn(server.capabilities.tools)?.listChanged) {
      // It is answered only when the subscription ends.
      this.request("subscriptions/listen", { notifications: { toolsListChanged: true } }).catch(() => {});
    }
    await Promise.all([this.#list.start(server), this.#isTenon && this.#requireHealth()]);
  }

  readonly request = (method: string, params: Fields = {}, signal?: AbortSignal): Promise<unknown> =>
    this.#send(method, params, { signal });

  async callTool(name: string, input: Fields, call: CallOptions = {}): Promise<ToolResult> {
    const progressToken = call.onProgress && ++this.#lastToken;
    const workspace = this.#isTenon ? call.workspace?.root : undefined;
    const _meta = progressToken || workspace ? { progressToken, "dev.tenon/workspace": workspace } : undefined;
    const params = { name, arguments: input, _meta };
    if (progressToken) this.#watchers.set(progressToken, call);
    let requestId: unknown;
    const onId = (id: unknown): void => {
      this.#calls.delete(requestId);
      this.#calls.set(id, call);
      requestId = id;
    };
    try {
      return toolResultOf(await this.#send("tools/call", params, call, onId));
    } finally {
      this.#calls.delete(requestId);
      this.#watchers.delete(progressToken);
    }
  }

  async health(signal?: AbortSignal): Promise<Health> {
    if (this.#isTenon) return healthOf(await this.request("health_check", {}, signal));
    return healthyIfAnswered(this.request(this.#envelope ? "server/discover" : "ping", {}, signal));
  }

  onRequest(method: string, params: Fields, request: Incoming): unknown {
    if (method === "ping") return {};
    if (this.#isTenon && !/^(?:elicitation|roots|sampling)\//.test(method)) {
      const { _meta, ...own } = params;
      return callHostApi(this.#options, method, own, request);
    }
    const cause = fieldsIn(params._meta)?.["dev.tenon/request"];
    const call = cause === undefined ? newestCall(this.#calls.values()) : this.#calls.get(cause);
    return this.#answer(method, params, call, request.signal);
  }

  onNotification(method: string, params: Fields): void {
    if (method === "notifications/tools/list_changed") this.#list.refresh();
    if (method !== "notifications/progress" || typeof params.progress !== "number") return;
    const total = typeof params.total === "number" ? params.total : undefined;
    const progress = { progress: params.progress, total, message: textIn(params.message) };
    this.#watchers.get(params.progressToken)?.onProgress?.(progress);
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
    if (method === "elicitation/create") return elicit(call, params, signal);
    if (method === "roots/list") return rootsOf(this.#options.workspace);
    throw methodNotFound(method);
  }
}
