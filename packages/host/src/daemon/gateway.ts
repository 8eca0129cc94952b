import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import type { ElicitResult } from "@tenon/client/connection";
import type { ToolResult } from "@tenon/contract/content";
import { type Fields, isFields } from "@tenon/contract/json";
import { MCP_MESSAGE_BYTES } from "@tenon/contract/limits";
import { methodNotFound, RpcError } from "@tenon/runtime/rpc/error";
import type { Incoming } from "@tenon/runtime/rpc/peer";
import { streamPeer } from "@tenon/runtime/rpc/stream-peer";
import { skillsOf } from "../catalog/skills.ts";
import type { Caller, Scope } from "../catalog/tools.ts";
import { workspaceAt } from "../core/workspace.ts";
import type { Host } from "../host.ts";
import { asToolError, GATEWAY_ROUTE, type Offering, STOPPING } from "./gateway-protocol.ts";

/** The daemon's end of a `tenon mcp`. */
export function acceptGateway(
  host: Host,
  request: IncomingMessage,
  socket: Duplex,
  head: Buffer,
  stopping: AbortSignal,
): void {
  const scope = stopping.aborted ? undefined : scopeOf(request);
  if (!scope) {
    socket.destroy();
    return;
  }
  const { core } = host;
  socket.write("HTTP/1.1 101 Switching Protocols\r\nConnection: upgrade\r\nUpgrade: tenon\r\n\r\n");
  socket.unshift(head);
  const { peer, ended } = streamPeer(socket, socket, {
    limit: MCP_MESSAGE_BYTES,
    onRequest(method, params, incoming) {
      refuseIfStopping();
      if (method === "call") return call(params, incoming);
      if (method === "list") return list(params.wait === true);
      if (method === "skill") return { text: skillsOf(host, scope).find(({ name }) => name === params.name)?.text };
      throw methodNotFound(method);
    },
  });

  /** Its extensions are going, so it would answer that there are no tools. */
  function refuseIfStopping(): void {
    if (stopping.aborted) throw new RpcError(STOPPING, "The daemon is stopping");
  }

  async function list(wait: boolean): Promise<Offering> {
    const instances = host.enter(scope?.workspace);
    if (wait) await core.started(instances, core.config.timings.startupWaitMs);
    refuseIfStopping();
    return {
      tools: core.tools.list({ ...scope }),
      skills: skillsOf(host, { ...scope }).map(({ text: _, ...skill }) => skill),
      generations: instances.flatMap(({ deployment }) => deployment?.release.hash ?? []),
    };
  }

  function call({ id, input, asks }: Fields, incoming: Incoming): Promise<ToolResult> {
    const caller: Caller = { ...scope, signal: incoming.signal, client: "mcp" };
    caller.onProgress = (step) => peer.notify("progress", { call: incoming.id, step });
    if (asks) {
      caller.onElicit = (params, signal) =>
        peer.request("elicit", { call: incoming.id, params }, { signal }) as Promise<ElicitResult>;
    }
    return core.tools.call(String(id), isFields(input) ? input : {}, caller).catch(asToolError);
  }

  const stopListening = core.on("changed", ({ source }) => {
    if (!stopping.aborted && (source.workspace ?? scope.workspace) === scope.workspace) peer.notify("changed");
  });
  void ended.then(() => {
    stopListening();
    peer.close();
    socket.destroy();
  });
  host.enter(scope.workspace);
}

function scopeOf(request: IncomingMessage): Scope | undefined {
  try {
    const { pathname, searchParams } = new URL(request.url ?? "", "http://daemon");
    const dir = searchParams.get("workspace");
    if (pathname !== GATEWAY_ROUTE) return undefined;
    return { workspace: dir ? workspaceAt(dir) : undefined, agent: searchParams.get("agent") ?? undefined };
  } catch {
    return undefined;
  }
}
