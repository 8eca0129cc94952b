import { byUtf8 } from "@tenon/contract/canonical-json";
import type { ProviderModelPayload } from "@tenon/contract/generated/compozy";
import { modelKey, type Row, SOURCE_PRIORITY } from "./rows.ts";

/** One model for each provider and id. Each field comes from the freshest row that states it. */
export function mergeRows(rows: readonly Row[]): ProviderModelPayload[] {
  const groups = new Map<string, [Row, ...Row[]]>();
  for (const row of rows.toSorted(freshestFirst)) {
    const group = groups.get(modelKey(row));
    if (group) group.push(row);
    else groups.set(modelKey(row), [row]);
  }
  return [...groups].sort(([a], [b]) => byUtf8(a, b)).map(([, group]) => modelOf(group));
}

function freshestFirst(a: Row, b: Row): number {
  return Date.parse(b.refreshed_at) - Date.parse(a.refreshed_at) || byUtf8(a.source_id, b.source_id);
}

function modelOf(rows: [Row, ...Row[]]): ProviderModelPayload {
  const { source_id: _, expires_at: __, ...merged } = firstStated(rows);
  const { deprecated = false, hidden = false, featured = false } = merged;
  const costs = rows.flatMap((row) => row.cost ?? []);
  const witness = rows.find((row) => row.available !== undefined);
  const availability = `${witness?.available ? "available" : "unavailable"}_${witness?.stale ? "stale" : "live"}`;
  return {
    ...merged,
    cost: costs.length > 0 ? firstStated(costs) : undefined,
    availability_state: witness ? availability : "unknown",
    stale: rows.some((row) => row.stale),
    curated: !deprecated && !hidden,
    deprecated,
    hidden,
    featured,
    sources: rows.map(({ source_id, refreshed_at, stale = false, last_error }) => {
      return { source_id, source_kind: "extension", priority: SOURCE_PRIORITY, refreshed_at, stale, last_error };
    }),
  };
}

function firstStated<Item extends object>(items: readonly Item[]): Item {
  const stated = items.toReversed().flatMap((item) => Object.entries(item).filter(([, value]) => value !== undefined));
  return Object.fromEntries(stated) as Item;
}
