import type { ModelSourceRow, ReasoningEffort } from "@tenon/contract/generated/compozy";
import type { Params } from "../host-api/params.ts";

export const SOURCE_PRIORITY = 100;

const EFFORTS: ReasoningEffort[] = ["none", "minimal", "low", "medium", "high", "xhigh", "max"];
const COSTS = ["input", "output", "cache_read", "cache_write", "reasoning"].map((use) => `${use}_per_million`);

export type Row = Omit<ModelSourceRow, "priority" | "expires_at"> & { expires_at?: string };

/** The rows of a `models/list` answer. One invalid row refuses them all. */
export function rowsIn(answer: Params, sourceId: string, provider: string | undefined): Row[] {
  const seen = new Set<string>();
  return answer.objects("rows").map((fields) => {
    const row = rowOf(fields);
    if (row.source_id !== sourceId) throw fields.refuse("source_id", `must be "${sourceId}"`);
    if (provider && row.provider_id !== provider) throw fields.refuse("provider_id", `must be "${provider}", as asked`);
    if (seen.has(modelKey(row))) throw fields.refuse("model_id", `repeats "${row.model_id}"`);
    seen.add(modelKey(row));
    return row;
  });
}

export function modelKey(row: Row): string {
  return `${row.provider_id}\0${row.model_id}`;
}

function rowOf(row: Params): Row {
  if (![0, SOURCE_PRIORITY].includes(row.count("priority") ?? 0)) {
    throw row.refuse("priority", `must be 0 or ${SOURCE_PRIORITY}`);
  }
  const cost = row.object("cost");
  return {
    source_id: row.requiredText("source_id"),
    provider_id: row.requiredText("provider_id").trim(),
    model_id: row.requiredText("model_id").trim(),
    display_name: row.text("display_name"),
    available: row.flag("available"),
    stale: row.flag("stale"),
    refreshed_at: timeIn(row, "refreshed_at") ?? new Date().toISOString(),
    expires_at: timeIn(row, "expires_at"),
    context_window: row.count("context_window"),
    max_input_tokens: row.count("max_input_tokens"),
    max_output_tokens: row.count("max_output_tokens"),
    supports_tools: row.flag("supports_tools"),
    supports_reasoning: row.flag("supports_reasoning"),
    ...effortsOf(row),
    cost: cost && Object.fromEntries(COSTS.map((key) => [key, cost.amount(key)])),
    deprecated: row.flag("deprecated"),
    hidden: row.flag("hidden"),
    featured: row.flag("featured"),
    release_date: row.text("release_date"),
    last_error: row.text("last_error"),
  };
}

/** Go writes a time that was never set as the year 1. */
function timeIn(row: Params, key: string): string | undefined {
  const time = row.time(key);
  return time?.startsWith("0001-") ? undefined : time;
}

function effortsOf(row: Params): Pick<Row, "reasoning_efforts" | "default_reasoning_effort"> {
  const given = row.texts("reasoning_efforts") ?? [];
  const efforts = EFFORTS.filter((effort) => given.includes(effort));
  if (efforts.length !== given.length) {
    throw row.refuse("reasoning_efforts", `must be distinct values among ${EFFORTS.join(", ")}`);
  }
  const preferred = row.oneOf("default_reasoning_effort", EFFORTS);
  if (preferred && efforts.length > 0 && !efforts.includes(preferred)) {
    throw row.refuse("default_reasoning_effort", "must be one of reasoning_efforts");
  }
  return { reasoning_efforts: efforts.length > 0 ? efforts : undefined, default_reasoning_effort: preferred };
}
