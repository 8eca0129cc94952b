import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import type { ElicitResult } from "@tenon/client/connection";
import type { Fields } from "@tenon/contract/json";
import { MCP_MESSAGE_BYTES } from "@tenon/contract/limits";
import { fieldsIn, textsIn } from "@tenon/contract/loose";
import type { Variables } from "@tenon/contract/variables";
import { instructionsOf } from "@tenon/formats/components/served";
import { methodNotFound, RpcError } from "@tenon/runtime/rpc/error";
import type { Incoming } from "@tenon/runtime/rpc/peer";
import { streamPeer } from "@tenon/runtime/rpc/stream-peer";
import type { CallingClient } from "../catalog/dispatch.ts";
import { Notices } from "../catalog/notices.ts";
import { ClientView } from "../catalog/offers.ts";
import { connectedAgent } from "../connections/record.ts";
import type { ConnectedAgent, Scope } from "../core/source.ts";
import { workspaceAt } from "../core/workspace.ts";
import type { Host } from "../host.ts";
import { variablesIn, variablesOfHeader } from "../routes/request.ts";
import { VARIABLES_HEADER } from "../routes/table.ts";
import { asToolError, GATEWAY_ROUTE, type GatewayMethods, STOPPING } from "./gateway-protocol.ts";
import type { GatewayTasks } from "./tasks.ts";

type Handlers = {
  [Name in keyof GatewayMethods]: (
    params: Parameters<GatewayMethods[Name]>[0],
    caller: CallingClient,
  ) => Promise<ReturnType<GatewayMethods[Name]>>;
};

/** The daemon's end of a `tenon mcp`. */
export function acceptGateway(
  host: Host,
  tasks: GatewayTasks,
  request: IncomingMessage,
  socket: Duplex,
  head: Buffer,
  stopping: AbortSignal,
): void {
  const client = stopping.aborted ? undefined : clientOf(request);
  if (!client) {
    socket.destroy();
    return;
  }
  const { core, tools } = host;
  const { workspace, agent } = client;
  let { variables } = client;
  const lookAtAgent = (): ConnectedAgent | undefined =>
    client.host === undefined ? undefined : connectedAgent(core, client.host, workspace);
  let connected = lookAtAgent();
  const scope = (): Scope => ({ agent, connected, ...core.scopeOf(workspace, variables) });
  const offers = new ClientView(core, tools, scope);
  const notices = new Notices(offers, (change) => peer.notify("notice", { change }));

  const handlers: Handlers = {
    async list(params) {
      if (params.variables) variables = variablesIn(params.variables);
      connected = lookAtAgent();
      const instances = host.enter(scope());
      if (params.wait === true) await core.started(instances, core.config.plugins.startupWaitMs);
      const listed = await offers.tools();
      refuseIfStopping();
      notices.look();
      return {
        tools: listed,
        skills: tools.skills(scope()).map(({ text: _, ...skill }) => skill),
        generations: instances.flatMap(({ deployment }) => deployment?.release.hash ?? []),
        wanted: instances.flatMap(({ extension }) => extension.wanted()),
      };
    },
    call: ({ id, input }, caller) => offers.call(String(id), fieldsIn(input) ?? {}, caller).catch(asToolError),
    startTask: ({ id, input, answers }) =>
      tasks.start(id, scope(), answers, (caller) => offers.call(id, input, caller)).catch(asToolError),
    task: ({ method, params }) => tasks.serve(method, params, scope()),
    skill: async ({ name }, caller) => ({ text: tools.skills(caller).find((skill) => skill.name === name)?.text }),
    async instructions() {
      const instances = host.enter(scope());
      // An extension is live only once it has started, and most have nothing to say here.
      const speaking = instances.filter(({ extension: { pkg } }) => !pkg || instructionsOf(pkg).length > 0);
      await core.started(speaking, core.config.plugins.startupWaitMs);
      return { text: offers.instructions() };
    },
    async offers({ catalogue }) {
      host.enter(scope());
      const items = await offers.list(catalogue);
      notices.look();
      return { items };
    },
    prompt: ({ name, args }, caller) => offers.prompt(name, args, caller),
    read: async ({ uri }, caller) => ({ contents: await offers.read(uri, caller) }),
    complete: async (params, caller) => ({ values: await offers.complete(params, caller) }),
    async subscribe({ uris }) {
      await notices.subscribe(textsIn(uris));
      notices.look();
      return {};
    },
  };

  socket.write("HTTP/1.1 101 Switching Protocols\r\nConnection: upgrade\r\nUpgrade: tenon\r\n\r\n");
  socket.unshift(head);
  const { peer, ended } = streamPeer(socket, socket, {
    limit: MCP_MESSAGE_BYTES,
    onRequest(method, params, incoming) {
      refuseIfStopping();
      if (!Object.hasOwn(handlers, method)) throw methodNotFound(method);
      return handlers[method as keyof Handlers](params as never, callerOf(params, incoming));
    },
  });

  /** Its extensions are going, so it would answer that there are no tools. */
  function refuseIfStopping(): void {
    if (stopping.aborted) throw new RpcError(STOPPING, "The daemon is stopping");
  }

  function callerOf({ asks }: Fields, request: Incoming): CallingClient {
    const call = request.id;
    const caller: CallingClient = {
      signal: request,
      client: "mcp",
      onProgress: (step) => peer.notify("progress", { call, step }),
      // Last, because V8 is slow to add keys after a spread.
      ...scope(),
    };
    if (asks)
      caller.onElicit = (params, signal) =>
        peer.request("elicit", { call, params }, { signal }) as Promise<ElicitResult>;
    return caller;
  }

  const letGo = core.registry.hold(scope);
  const stopListening = core.on("changed", ({ source }) => {
    if (!stopping.aborted && (source.workspace ?? workspace) === workspace) peer.notify("changed");
  });
  void ended.then(() => {
    for (const stop of [stopListening, letGo]) stop();
    notices.close();
    peer.close();
    socket.destroy();
  });
  host.enter(scope());
}

function clientOf({
  url = "",
  headers,
}: IncomingMessage): (Omit<Scope, "variables"> & { variables?: Variables; host?: string }) | undefined {
  try {
    const { pathname, searchParams } = new URL(url, "http://daemon");
    const dir = searchParams.get("workspace");
    if (pathname !== GATEWAY_ROUTE) return undefined;
    const variables = variablesOfHeader(headers[VARIABLES_HEADER]?.toString());
    const [agent, host] = ["agent", "host"].map((name) => searchParams.get(name) ?? undefined);
    return { workspace: dir ? workspaceAt(dir) : undefined, agent, host, variables };
  } catch {
    return undefined;
  }
}
