import { UNAVAILABLE } from "@tenon/contract/compozy/wire";
import { isTenonError, messageOf, type TenonError } from "@tenon/contract/error";
import { COMPOZY_MESSAGE_BYTES, MCP_MESSAGE_BYTES } from "@tenon/contract/limits";
import { COMPOZY_CANCELLATION } from "@tenon/runtime/compozy/wire";
import { RpcError } from "@tenon/runtime/rpc/error";
import { MCP_CANCELLATION } from "@tenon/runtime/rpc/message";
import { streamPeer } from "@tenon/runtime/rpc/stream-peer";
import { CompozySession } from "./compozy/session.ts";
import type { Connection, ConnectOptions, StdioTarget } from "./connection.ts";
import { TIMED_OUT, within } from "./deadline.ts";
import type { Dialect } from "./dialect.ts";
import { McpSession } from "./mcp/session.ts";
import { DEFAULT_GRACE_MS, type Exit, type StopOptions, spawnChild } from "./process.ts";
import { processError } from "./process-error.ts";

/** A program that refused the handshake gets this long to finish saying why. */
const LAST_WORDS_MS = 100;
const STRAY_OUTPUT_KEPT = 4096;

const fixes = {
  start_failed: "Correct what its output shows. To try it alone, run the command in its folder.",
  start_timeout:
    "It must read JSON-RPC from stdin and flush each answer to stdout. Check that nothing blocks it at start-up.",
  connection_closed: "Its last output may show why.",
};

export async function connectStdio(
  target: StdioTarget,
  options: ConnectOptions,
  timeoutMs: number,
): Promise<Connection> {
  const child = spawnChild(target.launch, options);
  const isCompozy = target.protocol === "compozy";
  let strayOutput = "";
  const { peer, flush, ended } = streamPeer(child.stdout, child.stdin, {
    limit: isCompozy ? COMPOZY_MESSAGE_BYTES : MCP_MESSAGE_BYTES,
    cancellation: isCompozy ? COMPOZY_CANCELLATION : MCP_CANCELLATION,
    onRequest: (method, params, request) => session.onRequest(method, params, request),
    onNotification: (method, params) => session.onNotification?.(method, params),
    onMalformed(error, text) {
      const line = `${text || error.message}\n`;
      if (strayOutput.length < STRAY_OUTPUT_KEPT) strayOutput += line;
      options.onStderr?.(line);
    },
  });
  const session: Dialect = new (isCompozy ? CompozySession : McpSession)(peer, target, {
    ...options,
    onRequest: options.onRequest ?? withoutHost,
  });

  function failure(code: keyof typeof fixes, exit: Exit, overran?: string): TenonError {
    const fault = { ...exit, overran, stderr: strayOutput + child.stderr() };
    return processError(code, target.launch, fault, { subject: target.name, fix: fixes[code], redact: options.redact });
  }

  const closed = child.closed.then((exit) => {
    const error = failure("connection_closed", exit);
    peer.close(error);
    return { ...exit, message: error.message };
  });
  // A program that has closed its output can answer nothing more.
  void ended.then(() => child.stop());

  async function stop({ graceMs = DEFAULT_GRACE_MS }: StopOptions = {}): Promise<void> {
    if (session.farewell) await within(session.farewell(graceMs), graceMs).catch(() => {});
    flush();
    await child.stop({ graceMs });
    await closed;
  }

  const opened = await within(session.open(), timeoutMs, options.signal).catch(async (error) => {
    if (options.signal?.aborted) {
      await child.kill();
      throw error;
    }
    const exit = await child.stop({ graceMs: LAST_WORDS_MS });
    throw failure("start_failed", exit, isTenonError(error) ? undefined : `failed to start: ${messageOf(error)}`);
  });
  if (opened === TIMED_OUT) {
    throw failure("start_timeout", await child.kill(), `did not answer within ${timeoutMs / 1000} s`);
  }
  return Object.assign(session, { pid: child.pid, closed, stop });
}

function withoutHost(method: string): never {
  const error = `${method} needs a host, and this program was started without one. Link it with "tenon dev".`;
  throw new RpcError(UNAVAILABLE, error, { error });
}
