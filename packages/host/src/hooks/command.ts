import { DEFAULT_HOOK_PRIORITY, type HookEvent, type HookName, isAbout } from "@tenon/contract/hooks";
import type { Fields } from "@tenon/contract/json";
import type { HostHook } from "@tenon/contract/package";
import { ask, COMMAND_TIMEOUT_MS, OBJECTION, type Occasion, occasionsFor } from "@tenon/formats/hooks/asking";
import { hookEvents } from "@tenon/formats/hooks/event";
import { agentHosts } from "@tenon/formats/hosts/index";
import { tenonDialect } from "@tenon/formats/hosts/tenon/dialect";
import { type Codec, type Happening, readableText } from "./chain.ts";

/** A generation's own hook, or a command hook that was written for an agent host. `owner` is its package's name. */
export function commandCodec(hook: HostHook, owner: string): Codec {
  const { on, run, timeoutMs = COMMAND_TIMEOUT_MS, failClosed = false } = hook;
  const home = agentHosts.find(({ id }) => id === hook.dialect);
  const asked = { ...hook, home: home?.hooks && { ...home, hooks: home.hooks } };
  const occasionsOf = (happening: Happening) =>
    occasionsFor(asked, happening.asker?.host ?? tenonDialect, occasionOf(happening, owner));
  /** What a connected agent adds to the payload: the events for a generation's hook, and its own words for its own script. */
  function added(happening: Happening): Fields {
    if (hook.dialect === tenonDialect.id)
      return happening.moment.connected ? { events: eventsOf(happening, owner) } : {};
    return hook.dialect === happening.asker?.host.id ? rawOf(happening) : {};
  }
  return {
    points: on ? [on] : [],
    hears: (happening) => isForCall(hook, happening, owner) && occasionsOf(happening).length > 0,
    priority: DEFAULT_HOOK_PRIORITY,
    isAsync: hook.isAsync,
    timeoutMs: () => timeoutMs,
    failsClosed: () => failClosed,
    async ask(happening, via) {
      const send = (payload: Fields) => via.oneShot(run, { ...payload, ...added(happening) }, OBJECTION);
      const outcome = on ? await ask(asked, on, occasionsOf(happening), send) : {};
      // Only an agent has someone to ask.
      return outcome.ask && !happening.asker && !happening.moment.canAsk ? { deny: outcome.ask } : outcome;
    },
  };
}

/** Whether the call is of a kind that a generation's hook names in its `on`. */
export function isForCall({ toolKinds }: Pick<HostHook, "toolKinds">, happening: Happening, owner: string): boolean {
  return !toolKinds || eventsOf(happening, owner).some((event) => isAbout(toolKinds, event));
}

function eventsOf(happening: Happening, owner: string): HookEvent[] {
  const { asker, moment, point } = happening;
  const payload = asker ? rawOf(happening) : { ...occasionOf(happening, owner) };
  const events = hookEvents(asker?.host ?? tenonDialect, point as HookName, payload, { name: owner, tools: [] });
  return events.map((event) => ({ ...event, host: moment.connected?.host ?? event.host }));
}

/** With the input as the hooks before have left it. */
function rawOf({ asker, input }: Happening): Fields {
  return { ...asker?.raw, ...(input && { tool_input: input }) };
}

function occasionOf(happening: Happening, owner: string): Occasion {
  const { point: _, moment, asker, result, wasSkipped: __, params: ___, ...facts } = happening;
  return {
    ...facts,
    tool: asker?.tool ?? facts.tool,
    ownTool: facts.hosted?.extension === owner && !facts.hosted.server ? facts.hosted.name : undefined,
    sessionId: moment.sessionId,
    cwd: (asker && facts.cwd) ?? moment.workspace,
    result: result && readableText(result),
    failed: result && Boolean(result.isError),
  };
}
