import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  HOOK_INTENTS,
  HOOK_NAMES,
  defaultTimeoutMs,
  isAbout,
  together
} from "./chunk-W3Y4HMI6.js";
import {
  init_always_loaded,
  init_json,
  isFields,
  wellFormed
} from "./chunk-HGA3LSQY.js";

// packages/runtime/src/hooks/hook.ts
init_always_loaded();
init_json();
function declaredHook(hooks, name) {
  const entry = isFields(hooks) ? hooks[name] : void 0;
  const { run, timeoutMs, failClosed, on } = isFields(entry) ? entry : { run: entry };
  if (typeof run !== "function") return void 0;
  return {
    name,
    timeoutMs: typeof timeoutMs === "number" ? timeoutMs : defaultTimeoutMs(name),
    failClosed: failClosed === true,
    ...Array.isArray(on) && { on },
    run: (event, ctx) => run(event, ctx)
  };
}
function describeHooks(hooks) {
  return HOOK_NAMES.flatMap((name) => {
    const hook = declaredHook(hooks, name);
    if (!hook) return [];
    const { run: _, ...description } = hook;
    return [description];
  });
}
async function runHook(hook, events, ctx) {
  const outcomes = [];
  for (const event of events.filter((each) => isAbout(hook.on, each))) {
    if (!outcomes.at(-1)?.deny) outcomes.push(outcomeOf(hook.name, await hook.run(event, ctx)));
  }
  return together(outcomes);
}
function outcomeOf(name, returned) {
  const intents = HOOK_INTENTS[name];
  const expected = `Return nothing, or ${intents.map((intent) => `{ ${intent} }`).join(" or ")}.`;
  if (returned === void 0 || returned === null || intents.length === 0) return {};
  if (!isFields(returned))
    throw new TypeError(`It returned ${Array.isArray(returned) ? "a list" : `a ${typeof returned}`}. ${expected}`);
  const { deny } = returned;
  if (intents.includes("deny") && (deny || deny === "")) {
    return { deny: typeof deny === "string" && deny.trim() ? wellFormed(deny) : "An extension's hook refused this." };
  }
  const outcome = {};
  if (intents.includes("ask") && returned.ask === "") outcome.ask = "An extension's hook asks about this.";
  for (const [key, value] of Object.entries(returned)) {
    if (value === void 0 || value === null || value === false || value === "") continue;
    if (!intents.includes(key)) throw new TypeError(`It returned "${key}". ${expected}`);
    if (key === "input" ? !isFields(value) : typeof value !== "string") {
      throw new TypeError(`Its "${key}" must be ${key === "input" ? "an object" : "a string"}.`);
    }
    outcome[key] = value;
  }
  return wellFormed(outcome);
}
function failureText(extension, name, cause) {
  return `The ${name} hook of ${extension} failed: ${cause}`;
}
function failedOutcome(extension, { name, failClosed }, cause) {
  return failClosed ? { deny: failureText(extension, name, cause) } : {};
}
function lateness(timeoutMs) {
  return `It did not answer within ${timeoutMs} ms.`;
}

export {
  declaredHook,
  describeHooks,
  runHook,
  failureText,
  failedOutcome,
  lateness
};
