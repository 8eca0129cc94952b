import { CAPABILITY_DENIED } from "@tenon/contract/compozy-wire";
import { type Fields, isFields } from "@tenon/contract/json";
import { INVALID_PARAMS, isRpcError, METHOD_NOT_FOUND, RpcError } from "../rpc/error.ts";

/** Compozy's errors have a fixed message, and say why in `data.error`. */
export function badParams(error: string, more?: Fields): RpcError {
  return new RpcError(INVALID_PARAMS, "Invalid params", { error, ...more });
}

export function capabilityDenied(method: string, granted: readonly string[]): RpcError {
  return new RpcError(CAPABILITY_DENIED, "Capability denied", { method, required: [method], granted });
}

export function noSuchMethod(method: string): RpcError {
  return new RpcError(METHOD_NOT_FOUND, "Method not found", { method });
}

/** The wire's message is only a class, such as "Unavailable"; the cause is in its data. */
export function explained(method: string, error: unknown): unknown {
  if (!isRpcError(error)) return error;
  const cause = isFields(error.data) && typeof error.data.error === "string" ? `: ${error.data.error}` : "";
  return new RpcError(error.code, `${method} failed. ${error.message}${cause}`, error.data);
}
