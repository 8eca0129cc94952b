import type { HookDescription } from "@tenon/contract/description";
import type { GenerationManifest } from "@tenon/contract/generation";
import type { HostHook } from "@tenon/contract/package";
import { dashed, hookCommands } from "../../hooks/commands.ts";
import { entryCommand } from "../../kit/launch.ts";
import { picoclawDialect } from "../picoclaw/dialect.ts";
import { tenonDialect } from "./dialect.ts";

/**
 * A generation's hooks, as tenon's own host runs them. A program without `hookDialect` is asked about tools in
 * Compozy's dialect, so those hooks are `left` to the wing, and about the rest in PicoClaw's, since Compozy's cannot
 * take a session's context.
 */
export function hooksOf(
  { program, hooks }: GenerationManifest,
  root: string,
): { own: HostHook[]; left: HookDescription[] } {
  if (!program) return { own: [], left: [] };
  const host = program.hookDialect ? tenonDialect : picoclawDialect;
  const left = program.hookDialect ? [] : hooks.filter(({ name }) => name === "beforeTool" || name === "afterTool");
  const rest = hooks.filter((hook) => !left.includes(hook));
  const own = hookCommands(host, rest).map(
    ({ name, args, hostTimeoutMs, failClosed }): HostHook => ({
      ...{ kind: "host", dialect: host.id, name: dashed(name), event: name, on: name },
      ...{ timeoutMs: hostTimeoutMs, failClosed, run: entryCommand(program, root, args) },
    }),
  );
  return { own, left };
}
