import { Client, type RequestOptions, SseError } from "@modelcontextprotocol/client";
import type { ToolResult } from "@tenon/contract/content";
import type { ToolDescription } from "@tenon/contract/description";
import type { TenonError } from "@tenon/contract/error";
import type { Fields } from "@tenon/contract/json";
import type { RemoteServer } from "@tenon/contract/package";
import { abortSignalOf } from "@tenon/runtime/rpc/cancellable";
import { exactResult } from "@tenon/runtime/rpc/message";
import type { CallOptions, Connection, ConnectOptions, Health, Session } from "../connection.ts";
import { TIMED_OUT, within } from "../deadline.ts";
import { CLIENT_INFO } from "../mcp/handshake.ts";
import { McpOffers, type ServerLine } from "../mcp/offers.ts";
import { clientCapabilities, elicit, newestCall, rootsOf } from "../mcp/questions.ts";
import { healthyIfAnswered, toolResultOf } from "../mcp/replies.ts";
import { Bearer } from "../oauth/bearer.ts";
import { DEFAULT_GRACE_MS, type StopOptions } from "../process.ts";
import { RemoteFaults } from "./faults.ts";
import { NetworkPath } from "./route.ts";
import { type RemoteTransport, transportFor } from "./transport.ts";

/** The longest that a timer can wait: a request's deadline is its caller's signal. */
const timeout = 2 ** 31 - 1;
/** Results pass through as the server sent them. */
const ANY_RESULT = { "~standard": { version: 1, vendor: "tenon", validate: (value: unknown) => ({ value }) } } as const;

/** One session as the server knows it. */
interface Visit {
  client: Client;
  transport: RemoteTransport;
  requests: number;
  isOpen?: boolean;
  /** Resolves once another has taken its place. */
  renewal?: Promise<void>;
}

/** A server on Streamable HTTP or legacy SSE, reached through the official client. */
export class RemoteSession implements Connection {
  readonly watchSourceKinds: string[] = [];
  readonly closed: Connection["closed"];
  server: Session["server"] = { capabilities: {} };
  readonly offers: McpOffers;
  readonly #target: RemoteServer;
  readonly #options: ConnectOptions;
  readonly #startMs: number;
  readonly #route: NetworkPath;
  readonly #bearer: Bearer;
  readonly #faults: RemoteFaults;
  readonly #integers = { text: "" };
  readonly #calls = new Set<CallOptions>();
  /** With those that the server has forgotten, while they have requests in flight. */
  readonly #visits = new Set<Visit>();
  #visit: Visit;
  #markClosed: (message: string, wantsLogin: boolean) => void = () => {};

  constructor(target: RemoteServer, options: ConnectOptions, startMs: number) {
    this.#target = target;
    this.#options = options;
    this.#startMs = startMs;
    this.#route = new NetworkPath(options.variables);
    this.#bearer = new Bearer(target, options, this.#route.fetch);
    this.#faults = new RemoteFaults(target, this.#route, this.#bearer, options);
    const line: ServerLine = {
      request: this.request,
      call: (method, params, call) =>
        this.#during(call, (client, sending) => client.request({ method, params }, ANY_RESULT, sending)),
      listen: (filter, signal) => this.#visit.client.listen(filter, { signal }),
    };
    this.offers = new McpOffers(line, options.onToolsChanged);
    this.closed = new Promise((resolve) => {
      this.#markClosed = (message, wantsLogin) => resolve({ code: null, signal: null, message, wantsLogin });
    });
    this.#visit = this.#newVisit();
  }

  get tools(): ToolDescription[] {
    return this.offers.tools;
  }

