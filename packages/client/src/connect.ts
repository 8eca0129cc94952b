import type { Connection, ConnectOptions, ConnectTarget } from "./connection.ts";
import { connectStdio } from "./stdio.ts";

const START_TIMEOUT_MS = 15_000;

/**
 * Starts a server or reaches a remote one, and resolves once it has proved itself: it has listed its tools and, if it
 * is a tenon program, loaded the author's code. A failure is a TenonError, and leaves nothing running.
 */
export async function connect(target: ConnectTarget, options: ConnectOptions = {}): Promise<Connection> {
  options.signal?.throwIfAborted();
  const timeoutMs = options.timeoutMs ?? START_TIMEOUT_MS;
  if ("launch" in target) return connectStdio(target, options, timeoutMs);
  const { RemoteSession } = await import("./remote/session.ts");
  return new RemoteSession(target, options, timeoutMs).open();
}
