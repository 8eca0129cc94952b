import { messageOf } from "@tenon/contract/error";
import { isFields } from "@tenon/contract/json";

export const PARSE_ERROR = -32700;
export const INVALID_REQUEST = -32600;
export const METHOD_NOT_FOUND = -32601;
export const INVALID_PARAMS = -32602;
export const INTERNAL_ERROR = -32603;

/** The `error` member of a response. */
export interface WireError {
  code: number;
  message: string;
  data?: unknown;
}

/** A JSON-RPC error: thrown by a handler to send one, and by `request` when the other side sent one. */
export class RpcError extends Error {
  override readonly name = "RpcError";
  readonly code: number;
  readonly data: unknown;

  constructor(code: number, message: string, data?: unknown) {
    super(message);
    this.code = code;
    this.data = data;
  }
}

/** Matches by name, since each bundle has its own copy of the class. */
export function isRpcError(error: unknown): error is RpcError {
  return error instanceof Error && error.name === "RpcError";
}

export function methodNotFound(method: string): RpcError {
  return new RpcError(METHOD_NOT_FOUND, `Method not found: ${method}`, { method });
}

export function invalidParams(message: string, data?: unknown): RpcError {
  return new RpcError(INVALID_PARAMS, message, data);
}

export function toWireError(error: unknown): WireError {
  if (isRpcError(error)) return { code: error.code, message: error.message, data: error.data };
  return { code: INTERNAL_ERROR, message: messageOf(error) };
}

export function fromWireError(error: unknown): RpcError {
  const { code, message, data } = isFields(error) ? error : { message: String(error) };
  return new RpcError(
    typeof code === "number" ? code : INTERNAL_ERROR,
    typeof message === "string" ? message : "The other side sent an error with no message.",
    data,
  );
}
