import type { EventHookDescription } from "@tenon/contract/description";
import { DEFAULT_HOOK_PRIORITY, isSyncEligible } from "@tenon/contract/hook-events";
import type { Fields } from "@tenon/contract/json";

type Run = (payload: Fields, ctx: unknown) => unknown;

export interface DeclaredEventHook extends EventHookDescription {
  run: Run;
}

type Written = Run | (Partial<EventHookDescription> & { run: Run });

/** The hooks of a definition, however they were written, with the defaults filled in. */
export function declaredEventHooks(definition: { eventHooks?: unknown }): DeclaredEventHook[] {
  const byEvent = (definition.eventHooks ?? {}) as Record<string, Written | Written[] | undefined>;
  return Object.entries(byEvent).flatMap(([event, written]) =>
    [written ?? []].flat().map((entry, index) => {
      const hook = typeof entry === "function" ? { run: entry } : entry;
      return {
        name: hook.name ?? event.replaceAll(".", "-") + (index > 0 ? `-${index + 1}` : ""),
        event,
        mode: hook.mode ?? (isSyncEligible(event) ? "sync" : "async"),
        priority: hook.priority ?? DEFAULT_HOOK_PRIORITY,
        required: hook.required,
        timeoutMs: hook.timeoutMs,
        matcher: hook.matcher,
        run: (payload, ctx) => hook.run(payload, ctx),
      };
    }),
  );
}

export function findEventHook(definition: { eventHooks?: unknown }, name: string): Run | undefined {
  return declaredEventHooks(definition).find((hook) => hook.name === name)?.run;
}
