import type { CallOptions, Connection } from "@tenon/client/connection";
import { type Surroundings, startServer } from "@tenon/client/start";
import { type ToolResult, textOf } from "@tenon/contract/content";
import { isTenonError, messageOf, TenonError } from "@tenon/contract/error";
import type { Fields } from "@tenon/contract/json";
import type { Package, Server } from "@tenon/contract/package";
import { toolId } from "@tenon/contract/tool-id";
import { closest } from "@tenon/formats/documents/closest";
import { inability } from "@tenon/runtime/context/channel";
import { redactor } from "@tenon/runtime/redact";
import { abortSignalOf } from "@tenon/runtime/rpc/cancellable";
import { INVALID_PARAMS, isRpcError } from "@tenon/runtime/rpc/error";

export interface DirectCall extends Pick<CallOptions, "signal" | "onProgress" | "onElicit"> {
  /** The tool's name or its id. */
  tool: string;
  input: Fields;
  surroundings: Surroundings;
  /** Gets the server's log, a line at a time, with secrets taken out. */
  onLog(line: string): void;
}

/** Starts the server that has the tool, makes one call, and stops it. A tool that fails is thrown. */
export async function callOnce(
  pkg: Package,
  call: DirectCall,
): Promise<{ id: string; result: ToolResult; durationMs: number }> {
  const secrets: string[] = [];
  const surroundings = { ...call.surroundings, onSecrets: (more: string[]) => secrets.push(...more) };
  const redact = (text: string): string => redactor(secrets)(text);
  const offered: string[] = [];
  for (const server of pkg.servers) {
    const connection = await open(pkg, server, { ...call, surroundings }, redact);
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
  const { surroundings, onLog } = call;
  const signal = abortSignalOf(call.signal);
  // By whole lines, so that a secret which arrives in two pieces is still found.
  let partial = "";
  const onStderr = (chunk: string): void => {
    const text = partial + chunk;
    const end = text.lastIndexOf("\n");
    partial = text.slice(end + 1);
    if (end >= 0) onLog(redact(text.slice(0, end)));
  };
  const connection = await startServer(pkg, server, surroundings, { signal, onStderr }).catch((error: unknown) => {
    throw signal?.aborted ? new TenonError("tool_canceled", `The call to ${call.tool} was cancelled.`) : error;
  });
  void connection.closed.then(() => partial && onLog(redact(partial)));
  return connection;
}

async function callTool(
  connection: Connection,
  { name, id }: { name: string; id: string },
  { input, surroundings: { workspace: root }, signal, onProgress, onElicit }: DirectCall,
  redact: (text: string) => string,
): Promise<{ id: string; result: ToolResult; durationMs: number }> {
  const failed = (code: string, message: string): TenonError => {
    const fix = message.includes(inability("elicitation/create")) ? "Give the answer with --answer." : undefined;
    return new TenonError(code, redact(message), { fix, details: { tool_id: id } });
  };
  const workspace = root === undefined ? undefined : { id: root, root };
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
