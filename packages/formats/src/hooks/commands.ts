// The hook entries of a generation's manifests.
import type { HookDescription } from "@tenon/contract/description";
import { type GenerationManifest, PROGRAM_ENTRY } from "@tenon/contract/generation";
import { hostTimeoutMs } from "./dialect.ts";
import type { HookHost } from "./event.ts";

export interface HookCommand extends HookDescription {
  event: string;
  /** One string, since a host that is given `args` may run no hook at all. */
  command: string;
  hostTimeoutMs: number;
  hostTimeoutSeconds: number;
}

/** What follows the program's path. */
export function hookArgs(host: HookHost, { name }: HookDescription): string[] {
  return ["hook", host.id, host.hooks.events[name]];
}

/** One entry for each hook, listed under the host's name for its event. Undefined when there are no hooks. */
export function hooksByEvent<Entry>(
  manifest: GenerationManifest,
  host: HookHost,
  root: string,
  entry: (hook: HookCommand) => Entry,
): Record<string, Entry[]> | undefined {
  if (manifest.hooks.length === 0) return undefined;
  const entries = manifest.hooks.map((hook) => {
    const event = host.hooks.events[hook.name];
    const command = `node "${root}/${PROGRAM_ENTRY}" ${hookArgs(host, hook).join(" ")}`;
    const limit = hostTimeoutMs(hook);
    return [
      event,
      [entry({ ...hook, event, command, hostTimeoutMs: limit, hostTimeoutSeconds: Math.ceil(limit / 1000) })],
    ];
  });
  return Object.fromEntries(entries);
}

/** The nested entry of Claude Code and of the hosts that follow it. */
export function hookGroup(command: string, timeout: number): object {
  return { hooks: [{ type: "command", command, timeout }] };
}
