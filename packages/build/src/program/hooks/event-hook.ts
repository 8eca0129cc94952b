import type { GenerationManifest } from "@tenon/contract/generation";
import { compozyDialect } from "@tenon/formats/hosts/compozy/dialect";
import { findEventHook } from "@tenon/runtime/compozy/definition";
import type { OneShot } from "@tenon/runtime/hooks/one-shot";
import { targetFor } from "./manifest.ts";

const DEFAULT_TIMEOUT_MS = 5000;

/** A hook on one of Compozy's own events. A failure exits with 1, and Compozy applies the hook's `required`. */
export function eventHook(manifest: GenerationManifest, name: string): OneShot | undefined {
  const hook = manifest.eventHooks.find((declared) => declared.name === name);
  if (!hook) return undefined;
  return {
    name,
    target: targetFor(compozyDialect.target),
    timeoutMs: hook.timeoutMs ?? DEFAULT_TIMEOUT_MS,
    workspace: ({ workspace }) => (typeof workspace === "string" && workspace) || undefined,
    run: (definition, payload, ctx) => findEventHook(definition, name)?.(payload, ctx),
    reply: (patch) => patch ?? undefined,
  };
}
