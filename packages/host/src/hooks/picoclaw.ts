// PicoClaw's stages and events. Its hook processes speak them, and so does an embedding agent.
import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import type { ToolResult } from "@tenon/contract/content";
import { type Fields, isFields } from "@tenon/contract/json";
import { fieldsIn, textIn } from "@tenon/contract/loose";
import type { McpActionHook, ProcessHook } from "@tenon/contract/package";
import { EVERY_EVENT, TURN_COMPLETED, TURN_END } from "@tenon/formats/hosts/picoclaw/read-hooks";
import { type Codec, type Happening, type HookAnswer, type Point, readableText, type Transports } from "./chain.ts";
import type { Stage, Turn } from "./stages.ts";

const INTERCEPT_TIMEOUT_MS = 5000;
/** An approval may be waiting for a person. */
const APPROVAL_TIMEOUT_MS = 60_000;

const isCall = (call: Fields): boolean => typeof call.tool === "string" && isFields(call.arguments ?? {});

/** For each stage: the member of an answer that replaces its params, what those cannot do without, and an example. */
export const STAGES: Record<Stage, { point: Point; key?: string; isWhole(params: Fields): boolean; example: Fields }> =
  {
    before_llm: {
      point: "beforeModel",
      key: "request",
      isWhole: ({ messages }) => Array.isArray(messages),
      example: { messages: [{ role: "user", content: "Hello" }] },
    },
    after_llm: {
      point: "afterModel",
      key: "response",
      isWhole: ({ response }) => isFields(response),
      example: { response: { content: "Hello" } },
    },
    before_tool: { point: "beforeTool", key: "call", isWhole: isCall, example: { tool: "exec", arguments: {} } },
    approve_tool: { point: "approveTool", isWhole: isCall, example: { tool: "exec", arguments: {} } },
    after_tool: {
      point: "afterTool",
      key: "result",
      isWhole: ({ result }) => isFields(result),
      example: { tool: "exec", result: { for_llm: "done" } },
    },
  };

export function stageAt(point: Point): Stage | undefined {
  return (Object.keys(STAGES) as Stage[]).find((stage) => STAGES[stage].point === point);
}

/** What a stage's params say. `before` is the result that they may have changed. */
export function factsIn(params: Fields, before?: ToolResult): Partial<Happening> {
  const told = fieldsIn(params.result);
  const [text, isError] = [String(told?.for_llm ?? ""), told?.is_error === true];
  const isSame = before && readableText(before) === text && Boolean(before.isError) === isError;
  // The structured part goes with the old text, or it would carry what a hook meant to remove.
  const media = before?.content.filter(({ type }) => type === "image" || type === "audio") ?? [];
  const result: ToolResult = { content: [{ type: "text", text }, ...media], ...(isError && { isError }) };
  return {
    params,
    tool: textIn(params.tool),
    input: fieldsIn(params.arguments),
    result: isSame ? before : told && result,
  };
}

/** The reverse. What the portable event has no word for passes through. */
export function paramsOf({ params = {}, tool, input, result }: Happening): Fields {
  const told = fieldsIn(params.result);
  const flag = result && Boolean(result.isError) !== Boolean(told?.is_error) && { is_error: Boolean(result.isError) };
  return {
    ...params,
    ...(tool && { tool }),
    ...(input && { arguments: input }),
    ...(result && { result: { ...told, for_llm: readableText(result), ...flag } }),
  };
}

/** `kind` is one that `observedName` gave. `turn_completed` is the end of a turn that succeeded. */
export function runtimeEvent(
  name: string,
  payload: Fields,
  { agent, sessionId, turnId }: Omit<Turn, "signal">,
): Fields {
  const kind = name === TURN_COMPLETED ? TURN_END : name;
  return {
    id: randomUUID(),
    kind,
    time: new Date().toISOString(),
    source: { component: kind.split(".")[0], name: agent },
    scope: { agent_id: agent, session_key: sessionId, turn_id: turnId },
    correlation: {},
    payload: name === TURN_COMPLETED ? { ...payload, Status: "completed" } : payload,
  };
}

