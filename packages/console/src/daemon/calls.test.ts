import { setImmediate } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { resultOf } from "./calls.ts";
import { hear } from "./live.ts";

test("a result is fetched only at its call's end, even if an older list of running calls comes late", async () => {
  let detail = {};
  vi.stubGlobal("fetch", async () => Response.json(detail));
  onTestFinished(() => void vi.unstubAllGlobals());
  const call = { id: 1, key: "a-1", started_ms: 0 };
  hear({ name: "begun", data: { ...call, questions: [] } });
  const result = resultOf(call.key);
  hear({ name: "running", data: { running: [] } });
  await setImmediate();

  detail = { result: { content: [] } };
  hear({ name: "calls", data: { calls: [call] } });
  expect(await result).toEqual({ content: [] });
});
