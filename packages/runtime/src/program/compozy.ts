// A bundle of its own, so that only a generation for Compozy holds it, and only Compozy pays for loading it.
import { type ToolDescriptor, toolDescriptor } from "@tenon/contract/compozy/describe";
import { NOT_INITIALIZED, SHUTTING_DOWN } from "@tenon/contract/compozy/wire";
import { messageOf } from "@tenon/contract/error";
import type { Fields } from "@tenon/contract/json";
import { COMPOZY_MESSAGE_BYTES } from "@tenon/contract/limits";
import { accept, CompozyChannel, initializeResult, serveToolCall } from "../compozy/session.ts";
import { badParams, COMPOZY_CANCELLATION } from "../compozy/wire.ts";
import type { LoadedExtension } from "../extension/extension.ts";
import type { runTool } from "../extension/tools.ts";
import { sha256 } from "../node.ts";
import type { RunningProgram } from "../process/program.ts";
import { INTERNAL_ERROR, RpcError } from "../rpc/error.ts";
import type { Incoming, OnRequest } from "../rpc/peer.ts";
import type { FramedPeer } from "../rpc/stream-peer.ts";

interface Session {
  extension: LoadedExtension;
  granted: string[];
  tools: ToolDescriptor[];
}

/** Answers every request of a connection that speaks Compozy's protocol. `run` is lent, to be shipped once. */
export function serveCompozy({ peer, frames }: FramedPeer, program: RunningProgram, run: typeof runTool): OnRequest {
  peer.cancellation = COMPOZY_CANCELLATION;
  frames.limit = COMPOZY_MESSAGE_BYTES;
  let opening: Promise<Session> | undefined;
  let farewell: Fields | undefined;
  const lifetime = new AbortController();

  async function initialize(params: Fields): Promise<Fields> {
    if (opening) throw badParams("initialize may only be called once");
    const manifest = program.manifest();
    const accepted = accept(params, manifest);
    const tools = manifest.tools.map((tool) => toolDescriptor(manifest.name, tool, sha256));
    opening = Promise.resolve()
      .then(() => program.load())
      .then((extension) => ({ extension, granted: accepted.permissions, tools }), failInternally);
    const { extension, granted } = await opening;
    // After the reply, since the host refuses Host API calls until it has that.
    setImmediate(() => void extension.start(new CompozyChannel(peer, granted, {}, lifetime)));
    return initializeResult(manifest, accepted);
  }

  function serve({ extension, granted, tools }: Session, method: string, params: Fields, request: Incoming): unknown {
    if (method === "health_check") return { healthy: true, message: "", details: {} };
    if (method === "provide_tools" && tools.length > 0) return { tools };
    if (method === "shutdown") {
      lifetime.abort();
      return { acknowledged: true };
    }
    const channel = new CompozyChannel(peer, granted, params, request);
    if (method === "tools/call")
      return serveToolCall(tools, params, async (name) => run(extension, name, params.input, channel));
    return provide(extension, method, params, channel);
  }

  return (method, params, request) => {
    if (farewell && method !== "shutdown") throw new RpcError(SHUTTING_DOWN, "Shutdown in progress", farewell);
    if (method === "initialize") return initialize(params);
    if (!opening) throw new RpcError(NOT_INITIALIZED, "Not initialized", { allowed_methods: ["initialize"] });
    if (method === "shutdown") farewell = { deadline_ms: params.deadline_ms };
    return opening.then((session) => serve(session, method, params, request));
  };
}

async function provide(
  extension: LoadedExtension,
  method: string,
  params: Fields,
  channel: CompozyChannel,
): Promise<Fields> {
  const work = extension.parts.surfaceWork(extension.definition, method, params);
  try {
    extension.environment.requireSettings();
    return await work(extension.context(channel));
  } catch (thrown) {
    return failInternally(extension.failure(method, thrown, channel));
  }
}

function failInternally(redacted: unknown): never {
  throw new RpcError(INTERNAL_ERROR, "Internal error", { error: messageOf(redacted) });
}
