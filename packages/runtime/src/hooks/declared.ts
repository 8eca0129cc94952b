import type { HookDescription } from "@tenon/contract/description";
import type { HookName } from "@tenon/contract/hooks";
import { HOOK_NAMES, HOOK_TIMEOUT_MS } from "@tenon/contract/hooks";
import { isFields } from "@tenon/contract/json";

export interface DeclaredHook extends HookDescription {
  run(event: unknown, ctx: unknown): unknown;
}

/** One hook of a definition's `hooks`, whether it was written as a function or with options. */
export function declaredHook(hooks: unknown, name: HookName): DeclaredHook | undefined {
  const entry = isFields(hooks) ? hooks[name] : undefined;
  const { run, timeoutMs, failClosed } = isFields(entry) ? entry : { run: entry };
  if (typeof run !== "function") return undefined;
  return {
    name,
    timeoutMs: typeof timeoutMs === "number" ? timeoutMs : HOOK_TIMEOUT_MS,
    failClosed: failClosed === true,
    run: (event, ctx) => run(event, ctx),
  };
}

export function describeHooks(hooks: unknown): HookDescription[] {
  return HOOK_NAMES.flatMap((name) => {
    const hook = declaredHook(hooks, name);
    return hook ? [{ name, timeoutMs: hook.timeoutMs, failClosed: hook.failClosed }] : [];
  });
}
