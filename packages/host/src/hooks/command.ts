import { DEFAULT_HOOK_PRIORITY } from "@tenon/contract/hooks";
import type { HostHook } from "@tenon/contract/package";
import { isMatched, OBJECTION, type Occasion, outcomeFrom, payloadFor } from "@tenon/formats/hooks/asking";
import { type Codec, type Happening, readableText } from "./chain.ts";

/** What the agent hosts give a hook that names no timeout. */
const TIMEOUT_MS = 60_000;

/** A generation's own hook, or a command hook that was written for an agent host. `owner` is its package's name. */
export function commandCodec(hook: HostHook, owner: string): Codec {
  const { on, run, timeoutMs = TIMEOUT_MS, failClosed = false } = hook;
  function occasionOf({ point: _, moment, result, wasSkipped: __, params: ___, ...facts }: Happening): Occasion {
    const ownTool = facts.hosted?.extension === owner && !facts.hosted.server ? facts.hosted.name : undefined;
    return {
      ...facts,
      ownTool,
      sessionId: moment.sessionId,
      cwd: moment.workspace,
      result: result && readableText(result),
    };
  }
  return {
    points: on ? [on] : [],
    hears: (happening) => !happening.result?.isError && isMatched(hook, occasionOf(happening)),
    priority: DEFAULT_HOOK_PRIORITY,
    isAsync: hook.isAsync,
    timeoutMs: () => timeoutMs,
    failsClosed: () => failClosed,
    async ask(happening, via) {
      const ending = await via.oneShot(run, payloadFor(hook, occasionOf(happening)), OBJECTION);
      return on ? outcomeFrom(hook, on, ending, happening.input) : {};
    },
  };
}
