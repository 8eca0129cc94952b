import { expect, test } from "vitest";
import { causeOf } from "../host-api/errors.ts";
import { Params } from "../host-api/params.ts";
import { mergeRows } from "./merge.ts";
import { rowsIn } from "./rows.ts";

const row = { source_id: "extension:a", provider_id: "p", model_id: "m", refreshed_at: "2026-01-01T00:00:00Z" };

test("each field comes from the freshest row that states it", () => {
  const older = { ...row, display_name: "Old", context_window: 8, cost: { input_per_million: 1 }, hidden: true };
  const newer = {
    ...row,
    source_id: "extension:b",
    refreshed_at: "2026-02-01T00:00:00Z",
    display_name: "New",
    available: true,
    cost: { output_per_million: 2 },
  };
  expect(mergeRows([older, { ...row, model_id: "a" }, newer])).toMatchObject([
    { model_id: "a", availability_state: "unknown", curated: true },
    {
      display_name: "New",
      context_window: 8,
      cost: { input_per_million: 1, output_per_million: 2 },
      availability_state: "available_live",
      curated: false,
      sources: [{ source_id: "extension:b" }, { source_id: "extension:a" }],
    },
  ]);
});

test.each([
  [{ source_id: "extension:b" }, "source_id"],
  [{ provider_id: "other" }, "provider_id"],
  [{ model_id: " " }, "model_id"],
  [{ model_id: "m" }, "model_id"],
  [{ priority: 500 }, "priority"],
  [{ context_window: -1 }, "context_window"],
  [{ cost: { input_per_million: -1 } }, "cost.input_per_million"],
  [{ reasoning_efforts: ["low", "low"] }, "reasoning_efforts"],
  [{ reasoning_efforts: ["low"], default_reasoning_effort: "high" }, "default_reasoning_effort"],
  [{ expires_at: "soon" }, "expires_at"],
])("a row with %j is refused by its %s", async (change, field) => {
  const read = async () =>
    rowsIn(new Params({ rows: [row, { ...row, model_id: "n", ...change }] }), row.source_id, "p");
  expect(await read().catch(causeOf)).toContain(`rows[1].${field} `);
});
