import { isDeepStrictEqual } from "node:util";
import type { Fields } from "@tenon/contract/json";
import type { HookStep } from "@tenon/contract/status";
import type { Decision } from "../hooks/chain.ts";

/** What each hook of one chain did to a call. `given` is the input as the first of them saw it. */
export function hookStepsOf({ happening: { point }, runs, answers, ending }: Decision, given?: Fields): HookStep[] {
  let input = given;
  return runs.map(({ hook, error }, at): HookStep => {
    // Every hook has an answer there, but for the one that ended the chain.
    const answer = answers[at];
    if (!answer)
      return { hook, point, did: ending?.answer.standIn ? "answered" : "refused", reason: ending?.answer.deny };
    if (error !== undefined) return { hook, point, did: "failed", reason: error };
    const before = input;
    input = answer.changes?.input ?? answer.input ?? input;
    if (!isDeepStrictEqual(before, input)) return { hook, point, did: "changed_input" };
    return { hook, point, did: answer.context || answer.changes?.result ? "changed_result" : "nothing" };
  });
}
