import type { HookDescription } from "@tenon/contract/description";
import { HOOK_INTENTS, HOOK_NAMES, HOOK_TIMEOUT_MS, type HookName, type HookOutcome } from "@tenon/contract/hooks";
import { type Fields, isFields, wellFormed } from "@tenon/contract/json";

// An author's hook: how it is declared, and what comes of running it.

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

/** What a hook returned, as an outcome. Anything that it may not ask for is an error, so that no typo passes for consent. */
export function outcomeOf(name: HookName, returned: unknown): HookOutcome {
  const intents: readonly string[] = HOOK_INTENTS[name];
  const expected = `Return nothing, or ${intents.map((intent) => `{ ${intent} }`).join(" or ")}.`;
  if (returned === undefined || returned === null) return {};
  if (!isFields(returned))
    throw new TypeError(`It returned ${Array.isArray(returned) ? "a list" : `a ${typeof returned}`}. ${expected}`);
  const { deny } = returned;
  if (intents.includes("deny") && (deny || deny === "")) {
    return { deny: typeof deny === "string" && deny.trim() ? wellFormed(deny) : "An extension's hook refused this." };
  }
  const outcome: Fields = {};
  for (const [key, value] of Object.entries(returned)) {
    if (value === undefined || value === null || value === false || value === "") continue;
    if (!intents.includes(key)) throw new TypeError(`It returned "${key}". ${expected}`);
    if (key === "input" ? !isFields(value) : typeof value !== "string") {
      throw new TypeError(`Its "${key}" must be ${key === "input" ? "an object" : "a string"}.`);
    }
    outcome[key] = value;
  }
  return wellFormed(outcome);
}

export function failureText(extension: string, name: string, cause: string): string {
  return `The ${name} hook of ${extension} failed: ${cause}`;
}

/** After a throw or a timeout the action goes ahead, unless the hook fails closed. */
export function failedOutcome(extension: string, { name, failClosed }: HookDescription, cause: string): HookOutcome {
  return failClosed ? { deny: failureText(extension, name, cause) } : {};
}

export function lateness(timeoutMs: number): string {
  return `It did not answer within ${timeoutMs} ms.`;
}
