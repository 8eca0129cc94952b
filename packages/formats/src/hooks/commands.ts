// The hook entries of a generation's manifests.
import type { HookDescription } from "@tenon/contract/description";
import { type GenerationManifest, PROGRAM_ENTRY } from "@tenon/contract/generation";
import { hostTimeoutMs } from "./dialect.ts";
import type { HookHost } from "./event.ts";

/** One of a generation's hooks, as one host is told of it. */
export interface HookCommand extends HookDescription {
  event: string;
  /** What follows the program's path. */
  args: string[];
  hostTimeoutMs: number;
}

/** Those of `hooks` whose events the host has. */
export function hookCommands(host: HookHost, hooks: readonly HookDescription[]): HookCommand[] {
  return hooks.flatMap((hook) => {
    const event = host.hooks.events[hook.name];
    return event ? { ...hook, event, args: ["hook", host.id, event], hostTimeoutMs: hostTimeoutMs(hook) } : [];
  });
}

/**
 * One entry for each hook, listed under the host's name for its event. Undefined when there are no hooks.
 * `timeout` is in the host's unit.
 */
export function hooksByEvent(
  manifest: GenerationManifest,
  host: HookHost,
  root: string,
  entry: (command: string, timeout: number) => object = hookGroup,
): Record<string, object[]> | undefined {
  const entries = hookCommands(host, manifest.hooks).map(({ event, args, hostTimeoutMs }) => {
    // One string, since a host that is given `args` may run no hook at all.
    const command = `node "${root}/${PROGRAM_ENTRY}" ${args.join(" ")}`;
    return [event, [entry(command, host.hooks.timesInMs ? hostTimeoutMs : Math.ceil(hostTimeoutMs / 1000))]];
  });
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** The nested entry of Claude Code and of the hosts that follow it. */
function hookGroup(command: string, timeout: number): object {
  return { hooks: [{ type: "command", command, timeout }] };
}

/** `beforeTool` as `before-tool`, which is what such a hook is listed as. */
export function dashed(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}
