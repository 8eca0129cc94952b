import { type Fields, isFields } from "@tenon/contract/json";
import { fieldsIn } from "@tenon/contract/loose";
import { INTERNAL_ERROR, RpcError } from "@tenon/runtime/rpc/error";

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
