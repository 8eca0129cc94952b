import { TenonError } from "@tenon/contract/error";
import { closest } from "./documents/closest.ts";
import type { Format, Target } from "./format.ts";
import { targets } from "./targets.ts";
import { tenonFormat } from "./tenon/format.ts";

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