  get #isModern(): boolean {
    return this.#visit.client.getProtocolEra() === "modern";
  }

  async open(): Promise<this> {
    const { signal } = this.#options;
    const opened = await within(this.#begin(this.#visit), this.#startMs, signal).catch(async (error) => {
      await this.#close();
      signal?.throwIfAborted();
      throw this.#faults.ofStart(error);
    });
    if (opened !== TIMED_OUT) return this;
    await this.#close();
    throw this.#faults.ofTimeout(this.#startMs);
  }

  readonly request = (method: string, params?: Fields, signal?: AbortSignal): Promise<unknown> =>
    this.#send((client) => client.request({ method, params }, ANY_RESULT, { signal, timeout }), signal);

  callTool(name: string, input: Fields, call?: CallOptions): Promise<ToolResult> {
    // With the input schema the client can mirror arguments into headers. The output is the server's to check.
    const inputSchema = { ...this.tools.find((tool) => tool.name === name)?.inputSchema, type: "object" } as const;
    return this.#during(call, (client, sending) =>
      client.callTool({ name, arguments: input }, { ...sending, toolDefinition: { name, inputSchema } }),
    )
      .then((result) => exactResult(result, this.#integers.text))
      .then(toolResultOf)
      .then((result) => (result.isError ? this.#faults.withoutTokens(result) : result));
  }

  health(signal?: AbortSignal): Promise<Health> {
    return healthyIfAnswered(this.request(this.#isModern ? "server/discover" : "ping", {}, signal));
  }

  async stop({ graceMs = DEFAULT_GRACE_MS }: StopOptions = {}): Promise<void> {
    const { transport } = this.#visit;
    if ("terminateSession" in transport) await within(transport.terminateSession(), graceMs).catch(() => {});
    await this.#close();
  }

  async #close(failure?: TenonError): Promise<void> {
    this.#markClosed(failure?.message ?? "The connection was closed.", failure?.code === "login_required");
    await Promise.allSettled([...[...this.#visits].map((visit) => this.#leave(visit)), this.#route.close()]);
  }

  #leave(visit: Visit): Promise<unknown> {
    visit.isOpen = false;
    this.#visits.delete(visit);
    return Promise.allSettled([visit.client.close(), visit.transport.close()]);
  }

  #newVisit(): Visit {
    const { workspace } = this.#options;
    const client = new Client(CLIENT_INFO, {
      capabilities: clientCapabilities(workspace),
      versionNegotiation: { mode: this.#target.transport === "sse" ? "legacy" : "auto" },
    });
    client.fallbackNotificationHandler = async ({ method, params }) => this.offers.notified(method, params);
    client.setRequestHandler("elicitation/create", async ({ params }, { mcpReq }) => {
      const { action, content } = await elicit(newestCall(this.#calls), params, mcpReq.signal);
      return { action, content: content as Record<string, string> | undefined };
    });
    if (workspace) client.setRequestHandler("roots/list", () => rootsOf(workspace));
    const visit = { client, transport: transportFor(this.#target, this.#integers, this.#bearer.fetch), requests: 0 };
    this.#visits.add(visit);
    return visit;
  }

  async #begin(visit: Visit): Promise<void> {
    const { client } = visit;
    await client.connect(visit.transport, { timeout });
    this.#visit = visit;
    const capabilities = client.getServerCapabilities() ?? {};
    this.server = { info: client.getServerVersion(), capabilities, instructions: client.getInstructions() };
    await this.offers.start(capabilities, this.#isModern);
    visit.isOpen = true;
    // A legacy SSE session lasts as long as its stream. A Streamable HTTP one lasts while streams can be reopened.
    client.onerror = (error) => {
      if (error instanceof SseError) this.#lose(error);
      else if (/^Maximum reconnection attempts/.test(error.message) && visit.isOpen) this.#renew(visit).catch(() => {});
    };
  }

  #renew(old: Visit): Promise<void> {
    old.renewal ??= within(this.#begin(this.#newVisit()), this.#startMs)
      .then((opened) => {
        if (opened === TIMED_OUT) throw new Error("it gave no new session in time");
        if (old.requests === 0) void this.#leave(old);
        this.offers.renewed();
      })
      .catch((error) => Promise.reject(this.#lose(error)));
    return old.renewal;
  }

  #during(
    options: CallOptions | undefined,
    send: (client: Client, sending: RequestOptions) => Promise<unknown>,
  ): Promise<unknown> {
    const call = { ...options };
    this.#calls.add(call);
    const sending = { signal: abortSignalOf(call.signal), onprogress: call.onProgress, timeout };
    return this.#send((client) => send(client, sending), sending.signal).finally(() => this.#calls.delete(call));
  }

  /** A request that was turned away for its session never ran, so it is sent once more. No other is. */
  async #send(send: (client: Client) => Promise<unknown>, signal?: AbortSignal, isFirst = true): Promise<unknown> {
    const visit = this.#visit;
    visit.requests++;
    try {
      return await send(visit.client);
    } catch (error) {
      signal?.throwIfAborted();
      if (!this.#faults.isFatal(error)) throw this.#faults.ofRequest(error);
      const hasSession = "sessionId" in visit.transport && visit.transport.sessionId;
      if (!(isFirst && visit.isOpen && hasSession && this.#faults.isForgotten(error))) {
        throw visit.renewal ? this.#faults.lost(error) : this.#lose(error);
      }
    } finally {
      if (--visit.requests === 0 && visit !== this.#visit) void this.#leave(visit);
    }
    await within(this.#renew(visit), timeout, signal);
    return this.#send(send, signal, false);
  }

  #lose(error: unknown): Error {
    const failure = this.#faults.lost(error);
    void this.#close(failure);
    return failure;
  }
}
