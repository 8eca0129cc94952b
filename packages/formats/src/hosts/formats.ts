import { TenonError } from "@tenon/contract/error";
import { closest } from "../documents/closest.ts";
import type { Format, Target } from "../package/format.ts";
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