/** What a hook process and an MCP action have in common. */
export function stagedCodec({ intercept, observe }: ProcessHook | McpActionHook): Omit<Codec, "ask"> {
  const isObserved = ({ kind, payload }: Fields): boolean => {
    const completes = kind === TURN_END && fieldsIn(payload)?.Status === "completed";
    return observe.some((name) => name === kind || name === EVERY_EVENT || (name === TURN_COMPLETED && completes));
  };
  return {
    points: [
      ...intercept.map((stage) => STAGES[stage].point),
      ...(observe.length > 0 ? ["runtimeEvent" as const] : []),
    ],
    hears: ({ point, params = {}, wasSkipped }) => (point === "runtimeEvent" ? isObserved(params) : !wasSkipped),
    timeoutMs: ({ point }) =>
      point === "approveTool" ? APPROVAL_TIMEOUT_MS : point === "runtimeEvent" ? undefined : INTERCEPT_TIMEOUT_MS,
    failsClosed: ({ point }) => point === "approveTool",
  };
}

/** A stage's params as a hook is given them. */
export function requestFor(happening: Happening): Fields {
  const { agent = "", sessionId = "", turnId = "" } = happening.moment;
  return { meta: { AgentID: agent, SessionKey: sessionId, TurnID: turnId }, ...paramsOf(happening) };
}

export function processCodec(hook: ProcessHook): Codec {
  return {
    ...stagedCodec(hook),
    async ask(happening, via) {
      const stage = stageAt(happening.point);
      if (!stage) via.process().notify("hook.runtime_event", happening.params);
      const reply =
        stage && (await via.process().request(`hook.${stage}`, requestFor(happening), { signal: via.signal }));
      return stage ? answerIn({ ...fieldsIn(reply) }, stage, happening, via) : {};
    },
  };
}

export function approvalIn({ approved, reason }: Fields): HookAnswer {
  return approved === true ? {} : { deny: textIn(reason) ?? "" };
}

function answerIn(reply: Fields, stage: Stage, before: Happening, { log }: Transports): HookAnswer {
  const { key, isWhole } = STAGES[stage];
  if (!key) return approvalIn(reply);
  const [action, reason] = [reply.action || "continue", textIn(reply.reason)];
  if (action === "abort_turn" || action === "hard_abort") return { abort: action, deny: reason ?? "" };
  if (stage === "before_tool" && action === "deny_tool") return { deny: reason ?? "" };
  if (stage === "before_tool" && action === "respond" && isFields(reply.result))
    return { standIn: reply.result, reason };
  const replacement = reply[key] ?? undefined;
  if (action !== "continue" && action !== "modify") {
    log(`The action ${JSON.stringify(action)} means nothing at ${stage} as it was given, and was ignored.`);
  } else if (isFields(replacement) && isWhole(replacement)) {
    const { meta: _, ...params } = replacement;
    return { changes: factsIn(stage === "before_llm" ? permitted(paramsOf(before), params) : params, before.result) };
  } else if (replacement !== undefined) log(`"${key}" must be the whole params of ${stage}, so it was ignored.`);
  return {};
}

/** What a hook may change of a model request: not the tools, and no message at all if it touched a system one. */
function permitted(before: Fields, after: Fields): Fields {
  const keepsSystem = isDeepStrictEqual(systemMessages(before), systemMessages(after));
  return { ...after, tools: before.tools, messages: keepsSystem ? after.messages : before.messages };
}

function systemMessages({ messages }: Fields): unknown[] {
  const entries: [number, unknown][] = Array.isArray(messages) ? [...messages.entries()] : [];
  // As JSON, since the hook's copy has been through it.
  return JSON.parse(JSON.stringify(entries.filter(([, message]) => isFields(message) && message.role === "system")));
}
