import { HOOK_EVENTS, isHookEvent, isSyncEligible, matcherKeys } from "@tenon/contract/compozy/events";
import { HOST_METHODS, isHostMethod } from "@tenon/contract/compozy/host-api";
import { closest } from "@tenon/formats/documents/closest";
import type { Field } from "@tenon/formats/documents/field";
import {
  callable,
  type FieldCheck,
  flag,
  functionOr,
  listOf,
  milliseconds,
  needed,
  recordOf,
  shape,
  text,
  withMethods,
} from "../definition/shape.ts";

/** The closed set of provide surfaces, and the key that serves each. */
const SURFACE_KEYS: Record<string, string> = {
  "tool.provider": "tools",
  "memory.backend": "memoryBackend",
  "model.source": "modelSource",
  "loop.watch_source": "watchSources",
};

/** Mostly their shapes: the other rules are those of extension.toml, which is checked when it is written. */
export const compozyMembers: Record<string, FieldCheck> = {
  permissions: listOf(checkPermission),
  onStart: callable,
  provides: checkProvides,
  memoryBackend: withMethods("store", "recall", "forget"),
  modelSource: withMethods("list"),
  watchSources: recordOf(withMethods("poll")),
  eventHooks: checkEventHooks,
  publishes: shape({ families: needed(listOf(text)), maxScope: (field) => field.oneOf(["global", "workspace"]) }),
  commandGroups: recordOf(text),
};

function checkPermission(field: Field): void {
  const method = field.string();
  if (method === undefined || isHostMethod(method)) return;
  const near = closest(method, HOST_METHODS);
  const area = HOST_METHODS.filter((known) => known.split("/")[0] === method.split("/")[0]);
  const choices = area.length > 0 ? `Use one of ${area.join(", ")}.` : "Use a Host API method, such as sessions/list.";
  field.error("permission-unknown", `"${method}" is not a Host API method.`, near ? `Write "${near}".` : choices);
}

/** Compozy's SDKs take this list. Here it is never written, so each value is answered with what to write instead. */
function checkProvides(list: Field): void {
  const surfaces = Object.entries(SURFACE_KEYS).map(([surface, key]) => `${surface} (${key})`);
  const choices = `The surfaces, with the key that adds each, are ${surfaces.join(", ")}.`;
  for (const item of list.items()) {
    const surface = String(item.value);
    if (Object.hasOwn(SURFACE_KEYS, surface)) {
      const fix = `Remove "provides", and write "${SURFACE_KEYS[surface]}".`;
      item.error("provide-implied", `${surface} is added by the key that serves it.`, fix);
    } else if (surface === "bridge.adapter") {
      const message = "Compozy has published no bridge contract, and refuses bridge.adapter from a third party.";
      item.error("provide-unsupported", message, choices);
    } else item.error("provide-unknown", `"${surface}" is not a provide surface.`, choices);
  }
}

function checkEventHooks(field: Field): void {
  field.allowOnly(HOOK_EVENTS);
  const names = new Set<string>();
  for (const [event, written] of field.entries()) {
    if (!isHookEvent(event)) continue;
    const check = functionOr(
      shape({
        run: needed(callable),
        name: (name) => checkUnique(name, names),
        matcher: (matcher) => matcher.object()?.allowOnly(matcherKeys(event)),
        mode: (mode) => mode.oneOf(["sync", "async"]),
        priority: (priority) => priority.integer(),
        required: flag,
        timeoutMs: milliseconds,
      }),
    );
    for (const hook of Array.isArray(written.value) ? written.items() : [written.required()]) {
      check(hook);
      checkMode(hook, event);
    }
  }
}

/** A hook's process finds its handler by the name. */
function checkUnique(field: Field, names: Set<string>): void {
  const name = field.present ? field.filled() : undefined;
  if (name === undefined) return;
  if (names.has(name)) field.error("hook-name-repeated", `Two event hooks are named "${name}".`, "Rename one of them.");
  names.add(name);
}

function checkMode(hook: Field, event: string): void {
  const mode = hook.get("mode");
  if (mode.value === "sync" && !isSyncEligible(event)) {
    mode.error("hook-mode-invalid", `Nothing can wait for ${event}.`, 'Write mode: "async", or leave it out.');
  } else if (hook.get("required").value === true && (mode.value === "async" || !isSyncEligible(event))) {
    hook.get("required").error("hook-mode-invalid", "Only a sync hook can be required.", 'Remove "required".');
  }
}
