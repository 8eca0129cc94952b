import { NOT_FOUND, UNAVAILABLE } from "@tenon/contract/compozy/wire";
import { messageOf } from "@tenon/contract/error";
import { fieldsIn, textIn } from "@tenon/contract/loose";
import { isRpcError, RpcError } from "@tenon/runtime/rpc/error";

const phrases = { 403: "Forbidden", 409: "Conflict", 413: "Payload too large" };

export function unavailable(error: string): RpcError {
  return new RpcError(UNAVAILABLE, "Unavailable", { error });
}

export function notFound(resource: string, id: unknown, error: string): RpcError {
  return new RpcError(NOT_FOUND, "Not found", { resource, id, error });
}

/** The resource methods fail with HTTP's codes. */
export function refusal(code: keyof typeof phrases, error: string): RpcError {
  return new RpcError(code, phrases[code], { error });
}

/** The cause in words, which Compozy's errors keep in their data. */
export function causeOf(error: unknown): string {
  return (isRpcError(error) && textIn(fieldsIn(error.data)?.error)) || messageOf(error);
}
