import { messageOf } from "@tenon/contract/error";
import { type Fields, isFields, roundedInteger } from "@tenon/contract/json";
import { INTERNAL_ERROR, invalidParams, RpcError, toWireError, type WireError } from "./error.ts";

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

/** An id that could not be read is left out: no MCP revision allows null. */
export function encodeError(id: RequestId | undefined, error: WireError): string {
  return JSON.stringify({ jsonrpc: "2.0", id, error });
}

/** A request, or with no id a notification. */
export function encodeCall(id: RequestId | undefined, method: string, params: unknown): string {
  return JSON.stringify({ jsonrpc: "2.0", id, method, params });
}

/** Never throws: a request is always answered. */
export function encodeResultOrError(id: RequestId, result: unknown): string {
  try {
    const text = result instanceof RawJson ? result.text : JSON.stringify(result === undefined ? {} : result);
    // A number in a template would stay in V8's cache of number strings, and make the heap grow under load.
    return `{"jsonrpc":"2.0","id":${JSON.stringify(id)},"result":${text}}`;
  } catch (error) {
    return encodeError(id, { code: INTERNAL_ERROR, message: `The result has no JSON form: ${messageOf(error)}` });
  }
}

export function encodeThrown(id: RequestId, error: unknown): string {
  const { code, message, data } = toWireError(error);
  try {
    return encodeError(id, { code, message, data });
  } catch {
    return encodeError(id, { code, message });
  }
}

export function envelopeFault(message: unknown): string {
  if (!isFields(message)) return "a message must be a JSON object";
  if (message.jsonrpc !== "2.0") return '"jsonrpc" must be "2.0"';
  if (typeof message.method !== "string") return '"method" must be a string';
  return isRequestId(message.id) ? '"params" must be an object' : '"id" must be a string or an integer';
}

/** Throws if the arguments of a call are no longer those that were sent as `text`. */
export function requireExact({ arguments: given, input, inputResponses }: Fields, text: string): void {
  const rounded = roundedInteger(text, { arguments: given, input, inputResponses });
  if (rounded) throw invalidParams(`${rounded} Send it as a string.`);
}

/** The same for the data in an answer. A tool has run by then, so what it said in words is kept. */
export function exactResult(result: unknown, text: string): unknown {
  const { structuredContent, content, result: inner } = isFields(result) ? result : ({} as Fields);
  const rounded = roundedInteger(text, { structuredContent, content, result: inner });
  if (!rounded) return result;
  const message = `The request was carried out, but in its result ${rounded}`;
  if (!Array.isArray(content)) return Promise.reject(new RpcError(INTERNAL_ERROR, message));
  return { content: [{ type: "text", text: message }, ...content.filter((it) => it?.type === "text")], isError: true };
}
