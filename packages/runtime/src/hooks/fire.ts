import { messageOf, TenonError } from "@tenon/contract/error";
import {
  type BeforeToolEvent,
  HOOK_FACTS,
  type HookEvents,
  type HookName,
  type HookOutcome,
} from "@tenon/contract/hooks";
import { toolId } from "@tenon/contract/tool-id";
import type { Definition } from "../definition.ts";
import { withDeadline } from "../maybe-promise.ts";
import { declaredHook, failedOutcome, lateness, outcomeOf } from "./hook.ts";

/** What a host would be told. `error` is there when the hook threw or timed out. */
export type FiredHook = HookOutcome & { error?: string };

/** Runs a hook in this process, for a test. What `given` leaves out is filled in as a host would. */
export async function fireHook<Name extends HookName>(
  definition: Definition,
  name: Name,
  given: Partial<HookEvents[Name]>,
  context: (deadline: AbortSignal) => unknown,
): Promise<FiredHook> {
  const hook = declaredHook(definition.hooks, name);
  if (!hook) throw new TenonError("hook_not_found", `${definition.name} has no ${name} hook. Add it under "hooks".`);
  const call = "tool" in HOOK_FACTS[name] ? toolCall(definition, given) : {};
  const event = { host: "test", raw: {}, ...HOOK_FACTS[name], ...given, ...call };
  const deadline = new AbortController();
  function late(): unknown {
    deadline.abort(new Error(lateness(hook?.timeoutMs ?? 0)));
    return deadline.signal.reason;
  }
  try {
    const running = Promise.resolve(hook.run(event, context(deadline.signal)));
    return outcomeOf(name, await withDeadline(running, hook.timeoutMs, late));
  } catch (error) {
    return { ...failedOutcome(definition.name, hook, messageOf(error)), error: messageOf(error) };
  }
}

/** `{shell}` or `{ownTool}` alone is enough, and a `tool` that names one of the extension's own is that tool. */
function toolCall({ name, tools = {} }: Definition, given: Partial<BeforeToolEvent>): Partial<BeforeToolEvent> {
  const { tool, shell, input = shell ? { ...shell } : {} } = given;
  const ownTool = given.ownTool ?? Object.keys(tools).find((own) => tool === own || tool === toolId(name, own));
  return { tool: tool ?? (ownTool ? toolId(name, ownTool) : shell ? "shell" : ""), ownTool, input, shell };
}
