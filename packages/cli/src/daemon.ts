import type { Daemon, ScopeFlags } from "@tenon/host/remote/daemon";
import { usageError } from "./verb.ts";

export type { ScopeFlags };

export const workspaceOption: Record<string, string> = {
  "--workspace <dir>": "The workspace (default: the nearest folder upward that has a link or is a repository)",
};

/** For every verb that acts on instances. */
export const scopeOptions: Record<string, string> = {
  ...workspaceOption,
  "--global": "See only the installs, and none of the workspace's links",
};

/** The daemon, started if need be, as the workspace that the flags choose sees it. */
export async function daemonFor(flags: ScopeFlags): Promise<Daemon> {
  if (flags.global && flags.workspace)
    throw usageError("--global and --workspace exclude each other.", "Give one of them.");
  return (await import("@tenon/host/remote/daemon")).openDaemon(flags);
}

export function extensionRoute(name: string | undefined, rest: string = ""): string {
  return `/api/extensions/${encodeURIComponent(name ?? "")}${rest}`;
}
