// The hooks of a connected agent: its own payload goes in, and what the chain asks for comes out.
import { HOOK_INTENTS, type HookName, type HookOutcome, mayAsk, together } from "@tenon/contract/hooks";
import type { Fields } from "@tenon/contract/json";
import { GATEWAY_NAME } from "@tenon/formats/connect/connector";
import { type HookHost, hookEvent } from "@tenon/formats/hooks/event";
import { fitName } from "../catalog/catalog.ts";
import { daemonStopping } from "../core/source.ts";
import { NAME_ROOM } from "../daemon/gateway-protocol.ts";
import type { Host } from "../host.ts";
import { type Decision, type Happening, type Moment, readableText } from "./chain.ts";

/** It rejects where a guard may have been missed, so that the relay asks again or refuses. */
export async function fireRelayed(
  host: Host,
  agent: HookHost,
  point: HookName,
  raw: Fields,
  scope: Moment,
): Promise<HookOutcome> {
  // An extension has no hooks while its first generation in this daemon is proving itself.
  const unready = host.core.registry.visible(scope).filter((it) => !it.deployment && it.extension.pkg?.hooks.length);
  await Promise.all(unready.map((instance) => instance.steady()));
  const outcome = await decide(host, agent, point, raw, scope);
  if (host.hooks.isClosed) throw daemonStopping();
  return outcome;
}

async function decide(
  { hooks, tools }: Host,
  agent: HookHost,
  point: HookName,
  raw: Fields,
  scope: Moment,
): Promise<HookOutcome> {
  const event = hookEvent(agent, point, raw, { name: GATEWAY_NAME, tools: [] });
  const { host: _, raw: __, ...facts } = event;
  const call = "tool" in event ? event : undefined;
  // The gateway runs the hooks around its own calls, whether or not the agent would.
  if (call && isGateways(agent, call.tool, tools.list(scope))) return {};

  const first: Happening = {
    ...facts,
    point,
    moment: { ...scope, sessionId: event.sessionId },
    asker: { host: agent, raw, tool: call?.tool },
    // Hooks that know nothing of agent hosts know the shell by this name.
    tool: call?.shell ? "Bash" : call?.tool,
    result: "result" in event ? { content: [{ type: "text", text: event.result }], isError: event.failed } : undefined,
  };
  const decision = await hooks.fire(first);
  if (decision.ending) return refusal(agent, point, decision.ending);
  const { happening, answers } = decision;
  if (point === "beforeTool" && happening.tool !== first.tool)
    return { deny: `A hook turned this call into one to ${happening.tool}, which ${agent.title} does not support.` };
  const approval = point === "beforeTool" ? await hooks.fire({ ...happening, point: "approveTool" }) : undefined;
  if (approval?.ending) return refusal(agent, point, approval.ending);
  if (happening.result && "result" in event) {
    // The agent keeps its result, so what the hooks made of it can only follow as context.
    const text = readableText(happening.result);
    return { context: (text.startsWith(event.result) ? text.slice(event.result.length).trim() : text) || undefined };
  }
  const said = { ...together(answers), input: happening.input === first.input ? undefined : happening.input };
  return Object.fromEntries(HOOK_INTENTS[point].map((intent) => [intent, said[intent]]));
}

/** A tool may declare an id of its own. Any other is known by its prefix, even while its extension starts. */
function isGateways({ hooks: { mcpName = "" } }: HookHost, shown: string, listed: { id: string }[]): boolean {
  const prefix = mcpName.replace("{server}", GATEWAY_NAME).replace("{tool}", "");
  const name = shown.startsWith(prefix) ? shown.slice(prefix.length) : "";
  return name.startsWith("ext__") || listed.some(({ id }) => fitName(id, NAME_ROOM, id) === name);
}

function refusal(agent: HookHost, point: HookName, { hook, answer }: NonNullable<Decision["ending"]>): HookOutcome {
  return refusalFor(agent, point, answer.deny || `The hook ${hook.label} does not let this go ahead.`);
}

/** What can no longer be refused, the model hears of. */
export function refusalFor(agent: HookHost, point: HookName, reason: string): HookOutcome {
  if (mayAsk(point, "deny") || (point === "afterTool" && agent.hooks.withholdsResult)) return { deny: reason };
  return mayAsk(point, "context") ? { context: reason } : {};
}
