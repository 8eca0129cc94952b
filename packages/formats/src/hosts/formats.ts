import { mkdirSync } from "node:fs";
import { TenonError } from "@tenon/contract/error";
import type { Command, Launch, LaunchContext, Package } from "@tenon/contract/package";
import { closest } from "../documents/closest.ts";
import type { Format, LaunchKind, Target } from "../package/format.ts";
import { agentPlugins } from "./agent-plugins/target.ts";
import { claude } from "./claude/target.ts";
import { codex } from "./codex/target.ts";
import { compozy } from "./compozy/target.ts";
import { cursor } from "./cursor/target.ts";
import { gemini } from "./gemini/target.ts";
import { mcpb } from "./mcpb/target.ts";
import { muse } from "./muse/target.ts";
import { opencode } from "./opencode/target.ts";
import { tenonFormat } from "./tenon/format.ts";

/** In the order in which a folder that holds several formats is read. */
export const targets: Target[] = [compozy, agentPlugins, muse, claude, codex, gemini, cursor, opencode, mcpb];

export const formats: Format[] = [tenonFormat, ...targets];

export function formatNamed(id: string): Format {
  return named(formats, id, "format");
}

/** The targets with these ids, in their usual order; all of them when none is named. */
export function selectTargets(ids?: readonly string[]): Target[] {
  const chosen = ids?.map((id) => named(targets, id, "target"));
  return chosen ? targets.filter((target) => chosen.includes(target)) : targets;
}

function named<Known extends Format>(known: Known[], id: string, noun: string): Known {
  const found = known.find((format) => format.id === id);
  if (found) return found;
  const ids = known.map((format) => format.id);
  const near = closest(id, ids);
  throw new TenonError("usage", `There is no ${noun} "${id}".`, {
    fix: `${near ? `Did you mean ${near}? ` : ""}The ${noun}s are ${ids.join(", ")}.`,
  });
}

/** One of a package's commands, ready to spawn by the rules of the format that it was read in. */
export function launchOf(pkg: Package, command: Command, context: LaunchContext, kind: LaunchKind = "server"): Launch {
  const launch = formatNamed(pkg.format).launch(command, pkg, context, kind);
  // A working directory in the data folder is the host's to make, since no package can ship it.
  if (command.cwd?.startsWith("${PLUGIN_DATA}")) mkdirSync(launch.cwd, { recursive: true, mode: 0o700 });
  // Python would write __pycache__ into the package, and so change the hash that was approved.
  return { ...launch, env: { PYTHONDONTWRITEBYTECODE: "1", ...launch.env } };
}
