import { toolOfDescriptor } from "@tenon/contract/compozy/describe";
import { CAPABILITY_DENIED } from "@tenon/contract/compozy/wire";
import type { ToolResult } from "@tenon/contract/content";
import type { ToolDescription } from "@tenon/contract/description";
import type { Fields } from "@tenon/contract/json";
import { toolId } from "@tenon/contract/tool-id";
import type { CancelSignal } from "@tenon/runtime/rpc/cancellable";
import { RpcError } from "@tenon/runtime/rpc/error";
import type { Incoming, Peer } from "@tenon/runtime/rpc/peer";
import type { CallOptions, ConnectOptions, Health, Session, StdioTarget } from "../connection.ts";
import type { Dialect } from "../dialect.ts";
import { healthOf } from "../health.ts";
import { listAll } from "../mcp/replies.ts";
import { Clarifications } from "./clarifications.ts";
import { checkAccepted, initializeParams } from "./handshake.ts";
import { explain, failedResultOf, fromCompozyResult } from "./results.ts";

/** The host's side of Compozy's protocol. */
export class CompozySession implements Dialect {
  tools: ToolDescription[] = [];
  watchSourceKinds: string[] = [];
  server: Session["server"] = { capabilities: {} };
  readonly #peer: Peer;
  readonly #target: StdioTarget;
  readonly #options: ConnectOptions;
  readonly #clarifications = new Clarifications();

  constructor(peer: Peer, target: StdioTarget, options: ConnectOptions) {
    this.#peer = peer;
    this.#target = target;
    this.#options = options;
  }

  async open(): Promise<void> {
    const { grants } = this.#options;
    const reply = await this.request("initialize", initializeParams(this.#target, grants));
    const { provides, watchSourceKinds, info } = checkAccepted(reply, this.#target, grants);
    this.watchSourceKinds = watchSourceKinds;
    this.server = { info, capabilities: {} };
    if (!provides.includes("tool.provider")) return;
    const descriptors = await listAll(this.request, "provide_tools", "tools");
    this.tools = descriptors.map((descriptor) => toolOfDescriptor(descriptor, this.#target.name));
  }

  readonly request = (method: string, params: Fields = {}, signal?: CancelSignal): Promise<unknown> =>
    this.#peer.request(method, params, { signal }).catch(explain);

  callTool(name: string, input: Fields, call: CallOptions = {}): Promise<ToolResult> {
    const params = {
      tool_id: this.tools.find((tool) => tool.name === name)?.id ?? toolId(this.#target.name, name),
      handler: name,
      input,
      session_id: call.sessionId,
      trusted_workspace: call.workspace,
    };
    return this.#clarifications
      .during(call, (invocation_id) => this.request("tools/call", { ...params, invocation_id }, call.signal))
      .then(fromCompozyResult, failedResultOf);
  }

  async health(signal?: AbortSignal): Promise<Health> {
    return healthOf(await this.request("health_check", {}, signal));
  }

  farewell(graceMs: number): Promise<unknown> {
    return this.request("shutdown", { reason: "daemon_shutdown", deadline_ms: Math.max(1, Math.round(graceMs)) });
  }

  onRequest(method: string, params: Fields, request: Incoming): unknown {
    if (method !== "clarify/ask") return this.#options.onRequest?.(method, params, request.signal);
    const granted = this.#options.grants?.permissions ?? [];
    if (!granted.includes(method)) {
      throw new RpcError(CAPABILITY_DENIED, "Capability denied", { method, required: [method], granted });
    }
    this.#options.admit?.(method);
    return this.#clarifications.ask(params, request.signal);
  }
}
