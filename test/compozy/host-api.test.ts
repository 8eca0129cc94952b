import { beforeAll, expect, test } from "vitest";
import { newUser } from "../support/user.ts";
import { hostCalls, invoke, probeSource } from "./probe.ts";

const permissions = [
  ...["memory/store", "memory/recall", "memory/forget", "resources/snapshot", "resources/list", "resources/get"],
  ...["skills/list", "logs/list", "observe/health", "sessions/list", "clarify/ask"],
];
const publishing = (onStart) => `
  publishes: { families: ["window_layouts"] },
  async onStart(ctx) {
    ctx.log.info("probe is up");
    const scope = { kind: "workspace", id: await ctx.workspace() };
    const records = [{ kind: "window_layout", id: "${onStart}", scope, spec: {} }];
    await ctx.host.call("resources/snapshot", { source_version: 1, records });
  },`;

const user = newUser({
  "probe/src/index.ts": probeSource("probe", permissions, publishing("first")),
  "probe/skills/tidy/SKILL.md": "---\nname: tidy\ndescription: Tidies up.\n---\nTidy up.\n",
});
const call = (...calls) => hostCalls(user, "probe", ...calls);
const published = async () =>
  (await user.json(["resource", "list", "--kind", "window_layout"])).map(({ name }) => name);
const layout = (id, spec = {}) => ({ kind: "window_layout", id, scope: { kind: "workspace", id: user.dir }, spec });
const snapshot = (source_version, ...records) => ["resources/snapshot", { source_version, records }];

beforeAll(() => user.json(["dev", "probe"]));

test("an undeclared method is denied, and one of an agent runtime says why it is unavailable", async () => {
  expect(
    await call(["models/list"], ["sessions/list"], ["clarify/ask", { invocation_id: "forged", question: "?" }]),
  ).toMatchObject([
    { code: -32001 },
    { code: -32005, message: expect.stringContaining("agent runtime") },
    { code: -32006 },
  ]);
});

test("skills, logs and health describe the host as it is", async () => {
  const [skills, lines, calls, none, health] = await call(
    ["skills/list"],
    ["logs/list", { type: "extension.log", component: "probe" }],
    ["logs/list", { type: "tool.call", limit: 1 }],
    ["logs/list", { session_id: "s" }],
    ["observe/health"],
  );
  expect(skills.result).toMatchObject([{ name: "tidy", source: "extension:probe" }]);
  expect(lines.result[0].data.message).toContain("probe is up");
  expect(calls.result).toMatchObject([{ data: { tool_id: "ext__probe__host", outcome: "success" } }]);
  expect(none.result).toEqual([]);
  expect(health.result).toMatchObject({ status: "ok", active_sessions: 0 });
});

test("with no backend the host keeps memory itself, bound to the caller's workspace", async () => {
  const [, , both, , left, bad] = await call(
    ["memory/store", { key: "sky", content: "The sky is blue", workspace: "/elsewhere" }],
    ["memory/store", { key: "sea", content: "The sea is blue", scope: "global" }],
    ["memory/recall", { query: "blue sky" }],
    ["memory/forget", { key: "sea", scope: "global" }],
    ["memory/recall", { query: "blue" }],
    ["memory/store", { key: "k" }],
  );
  expect(both.result).toMatchObject([
    { key: "sky", score: 1 },
    { key: "sea", score: 0.5 },
  ]);
  expect(left.result).toMatchObject([{ key: "sky" }]);
  expect(bad).toMatchObject({ code: -32602, message: expect.stringContaining("content") });
  expect(await user.json(["memory", "recall", "blue"])).toHaveLength(1);
  expect(await user.json(["memory", "recall", "blue", "--global"])).toEqual([]);
});

test("a snapshot replaces all that was published, or nothing", async () => {
  await expect.poll(published).toEqual(["first"]);
  const outcomes = await call(
    snapshot(2, layout("a"), layout("b")),
    snapshot(3, layout("a"), layout("b", { changed: true })),
    snapshot(3, layout("stale")),
    snapshot(4, layout("c"), { ...layout("d"), kind: "agent" }),
    ["resources/list"],
    ["resources/get", { kind: "window_layout", id: "first" }],
  );
  expect(outcomes).toMatchObject([
    { result: {} },
    { result: {} },
    { code: 409 },
    { code: 403 },
    {
      result: [
        { id: "a", version: 1, source: { id: "probe" } },
        { id: "b", version: 2 },
      ],
    },
    { code: -32006 },
  ]);
  expect(await published()).toEqual(["a", "b"]);
});

test("a new generation counts from 1 again, and disabling withdraws its records", async () => {
  user.write({ "probe/src/index.ts": probeSource("probe", permissions, publishing("second")) });
  await user.json(["reload", "probe"]);
  await expect.poll(published).toEqual(["second"]);
  await user.json(["disable", "probe"]);
  expect(await published()).toEqual([]);
  await user.json(["enable", "probe"]);
});

test("a flood of calls is cut off with the time to wait", async () => {
  const calls = Array.from({ length: 400 }, () => ["skills/list"]);
  const { outcomes } = (await invoke(user, "ext__probe__host", { calls, burst: true })).structured;
  expect(outcomes.find(({ code }) => code)).toMatchObject({ code: -32002, data: { limit: 10, burst: 20 } });
});
