import { mkdirSync } from "node:fs";
import type { Command, Launch, LaunchContext, Package } from "@tenon/contract/package";
import { formatNamed } from "../hosts/formats.ts";
import type { LaunchKind } from "./format.ts";

/** One of a package's commands, ready to spawn by the rules of the format that it was read in. */
export function launchOf(pkg: Package, command: Command, context: LaunchContext, kind: LaunchKind = "server"): Launch {
  const launch = formatNamed(pkg.format).launch(command, pkg, context, kind);
  // A working directory in the data folder is the host's to make, since no package can ship it.
  if (command.cwd?.startsWith("${PLUGIN_DATA}")) mkdirSync(launch.cwd, { recursive: true, mode: 0o700 });
  // Python would write __pycache__ into the package, and so change the hash that was approved.
  return { ...launch, env: { PYTHONDONTWRITEBYTECODE: "1", ...launch.env } };
}
