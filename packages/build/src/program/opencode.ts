// lib/opencode.cjs: what opencode.mjs loads when the extension has hooks.

import { opencodeDialect } from "@tenon/formats/hosts/opencode/dialect";
import { opencodeHandlers } from "@tenon/formats/hosts/opencode/handlers";
import { relay } from "./hooks/relay.ts";

export function handlers(root: string, directory: string): object {
  // This runs inside opencode, whose own executable is not Node, and whose screen stderr would draw over.
  return opencodeHandlers(relay(root, opencodeDialect, { node: "node", stderr: "ignore", cwd: directory }), directory);
}
