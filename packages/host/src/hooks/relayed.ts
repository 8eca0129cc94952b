// The hooks of a connected agent: its own payload goes in, and what the chain asks for comes out.
import { HOOK_INTENTS, type HookName, type HookOutcome, mayAsk, together } from "@tenon/contract/hooks";
import type { Fields } from "@tenon/contract/json";
import { GATEWAY_NAME } from "@tenon/formats/connect/connector";
import { type HookHost, hookEvent } from "@tenon/formats/hooks/event";
import { underscored } from "@tenon/formats/kit/agent-host";
import { fitName } from "../catalog/catalog.ts";
import { NAME_ROOM } from "../daemon/gateway-protocol.ts";
import type { Host } from "../host.ts";
import type { Decision, Happening, Moment } from "./chain.ts";

export async function fireRelayed(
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
  if (call && tools.list(scope).some(({ id }) => isGateways(agent, call.tool, id))) return {};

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
  if (decision.ending) return refusal(point, decision.ending);
  const { happening, answers } = decision;
  if (point === "beforeTool" && happening.tool !== first.tool)
    return { deny: `A hook turned this call into one to ${happening.tool}, which ${agent.title} does not support.` };
  const approval = point === "beforeTool" ? await hooks.fire({ ...happening, point: "approveTool" }) : undefined;
  if (approval?.ending) return refusal(point, approval.ending);
  const said = { ...together(answers), input: happening.input === first.input ? undefined : happening.input };
  return Object.fromEntries(HOOK_INTENTS[point].map((intent) => [intent, said[intent]]));
}

function isGateways({ hooks: { mcpName = "" } }: HookHost, shown: string, id: string): boolean {
  const name = mcpName.replace("{server}", GATEWAY_NAME).replace("{tool}", () => fitName(id, NAME_ROOM, id));
  return underscored(shown) === underscored(name);
}

/** What can no longer be refused, the model hears of. */
function refusal(point: HookName, { hook, answer }: NonNullable<Decision["ending"]>): HookOutcome {
  const reason = answer.deny || `The hook ${hook.label} does not let this go ahead.`;
  return mayAsk(point, "deny") ? { deny: reason } : mayAsk(point, "context") ? { context: reason } : {};
}
