import { pathToFileURL } from "node:url";
import type { Fields } from "@tenon/contract/json";
import type { CallOptions, Elicitation, ElicitResult } from "../connection.ts";
import { TIMED_OUT, within } from "../deadline.ts";

const ANSWER_TIMEOUT_MS = 5 * 60_000;

/** What this client can be asked. */
export function clientCapabilities(workspace: string | undefined): Fields {
  return { elicitation: { form: {} }, ...(workspace ? { roots: {} } : {}) };
}

export function rootsOf(workspace: string | undefined): { roots: { uri: string }[] } {
  return { roots: workspace ? [{ uri: pathToFileURL(workspace).href }] : [] };
}

/** Puts a question to whoever made the call. With nobody to ask, or no answer in five minutes, it is dismissed. */
export async function elicit(
  call: CallOptions | undefined,
  params: unknown,
  signal: AbortSignal,
): Promise<ElicitResult> {
  if (!call?.onElicit) return { action: "cancel" };
  const expiry = new AbortController();
  const withdrawn = AbortSignal.any([signal, expiry.signal, ...(call.signal ? [call.signal] : [])]);
  const result = await within(call.onElicit(params as Elicitation, withdrawn), ANSWER_TIMEOUT_MS, withdrawn);
  if (result !== TIMED_OUT) return result;
  expiry.abort();
  return { action: "cancel" };
}

/** Before 2026-07-28 a question does not say which call it belongs to: the newest is the likeliest. */
export function newestCall(calls: Iterable<CallOptions>): CallOptions | undefined {
  return [...calls].at(-1);
}
