import type { EventHookDescription } from "@tenon/contract/description";
import type { GenerationManifest } from "@tenon/contract/generation";
import { hookArgs } from "../../hooks/commands.ts";
import { hostTimeoutMs } from "../../hooks/dialect.ts";
import { compozyHost } from "./host.ts";

/** In place of a host's name in a hook's arguments: what follows is the name of an event hook. */
export const EVENT_HOOK = "compozy-event";

const EXTENSION_PRIORITY = 300;

/** The portable hooks in Compozy's form, then the event hooks. `args` follow the program's path. */
export function compozyEventHooks(manifest: GenerationManifest): (EventHookDescription & { args: string[] })[] {
  const portable = manifest.hooks.map((hook) => ({
    name: hook.name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`),
    event: compozyHost.hooks.events[hook.name],
    mode: "sync" as const,
    priority: EXTENSION_PRIORITY,
    required: hook.failClosed || undefined,
    timeoutMs: hostTimeoutMs(hook),
    args: hookArgs(compozyHost, hook),
  }));
  return [...portable, ...manifest.eventHooks.map((hook) => ({ ...hook, args: ["hook", EVENT_HOOK, hook.name] }))];
}
