import { type Fields, isFields } from "@tenon/contract/json";
import type { LiveHook } from "./plugin-hooks.ts";
import { permittedRequest, withContext } from "./prompt.ts";
import type { HookRun, HookToolResult, Interception, Stage, Turn } from "./stages.ts";

const INTERCEPT_TIMEOUT_MS = 5000;
/** An approval may be waiting for a person. */
const APPROVAL_TIMEOUT_MS = 60_000;

/** For each stage: the member of an answer that replaces the params, and what a replacement must still have. */
const REPLACEMENTS: Record<Exclude<Stage, "approve_tool">, [key: string, isWhole: (params: Fields) => boolean]> = {
  before_llm: ["request", ({ messages }) => Array.isArray(messages)],
  after_llm: ["response", ({ response }) => isFields(response)],
  before_tool: ["call", (call) => typeof call.tool === "string" && isFields(call.arguments ?? {})],
  after_tool: ["result", ({ result }) => isFields(result)],
};

type Ending = Pick<Interception<Fields>, "action" | "reason" | "result">;

/** Runs a stage's hooks in turn, each on what the one before left. A hook that fails is skipped, or denies an approval. */
export async function runChain(
  hooks: LiveHook[],
  stage: Stage,
  given: Fields,
  turn: Turn,
): Promise<Interception<Fields>> {
  const meta = { AgentID: turn.agent ?? "", SessionKey: turn.sessionId ?? "", TurnID: turn.turnId ?? "" };
  const timeoutMs = stage === "approve_tool" ? APPROVAL_TIMEOUT_MS : INTERCEPT_TIMEOUT_MS;
  const runs: HookRun[] = [];
  const recalled: { hook: string; text: string }[] = [];
  let params = given;
  for (const live of hooks) {
    const ask = (signal: AbortSignal) => live.hook.intercept(stage, { meta, ...params }, signal);
    const { result: reply, error } = await live.attempt(ask, timeoutMs, turn.signal);
    runs.push({ hook: live.label, error });
    const answer = reply?.answer ?? {};
    const ending = stage === "approve_tool" ? denialIn(live, answer, error) : endingIn(stage, answer);
    if (ending) return { ...ending, params, hooks: runs };
    if (stage !== "approve_tool") params = replaced(live, stage, params, answer);
    if (reply?.context?.trim()) recalled.push({ hook: live.label, text: reply.context });
  }
  // Added last, so that one hook's recall is not in the next one's query.
  return { action: "continue", params: withContext(params, recalled), hooks: runs };
}

function denialIn({ label, hook }: LiveHook, answer: Fields, error: string | undefined): Ending | undefined {
  // An action that only records the call has no say in it, even when it fails.
  if (answer.approved === true || (hook.declared.kind === "mcp" && hook.declared.result === "ignore")) return undefined;
  return { action: "deny_tool", reason: error ? `The approval hook ${label} failed. ${error}` : reasonIn(answer) };
}

function endingIn(stage: Stage, answer: Fields): Ending | undefined {
  const { action, result } = answer;
  const reason = reasonIn(answer);
  if (action === "abort_turn" || action === "hard_abort") return { action, reason };
  if (stage !== "before_tool") return undefined;
  if (action === "deny_tool") return { action, reason };
  return action === "respond" && isFields(result) ? { action, reason, result: toolResultIn(result) } : undefined;
}

function replaced(live: LiveHook, stage: keyof typeof REPLACEMENTS, params: Fields, answer: Fields): Fields {
  const action = answer.action || "continue";
  const [key, isWhole] = REPLACEMENTS[stage];
  const replacement = answer[key] ?? undefined;
  if (action !== "continue" && action !== "modify") {
    live.log(`The action ${JSON.stringify(action)} means nothing at ${stage} as it was given, and was ignored.`);
    return params;
  }
  if (replacement === undefined) return params;
  if (!isFields(replacement) || !isWhole(replacement)) {
    live.log(`"${key}" must be the whole params of ${stage}, so it was ignored.`);
    return params;
  }
  const { meta: _, ...adopted } = replacement;
  return stage === "before_llm" ? permittedRequest(params, adopted) : adopted;
}

export function toolResultIn(result: Fields): HookToolResult {
  return { ...result, for_llm: String(result.for_llm ?? ""), is_error: result.is_error === true };
}

function reasonIn({ reason }: Fields): string | undefined {
  return typeof reason === "string" && reason ? reason : undefined;
}
