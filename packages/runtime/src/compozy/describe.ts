import type { Description, Provide } from "@tenon/contract/description";
import type { CompozyKeys } from "./definition.ts";
import { declaredEventHooks } from "./event-hooks.ts";

type CompozyPart = Pick<Description, "provides" | "eventHooks" | "commandGroups" | "watchSourceKinds" | "publishes">;

/** The part of a Description that comes from Compozy's keys. `provides` lacks `tool.provider`. */
export function describeCompozy(definition: CompozyKeys<never>): CompozyPart {
  const { memoryBackend, modelSource, watchSources = {}, commandGroups = {}, publishes } = definition;
  const watchSourceKinds = Object.keys(watchSources).sort();
  const provides: Provide[] = [];
  if (watchSourceKinds.length > 0) provides.push("loop.watch_source");
  if (memoryBackend) provides.push("memory.backend");
  if (modelSource) provides.push("model.source");
  return {
    provides,
    eventHooks: declaredEventHooks(definition).map(({ run: _, ...described }) => described),
    commandGroups: Object.entries(commandGroups).map(([path, summary]) => ({ path, summary })),
    watchSourceKinds,
    publishes: publishes && { families: [...publishes.families], maxScope: publishes.maxScope },
  };
}
