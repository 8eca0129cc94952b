import type { WireError } from "./error.ts";

export type RequestId = string | number;

export function isRequestId(id: unknown): id is RequestId {
  return typeof id === "string" || Number.isInteger(id);
}

/** A result that is already JSON text on one line. It is sent as it is. */
export class RawJson {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

/** How a dialect withdraws a request: the notification, and the member of its params that holds the id. */
export interface Cancellation {
  method: string;
  idKey: string;
}

export const MCP_CANCELLATION: Cancellation = { method: "notifications/cancelled", idKey: "requestId" };
export const COMPOZY_CANCELLATION: Cancellation = { method: "$/cancelRequest", idKey: "id" };

export function encodeResult(id: RequestId, result: unknown): string {
  const text = result instanceof RawJson ? result.text : JSON.stringify(result === undefined ? {} : result);
  return `{"jsonrpc":"2.0","id":${typeof id === "number" ? id : JSON.stringify(id)},"result":${text}}`;
}

/** An id that could not be read is left out: no MCP revision allows null. */
export function encodeError(id: RequestId | undefined, error: WireError): string {
  return JSON.stringify({ jsonrpc: "2.0", id, error });
}

/** A request, or with no id a notification. */
export function encodeCall(id: RequestId | undefined, method: string, params: unknown): string {
  return JSON.stringify({ jsonrpc: "2.0", id, method, params });
}
