import type { RemoteServer } from "@tenon/contract/package";
import type { Connection, ConnectOptions } from "../connection.ts";
import { TIMED_OUT, within } from "../deadline.ts";
import { RemoteFaults } from "./faults.ts";
import { RemoteSession } from "./session.ts";

export async function connectRemote(
  target: RemoteServer,
  options: ConnectOptions,
  timeoutMs: number,
): Promise<Connection> {
  const faults = new RemoteFaults(target, options.redact);
  const session = new RemoteSession(target, options, faults);
  const opened = await within(session.open(), timeoutMs, options.signal).catch(async (error) => {
    await session.close();
    options.signal?.throwIfAborted();
    throw faults.ofStart(error);
  });
  if (opened !== TIMED_OUT) return session;
  await session.close();
  throw faults.ofTimeout(timeoutMs);
}
