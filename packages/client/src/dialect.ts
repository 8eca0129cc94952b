import type { Fields } from "@tenon/contract/json";
import type { Incoming } from "@tenon/runtime/rpc/peer";
import type { Session } from "./connection.ts";

/** One protocol, spoken over a child's stdin and stdout. */
export interface Dialect extends Session {
  /** Shakes hands. An error's message completes the sentence "… failed to start: ". */
  open(): Promise<void>;
  onRequest(method: string, params: Fields, request: Incoming): unknown;
  onNotification?(method: string, params: Fields): void;
  /** Tells the program that it is about to be stopped. */
  farewell?(graceMs: number): Promise<unknown>;
}
