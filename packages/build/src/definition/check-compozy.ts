import { HOOK_EVENTS } from "@tenon/contract/hook-events";
import type { Field } from "@tenon/formats/documents/field";
import {
  type Check,
  callable,
  flag,
  functionOr,
  listOf,
  milliseconds,
  needed,
  recordOf,
  shape,
  text,
  withMethods,
} from "./shape.ts";

const eventHook = functionOr(
  shape({
    run: needed(callable),
    name: text,
    matcher: (field) => field.object(),
    mode: (field) => field.oneOf(["sync", "async"]),
    priority: (field) => field.integer(),
    required: flag,
    timeoutMs: milliseconds,
  }),
);

/** Only their shapes: the rules are those of extension.toml, which is checked when it is written. */
export const compozyMembers: Record<string, Check> = {
  onStart: callable,
  memoryBackend: withMethods("store", "recall", "forget"),
  modelSource: withMethods("list"),
  watchSources: recordOf(withMethods("poll")),
  eventHooks: checkEventHooks,
  publishes: shape({ families: needed(listOf(text)), maxScope: (field) => field.oneOf(["global", "workspace"]) }),
  commandGroups: recordOf(text),
};

function checkEventHooks(field: Field): void {
  field.allowOnly(HOOK_EVENTS);
  recordOf((hooks) => (Array.isArray(hooks.value) ? listOf(eventHook) : eventHook)(hooks))(field);
}
