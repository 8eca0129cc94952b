import { expect, test } from "vitest";
import { portabilityIssues } from "./check.ts";

function issuesOf(name, timeoutMs) {
  const parts = { tools: [], eventHooks: [], servers: [], provides: [] };
  const manifest = { name: "demo", targets: ["agent-plugins"], hooks: [{ name, timeoutMs }], ...parts };
  return portabilityIssues({ manifest, skills: [] }).filter(({ code }) => code === "hook-timeout-too-long");
}

test("a long timeout is a warning only where a host waits for that hook", () => {
  expect(issuesOf("beforeTool", 30_000)).toMatchObject([{ message: expect.stringContaining("PicoClaw waits only") }]);
  expect(issuesOf("beforeTool", 4000)).toEqual([]);
  expect(issuesOf("stop", 30_000)).toEqual([]);
});
