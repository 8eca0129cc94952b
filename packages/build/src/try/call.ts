import { connect } from "@tenon/client/connect";
import type { CallOptions, Connection } from "@tenon/client/connection";
import { type ToolResult, textOf } from "@tenon/contract/content";
import { isTenonError, messageOf, TenonError } from "@tenon/contract/error";
import type { Fields } from "@tenon/contract/json";
import type { LaunchContext, Package, Server } from "@tenon/contract/package";
import { toolId } from "@tenon/contract/tool-id";
import { closest } from "@tenon/formats/documents/closest";
import { launchOf } from "@tenon/formats/hosts/index";
import { redactor } from "@tenon/runtime/redact";
import { INVALID_PARAMS, isRpcError } from "@tenon/runtime/rpc/error";

export interface DirectCall extends Pick<CallOptions, "signal" | "onProgress" | "onElicit"> {
  /** The tool's name or its id. */
  tool: string;
  input: Fields;
  context: LaunchContext;
  /** Gets the server's log, a line at a time, with secrets taken out. */
  onLog(line: string): void;
}

/** Starts the server that has the tool, makes one call, and stops it. A tool that fails is thrown. */
export async function callOnce(
  pkg: Package,
  call: DirectCall,
): Promise<{ id: string; result: ToolResult; durationMs: number }> {
  const secrets = Object.entries(call.context.settings).filter(([name]) => pkg.settings[name]?.secret);
  const redact = redactor(secrets.map(([, value]) => value));
  const offered: string[] = [];
  for (const server of pkg.servers) {
    const connection = await open(pkg, server, call, redact);
    try {
      const tools = connection.tools.map(({ name, id = toolId(pkg.name, name) }) => ({ name, id }));
      const tool = tools.find(({ name, id }) => call.tool === name || call.tool === id);
      if (tool) return await callTool(connection, tool, call, redact);
      offered.push(...tools.map(({ name }) => name));
    } finally {
      await connection.stop();
    }
  }
  const near = closest(call.tool, offered);
  const choices = offered.length > 0 ? `Its tools are ${offered.join(", ")}.` : "Declare one under `tools`.";
  throw new TenonError("tool_not_found", `${pkg.name} has no tool "${call.tool}".`, {
    fix: near ? `Call ${near}.` : choices,
  });
}

async function open(
  pkg: Package,
  server: Server,
  call: DirectCall,
  redact: (text: string) => string,
): Promise<Connection> {
  const { name, version } = pkg;
  const { provides = [], permissions = [] } = pkg.compozy ?? {};
  const { context, signal, onLog } = call;
  const target =
    server.transport === "stdio"
      ? { launch: launchOf(pkg, server, context), protocol: server.protocol, name, version, provides }
      : server;
  // By whole lines, so that a secret which arrives in two pieces is still found.
  let partial = "";
  const onStderr = (chunk: string): void => {
    const text = partial + chunk;
    const end = text.lastIndexOf("\n");
    partial = text.slice(end + 1);
    if (end >= 0) onLog(redact(text.slice(0, end)));
  };
  const connection = await connect(target, {
    signal,
    redact,
    onStderr,
    workspace: context.workspace,
    grants: { permissions },
  });
  void connection.closed.then(() => partial && onLog(redact(partial)));
  return connection;
}

async function callTool(
  connection: Connection,
  { name, id }: { name: string; id: string },
  { input, context, signal, onProgress, onElicit }: DirectCall,
  redact: (text: string) => string,
): Promise<{ id: string; result: ToolResult; durationMs: number }> {
  const failed = (code: string, message: string) => new TenonError(code, redact(message), { details: { tool_id: id } });
  const workspace = context.workspace === undefined ? undefined : { id: context.workspace, root: context.workspace };
  const startedAt = performance.now();
  const result = await connection
    .callTool(name, input, { signal, onProgress, onElicit, workspace })
    .catch((error: unknown) => {
      if (signal?.aborted) throw failed("tool_canceled", `The call to ${name} was cancelled.`);
      if (isTenonError(error)) throw error;
      throw failed(
        isRpcError(error) && error.code === INVALID_PARAMS ? "tool_invalid_input" : "tool_backend_failed",
        messageOf(error),
      );
    });
  if (result.isError) throw failed("tool_backend_failed", textOf(result));
  return { id, result, durationMs: performance.now() - startedAt };
}
