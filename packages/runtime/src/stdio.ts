import type { Fields } from "@tenon/contract/json";
import { COMPOZY_MESSAGE_BYTES, MCP_MESSAGE_BYTES } from "@tenon/contract/limits";
import { withDeadline } from "./deadline.ts";
import { ExtensionService } from "./extension-service.ts";
import type { Program } from "./generation.ts";
import { surviveStrayErrors } from "./guards/stray-errors.ts";
import { McpServer } from "./mcp/server.ts";
import { type FramedPeer, framedPeer } from "./rpc/framed-peer.ts";
import { Incoming } from "./rpc/incoming.ts";
import { COMPOZY_CANCELLATION } from "./rpc/message.ts";
import type { Peer } from "./rpc/peer.ts";
import { StdioPipes } from "./stdio-pipes.ts";

type OnRequest = (method: string, params: Fields, request: Incoming) => unknown;

/** MCP's requests that start nothing. A client may run a process only to probe it with these. */
const OPENING = new Set(["initialize", "server/discover", "ping"]);
/** How long calls in progress get once the input has ended. */
const GRACE_MS = 5000;

/** Serves a program on stdin and stdout until the host goes away. The first request chooses the dialect. */
export function serveStdio(program: Program): void {
  const { environment } = program;
  const pipes = new StdioPipes(environment.log.raw);
  surviveStrayErrors(environment.log);
  const { name, version } = program.prepared.greeting.serverInfo;
  environment.record(`info: ${name} ${version} is serving, as process ${process.pid}.`);

  /** Stands for the whole connection, for work that belongs to no call. */
  const lifetime = new Incoming("");
  let isOpening = true;
  const serveMcp: OnRequest = (method, params, request) => {
    if (isOpening && !OPENING.has(method)) {
      isOpening = false;
      // The author's code loads just after the reply that the host waits for, so that the first call finds it ready.
      setImmediate(() => start(program, server, lifetime));
    }
    return server.onRequest(method, params, request);
  };
  let onRequest: OnRequest = (method, params, request) => {
    isOpening = !isCompozy(method, params);
    onRequest = isOpening ? serveMcp : compozyDialect(program, link);
    return onRequest(method, params, request);
  };
  const link: FramedPeer = framedPeer(pipes.write, {
    limit: MCP_MESSAGE_BYTES,
    onRequest: (method, params, request) => onRequest(method, params, request),
    onNotification: (method) => server.onNotification(method),
  });
  const server: McpServer = new McpServer(new ExtensionService(program), link.peer);

  process.on("exit", (code) => {
    link.peer.abandon(new Error(`The extension's process exited with code ${code} before it answered.`));
    link.flush();
  });
  pipes
    .read(link, () => isOpening)
    .then(async (how) => {
      server.endStreams();
      if (how === "ended") await finishCalls(link.peer);
      else link.peer.close();
      lifetime.cancel();
      link.flush();
      pipes.exitWhenWritten();
    });
}

function isCompozy(method: string, params: Fields): boolean {
  if (method !== "initialize") return /^(health_check|provide_tools|shutdown)$/.test(method) || "handler" in params;
  return params.protocolVersion === undefined && ("protocol_version" in params || "session_nonce" in params);
}

function compozyDialect(program: Program, { peer, frames }: FramedPeer): OnRequest {
  peer.cancellation = COMPOZY_CANCELLATION;
  frames.limit = COMPOZY_MESSAGE_BYTES;
  type Part = { compozyDialect(link: { peer: Peer; program: Program }): OnRequest };
  return program.part<Part>("compozy").compozyDialect({ peer, program });
}

async function start(program: Program, server: McpServer, lifetime: Incoming): Promise<void> {
  try {
    if (!lifetime.ended) await (await program.load()).start(server.channel(lifetime));
  } catch {
    // The load has logged why it failed, and each call will say so too.
  }
}

async function finishCalls(peer: Peer): Promise<void> {
  peer.endInput(new Error("The host has closed the connection."));
  try {
    await withDeadline(peer.idle(), GRACE_MS, () => new Error(`The host closed the connection ${GRACE_MS} ms ago.`));
  } catch (error) {
    peer.abandon(error as Error);
  }
}
