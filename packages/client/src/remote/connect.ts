import { Client, SSEClientTransport, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { TenonError } from "@tenon/contract/error";
import type { Fields } from "@tenon/contract/json";
import type { RemoteServer } from "@tenon/contract/package";
import type { CallOptions, Connection, ConnectOptions, Session } from "../connection.ts";
import { TIMED_OUT, within } from "../deadline.ts";
import { CLIENT_INFO } from "../mcp/handshake.ts";
import { clientCapabilities, elicit, newestCall, rootsOf } from "../mcp/questions.ts";
import { healthyIfAnswered, toolResultOf } from "../mcp/results.ts";
import { ToolList } from "../mcp/tool-list.ts";
import { DEFAULT_GRACE_MS } from "../process.ts";
import { RemoteFaults } from "./faults.ts";
import { transportOptions } from "./http.ts";

/** The longest that a timer can wait: a call's deadline is its caller's signal. */
const NO_TIMEOUT = 2 ** 31 - 1;
/** Results pass through as the server sent them. */
const ANY_RESULT = { "~standard": { version: 1, vendor: "tenon", validate: (value: unknown) => ({ value }) } } as const;

/** Reaches a server over Streamable HTTP or legacy SSE, through the official client. */
export async function connectRemote(
  target: RemoteServer,
  options: ConnectOptions,
  timeoutMs: number,
): Promise<Connection> {
  const faults = new RemoteFaults(target, options.redact);
  const calls = new Set<CallOptions>();
  const client = clientFor(target, options.workspace, calls);
  const transport = transportFor(target, faults);

  let ending = `The connection to ${target.name} was closed.`;
  const { promise: closed, resolve: markClosed } = deferred<Awaited<Connection["closed"]>>();
  async function close(): Promise<void> {
    await Promise.allSettled([client.close(), transport.close()]);
    markClosed({ code: null, signal: null, message: ending });
  }
  function lose(error: unknown): TenonError {
    const failure = faults.lost(error);
    ending = failure.message;
    void close();
    return failure;
  }
  function rethrow(signal: AbortSignal | undefined): (error: unknown) => never {
    return (error) => {
      signal?.throwIfAborted();
      throw faults.isFatal(error) ? lose(error) : faults.ofRequest(error);
    };
  }

  const send: Session["request"] = (method, params, signal) =>
    client.request({ method, params }, ANY_RESULT, { signal, timeout: NO_TIMEOUT });
  const request: Session["request"] = (method, params, signal) => send(method, params, signal).catch(rethrow(signal));
  const list = new ToolList(request, options.onToolsChanged);
  client.setNotificationHandler("notifications/tools/list_changed", () => list.refresh());

  async function open(): Promise<Session["server"]> {
    await client.connect(transport, { timeout: NO_TIMEOUT });
    const capabilities = client.getServerCapabilities() ?? {};
    const server = { info: client.getServerVersion(), capabilities, instructions: client.getInstructions() };
    if (client.getProtocolEra() === "modern" && capabilities.tools?.listChanged) {
      client.listen({ toolsListChanged: true }).catch(() => {});
    }
    await list.start(server);
    return server;
  }

  const server = await within(open(), timeoutMs, options.signal).catch(async (error) => {
    await close();
    options.signal?.throwIfAborted();
    throw faults.ofStart(error);
  });
  if (server === TIMED_OUT) {
    await close();
    throw faults.ofTimeout(timeoutMs);
  }
  client.onerror = (error) => void (faults.endsSession(error) && lose(error));

  return {
    server,
    closed,
    request,
    watchSourceKinds: [],
    get tools() {
      return list.tools;
    },
    async callTool(name: string, input: Fields, options: CallOptions = {}) {
      const call = { ...options };
      // With the input schema the client can mirror arguments into headers. The output is the server's to check.
      const inputSchema = { ...list.tools.find((tool) => tool.name === name)?.inputSchema, type: "object" } as const;
      const { signal, onProgress: onprogress } = call;
      calls.add(call);
      return client
        .callTool(
          { name, arguments: input },
          { signal, onprogress, timeout: NO_TIMEOUT, toolDefinition: { name, inputSchema } },
        )
        .then(toolResultOf, rethrow(signal))
        .finally(() => calls.delete(call));
    },
    health: (signal) =>
      healthyIfAnswered(request(client.getProtocolEra() === "modern" ? "server/discover" : "ping", {}, signal)),
    async stop({ graceMs = DEFAULT_GRACE_MS } = {}) {
      client.onerror = undefined;
      if ("terminateSession" in transport) await within(transport.terminateSession(), graceMs).catch(() => {});
      await close();
    },
  };
}

function clientFor(target: RemoteServer, workspace: string | undefined, calls: Set<CallOptions>): Client {
  const mode = target.transport === "sse" ? "legacy" : "auto";
  const client = new Client(CLIENT_INFO, { capabilities: clientCapabilities(workspace), versionNegotiation: { mode } });
  client.setRequestHandler("elicitation/create", async ({ params }, context) => {
    const { action, content } = await elicit(newestCall(calls), params, context.mcpReq.signal);
    return { action, content: content as Record<string, string> | undefined };
  });
  if (workspace) client.setRequestHandler("roots/list", () => rootsOf(workspace));
  return client;
}

function transportFor(target: RemoteServer, faults: RemoteFaults): SSEClientTransport | StreamableHTTPClientTransport {
  const Transport = target.transport === "sse" ? SSEClientTransport : StreamableHTTPClientTransport;
  try {
    const url = new URL(target.url);
    return new Transport(url, transportOptions(target.headers));
  } catch (error) {
    throw error instanceof TenonError ? error : faults.ofStart(error);
  }
}

function deferred<T>(): { promise: Promise<T>; resolve(value: T): void } {
  let resolve: (value: T) => void = () => {};
  const promise = new Promise<T>((settle) => {
    resolve = settle;
  });
  return { promise, resolve };
}
