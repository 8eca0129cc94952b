import type { Writable } from "node:stream";
import type { Fields } from "@tenon/contract/json";
import { COMPOZY_MESSAGE_BYTES, MCP_MESSAGE_BYTES } from "@tenon/contract/limits";
import { withDeadline } from "./deadline.ts";
import { ExtensionService } from "./extension-service.ts";
import type { Program } from "./generation.ts";
import { guardStdin, guardStdout } from "./guards/stdout.ts";
import { surviveStrayErrors } from "./guards/stray-errors.ts";
import { McpServer } from "./mcp/server.ts";
import { Incoming } from "./rpc/incoming.ts";
import { COMPOZY_CANCELLATION } from "./rpc/message.ts";
import type { Peer } from "./rpc/peer.ts";
import { type StreamPeer, streamPeer } from "./rpc/stream-peer.ts";

type OnRequest = (method: string, params: Fields, request: Incoming) => unknown;

/** How long a client that has opened with `initialize` gets to ask for the tools before the author's code loads. */
const LOAD_DELAY_MS = 100;
/** How long calls in progress get once the input has ended. */
const GRACE_MS = 5000;
/** How long a host gets to read the last answers. */
const DRAIN_MS = 10_000;

/** Serves a program on stdin and stdout until the host goes away. The first request chooses the dialect. */
export function serveStdio(program: Program): void {
  const { environment } = program;
  const stdout = guardStdout(environment.log.raw);
  surviveStrayErrors(environment.log);

  /** Stands for the whole connection, for work that belongs to no call. */
  const lifetime = new Incoming("");
  let onRequest: OnRequest = (method, params, request) => {
    onRequest = isCompozy(method, params) ? compozyDialect(program, link) : mcpDialect(program, server, lifetime);
    return onRequest(method, params, request);
  };
  const link: StreamPeer = streamPeer(guardStdin(), stdout, {
    limit: MCP_MESSAGE_BYTES,
    onRequest: (method, params, request) => onRequest(method, params, request),
    onNotification: (method) => server.onNotification(method),
  });
  const server: McpServer = new McpServer(new ExtensionService(program), link.peer);

  process.on("exit", (code) => {
    link.peer.abandon(new Error(`The extension's process exited with code ${code} before it answered.`));
    link.flush();
  });
  link.ended.then(async (how) => {
    server.endStreams();
    if (how === "ended") await finishCalls(link.peer);
    else link.peer.close();
    lifetime.cancel();
    link.flush();
    exitWhenWritten(stdout);
  });
}

function isCompozy(method: string, params: Fields): boolean {
  if (method !== "initialize") return /^(health_check|provide_tools|shutdown)$/.test(method) || "handler" in params;
  return params.protocolVersion === undefined && ("protocol_version" in params || "session_nonce" in params);
}

function compozyDialect(program: Program, { peer, frames }: StreamPeer): OnRequest {
  peer.cancellation = COMPOZY_CANCELLATION;
  frames.limit = COMPOZY_MESSAGE_BYTES;
  type Part = { compozyDialect(link: { peer: Peer; program: Program }): OnRequest };
  return program.part<Part>("compozy").compozyDialect({ peer, program });
}

/** Loads the author's code just after the reply that a host waits for, so that the first call finds it ready. */
function mcpDialect(program: Program, server: McpServer, lifetime: Incoming): OnRequest {
  let isStarting = false;
  const start = async (): Promise<void> => {
    const { name, version } = program.prepared.greeting.serverInfo;
    program.environment.record(`info: ${name} ${version} is serving, as process ${process.pid}.`);
    await (await program.load()).start(server.channel(lifetime));
  };
  const startSoon = (): void => {
    // A load that fails has logged why, and fails each call.
    if (!isStarting) setImmediate(() => lifetime.ended || start().catch(() => {}));
    isStarting = true;
  };
  return (method, params, request) => {
    // A client may start a process only to probe it with server/discover, and that must have no effects.
    if (!isStarting && method !== "server/discover" && method !== "ping") {
      if (method === "initialize") setTimeout(startSoon, LOAD_DELAY_MS);
      else startSoon();
    }
    return server.onRequest(method, params, request);
  };
}

async function finishCalls(peer: Peer): Promise<void> {
  peer.endInput(new Error("The host has closed the connection."));
  try {
    await withDeadline(peer.idle(), GRACE_MS, () => new Error(`The host closed the connection ${GRACE_MS} ms ago.`));
  } catch (error) {
    peer.abandon(error as Error);
  }
}

/** The author's timers and sockets must not keep the process. */
function exitWhenWritten(stdout: Writable): void {
  const exit = (): void => void setImmediate(() => process.exit(0));
  setTimeout(exit, DRAIN_MS);
  stdout.write("", exit);
}
