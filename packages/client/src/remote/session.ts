import { Client, type RequestOptions } from "@modelcontextprotocol/client";
import type { ToolResult } from "@tenon/contract/content";
import type { ToolDescription } from "@tenon/contract/description";
import type { Fields } from "@tenon/contract/json";
import type { RemoteServer } from "@tenon/contract/package";
import { exactResult } from "@tenon/runtime/rpc/message";
import type { CallOptions, Connection, ConnectOptions, Health, Session } from "../connection.ts";
import { within } from "../deadline.ts";
import { CLIENT_INFO } from "../mcp/handshake.ts";
import { type Line, McpOffers } from "../mcp/offers.ts";
import { clientCapabilities, elicit, newestCall, rootsOf } from "../mcp/questions.ts";
import { healthyIfAnswered, toolResultOf } from "../mcp/replies.ts";
import { DEFAULT_GRACE_MS, type StopOptions } from "../process.ts";
import type { RemoteFaults } from "./faults.ts";
import { type RemoteTransport, transportFor } from "./transport.ts";

/** The longest that a timer can wait: a request's deadline is its caller's signal. */
const timeout = 2 ** 31 - 1;
/** Results pass through as the server sent them. */
const ANY_RESULT = { "~standard": { version: 1, vendor: "tenon", validate: (value: unknown) => ({ value }) } } as const;

/** A server on Streamable HTTP or legacy SSE, reached through the official client. */
export class RemoteSession implements Connection {
  readonly watchSourceKinds: string[] = [];
  readonly closed: Connection["closed"];
  server: Session["server"] = { capabilities: {} };
  readonly offers: McpOffers;
  readonly #client: Client;
  readonly #transport: RemoteTransport;
  readonly #faults: RemoteFaults;
  readonly #integers = { text: "" };
  readonly #calls = new Set<CallOptions>();
  #markClosed: (message: string) => void = () => {};

  constructor(target: RemoteServer, { workspace, onToolsChanged }: ConnectOptions, faults: RemoteFaults) {
    this.#faults = faults;
    this.#transport = transportFor(target, this.#integers);
    const line: Line = {
      request: this.request,
      call: (method, params, call) =>
        this.#during(call, (sending) => this.#client.request({ method, params }, ANY_RESULT, sending)),
      listen: (filter, signal) => this.#client.listen(filter, { signal }),
    };
    this.offers = new McpOffers(line, onToolsChanged);
    this.closed = new Promise((resolve) => {
      this.#markClosed = (message) => resolve({ code: null, signal: null, message });
    });
    this.#client = new Client(CLIENT_INFO, {
      capabilities: clientCapabilities(workspace),
      versionNegotiation: { mode: target.transport === "sse" ? "legacy" : "auto" },
    });
    this.#client.fallbackNotificationHandler = async ({ method, params }) => this.offers.notified(method, params);
    this.#client.setRequestHandler("elicitation/create", async ({ params }, { mcpReq }) => {
      const { action, content } = await elicit(newestCall(this.#calls), params, mcpReq.signal);
      return { action, content: content as Record<string, string> | undefined };
    });
    if (workspace) this.#client.setRequestHandler("roots/list", () => rootsOf(workspace));
  }

  get tools(): ToolDescription[] {
    return this.offers.tools;
  }

  get #isModern(): boolean {
    return this.#client.getProtocolEra() === "modern";
  }

  async open(): Promise<void> {
    const client = this.#client;
    await client.connect(this.#transport, { timeout });
    const capabilities = client.getServerCapabilities() ?? {};
    this.server = { info: client.getServerVersion(), capabilities, instructions: client.getInstructions() };
    await this.offers.start(capabilities, this.#isModern);
    client.onerror = (error) => {
      if (this.#faults.endsSession(error)) void this.close(this.#faults.lost(error).message);
    };
  }

  readonly request = (method: string, params?: Fields, signal?: AbortSignal): Promise<unknown> =>
    this.#client
      .request({ method, params }, ANY_RESULT, { signal, timeout })
      .catch((error) => this.#fail(error, signal));

  callTool(name: string, input: Fields, call?: CallOptions): Promise<ToolResult> {
    // With the input schema the client can mirror arguments into headers. The output is the server's to check.
    const inputSchema = { ...this.tools.find((tool) => tool.name === name)?.inputSchema, type: "object" } as const;
    return this.#during(call, (sending) =>
      this.#client.callTool({ name, arguments: input }, { ...sending, toolDefinition: { name, inputSchema } }),
    )
      .then((result) => exactResult(result, this.#integers.text))
      .then(toolResultOf);
  }

  health(signal?: AbortSignal): Promise<Health> {
    return healthyIfAnswered(this.request(this.#isModern ? "server/discover" : "ping", {}, signal));
  }

  async stop({ graceMs = DEFAULT_GRACE_MS }: StopOptions = {}): Promise<void> {
    if ("terminateSession" in this.#transport) {
      await within(this.#transport.terminateSession(), graceMs).catch(() => {});
    }
    await this.close();
  }

  async close(message = "The connection was closed."): Promise<void> {
    this.#markClosed(message);
    await Promise.allSettled([this.#client.close(), this.#transport.close()]);
  }

  async #during(
    options: CallOptions | undefined,
    send: (sending: RequestOptions) => Promise<unknown>,
  ): Promise<unknown> {
    const call = { ...options };
    this.#calls.add(call);
    try {
      return await send({ signal: call.signal, onprogress: call.onProgress, timeout });
    } catch (error) {
      return this.#fail(error, call.signal);
    } finally {
      this.#calls.delete(call);
    }
  }

  #fail(error: unknown, signal: AbortSignal | undefined): never {
    signal?.throwIfAborted();
    if (!this.#faults.isFatal(error)) throw this.#faults.ofRequest(error);
    const failure = this.#faults.lost(error);
    void this.close(failure.message);
    throw failure;
  }
}
