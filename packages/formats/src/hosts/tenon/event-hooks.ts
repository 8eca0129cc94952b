import type { GenerationManifest } from "@tenon/contract/generation";
import type { EventHook } from "@tenon/contract/package";
import { entryCommand } from "../../kit/launch.ts";
import { compozyEventHooks } from "../compozy/dialect.ts";

/** A generation's hooks in Compozy's form. A program made with another SDK tells a hook from its input alone. */
export function eventHooksOf(manifest: GenerationManifest, root: string): EventHook[] {
  const { program } = manifest;
  if (!program) return [];
  return compozyEventHooks(manifest).map(({ args, ...hook }) => ({
    kind: "event",
    ...hook,
    run: entryCommand(program, root, program.protocol === "tenon" ? args : program.args),
  }));
}
