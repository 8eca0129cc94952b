// What each agent host would be told of an event that was fired from the page.

import { isDeepStrictEqual } from "node:util";
import { HOOK_INTENTS, type HookName, type HookOutcome } from "@tenon/contract/hooks";
import type { Fields } from "@tenon/contract/json";
import type { HostHook } from "@tenon/contract/package";
import type { HostAnswer } from "@tenon/contract/status";
import { answerTo } from "@tenon/formats/hooks/answer";
import { payloadFor } from "@tenon/formats/hooks/asking";
import type { HookHost } from "@tenon/formats/hooks/event";
import { seesKind } from "@tenon/formats/hooks/tools";
import type { AgentHost } from "@tenon/formats/kit/agent-host";
import { refusalFor } from "../hooks/relayed.ts";
import type { Interception } from "../hooks/stages.ts";

export interface Firing {
  hook: HostHook;
  on: HookName;
  event: Fields;
  /** What the hooks said, where they may ask the user. */
  said: Interception<Fields>;
}

export function hostAnswerOf(agent: AgentHost, firing: Firing): HostAnswer {
  const { hook, on, event: facts } = firing;
  const { title, hooks: dialect } = agent;
  if (!dialect) return { title, notes: ["Has no hooks."] };
  const event = dialect.events[on] && ((facts.failed === true && dialect.failureEvent) || dialect.events[on]);
  if (!event) return { title, notes: [`Has no ${on} event.`] };
  if (hook.toolKinds?.some((kind) => seesKind(dialect, kind)) === false)
    return { title, notes: ["Does not show hooks the tools that this one is for."] };

  const host = { ...agent, hooks: dialect };
  const outcome = outcomeFor(host, firing);
  const notes: string[] = [];
  if (outcome.ask && !dialect.asks) notes.push("Cannot ask the user, so the call is refused.");
  if (facts.failed && dialect.hidesFailure) notes.push("Never tells a hook that a call failed.");
  // Some answers repeat a part of what was asked.
  const payload = {
    ...payloadFor({ ...hook, dialect: host.id, event, home: host }, facts),
    ...(facts.failed === true && { tool_response: { error: { message: facts.result } } }),
    event,
  };
  const answer = answerTo({ host, name: on, payload, warn: (note) => notes.push(note) }, outcome);
  return { title, event, answer, notes };
}

function outcomeFor(host: HookHost, { on, event, said: { action, reason, params } }: Firing): HookOutcome {
  if (action !== "continue") return refusalFor(host, on, reason || "A hook does not let this go ahead.");
  const asked: Fields = {
    ...params,
    input: isDeepStrictEqual(params.input, event.input ?? {}) ? undefined : params.input,
  };
  return Object.fromEntries(HOOK_INTENTS[on].map((intent) => [intent, asked[intent]]));
}
