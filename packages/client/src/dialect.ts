import { UNAVAILABLE } from "@tenon/contract/compozy/wire";
import type { Fields } from "@tenon/contract/json";
import { RpcError } from "@tenon/runtime/rpc/error";
import type { Incoming } from "@tenon/runtime/rpc/peer";
import type { ConnectOptions, Session } from "./connection.ts";

/** One protocol, spoken over a child's stdin and stdout. */
export interface Dialect extends Session {
  /** Shakes hands. An error's message completes the sentence "… failed to start: ". */
  open(): Promise<void>;
  onRequest(method: string, params: Fields, request: Incoming): unknown;
  onNotification?(method: string, params: Fields): void;
  /** Tells the program that it is about to be stopped. */
  farewell?(graceMs: number): Promise<unknown>;
}

export function callHostApi(options: ConnectOptions, method: string, params: Fields, request: Incoming): unknown {
  if (options.onRequest) return options.onRequest(method, params, request.signal);
  const error = `${method} needs a host, and this program was started without one. Link it with "tenon dev".`;
  throw new RpcError(UNAVAILABLE, error, { error });
}
