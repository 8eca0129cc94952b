import { fieldsIn, textIn } from "@tenon/contract/loose";
import type { Health } from "./connection.ts";

/** Reads the result of `health_check`. */
export function healthOf(result: unknown): Health {
  const { healthy, message } = fieldsIn(result) ?? {};
  return { healthy: healthy === true, message: textIn(message) };
}
