// lib/opencode.cjs: what opencode.mjs loads when the extension has hooks.

import type { AskHook } from "@tenon/formats/hooks/dialect";
import { opencodeDialect } from "@tenon/formats/hosts/opencode/dialect";
import { opencodeHandlers } from "@tenon/formats/hosts/opencode/version-1";
import { registerHooks, type SetupContext } from "@tenon/formats/hosts/opencode/version-2";
import { inOwnProcesses } from "./hooks/relay.ts";

/** For opencode 1. */
export function handlers(root: string, directory: string): object {
  return opencodeHandlers(asker(root, directory), directory);
}

/** For opencode 2. */
export function register(root: string, ctx: SetupContext): Promise<unknown> {
  return registerHooks(asker(root, ctx.location.directory), ctx);
}

/** This runs inside opencode, whose own executable is not Node, and whose screen stderr would draw over. */
function asker(root: string, cwd: string): AskHook {
  return inOwnProcesses(root, opencodeDialect, { node: "node", stderr: "ignore", cwd });
}
