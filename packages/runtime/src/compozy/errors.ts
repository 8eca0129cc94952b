import { CAPABILITY_DENIED } from "@tenon/contract/compozy-wire";
import type { Fields } from "@tenon/contract/json";
import { INVALID_PARAMS, RpcError } from "../rpc/error.ts";

/** Compozy's errors have a fixed message, and say why in `data.error`. */
export function badParams(error: string, more?: Fields): RpcError {
  return new RpcError(INVALID_PARAMS, "Invalid params", { error, ...more });
}

export function capabilityDenied(method: string, granted: readonly string[]): RpcError {
  return new RpcError(CAPABILITY_DENIED, "Capability denied", { method, required: [method], granted });
}
