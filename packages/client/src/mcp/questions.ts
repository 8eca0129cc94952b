import { pathToFileURL } from "node:url";
import { type Fields, isFields } from "@tenon/contract/json";
import { LONGEST_WAIT_MS } from "@tenon/contract/limits";
import { fieldsIn } from "@tenon/contract/loose";
import { anySignal } from "@tenon/runtime/rpc/cancellable";
import { INTERNAL_ERROR, RpcError } from "@tenon/runtime/rpc/error";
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
  const withdrawn = anySignal(signal, expiry.signal, call.signal);
  const waitMs = call.isTask ? LONGEST_WAIT_MS : ANSWER_TIMEOUT_MS;
  const result = await within(call.onElicit(params as Elicitation, withdrawn), waitMs, withdrawn);
  if (result !== TIMED_OUT) return result;
  expiry.abort();
  return { action: "cancel" };
}

/** Before 2026-07-28 a question does not say which call it belongs to: the newest is the likeliest. */
export function newestCall(calls: Iterable<CallOptions>): CallOptions | undefined {
  return [...calls].at(-1);
}

const MAX_ROUNDS = 32;

/** Repeats a 2026-07-28 request, with the answers that it asks for, until it is complete. */
export async function completeRounds(
  send: (answers: Fields) => Promise<unknown>,
  answer: (method: string, params: Fields) => unknown,
): Promise<unknown> {
  let result = await send({});
  for (let round = 1; isFields(result) && result.resultType === "input_required"; round++) {
    if (round > MAX_ROUNDS) throw new RpcError(INTERNAL_ERROR, `The server asked for input over ${MAX_ROUNDS} times.`);
    const responses: [string, unknown][] = [];
    for (const [key, request] of Object.entries(fieldsIn(result.inputRequests) ?? {})) {
      const { method, params } = fieldsIn(request) ?? {};
      responses.push([key, await answer(String(method), fieldsIn(params) ?? {})]);
    }
    result = await send({ inputResponses: Object.fromEntries(responses), requestState: result.requestState });
  }
  return result;
}
