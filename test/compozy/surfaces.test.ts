import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { writeFiles } from "../support/files.ts";
import { extensionSource, newUser } from "../support/user.ts";
import { hostCalls, probeSource } from "./probe.ts";

// The source does what the file `plan.json` in the workspace says, and notes each request in `asked`.
const source = extensionSource(
  `settings: { MODEL_KEY: { description: "A key.", secret: true } },
  modelSource: {
    async list(_, ctx) {
      const dir = await ctx.workspace();
      appendFileSync(dir + "/asked", "x");
      const { rows, waitMs = 0, leak } = JSON.parse(readFileSync(dir + "/plan.json", "utf8"));
      if (leak) throw new Error("refused " + ctx.settings.MODEL_KEY);
      await sleep(waitMs, undefined, { signal: ctx.signal });
      return rows;
    },
  },
  watchSources: { long: { poll: () => ({ ready: true, event_key: "k".repeat(257) }) } },`,
  {
    name: "rows",
    head: `import { appendFileSync, readFileSync } from "node:fs"; import { setTimeout as sleep } from "node:timers/promises";`,
  },
);
const good = [{ provider_id: "p", model_id: "m", context_window: 8 }];
const user = newUser({
  "rows/src/index.ts": source,
  "probe/src/index.ts": probeSource("probe", ["models/list", "models/refresh", "models/status"]),
  "plan.json": { rows: good },
});
const timesAsked = () => readFileSync(join(user.dir, "asked"), "utf8").length;
const refreshFailure = async () => {
  const { code, stdout } = await user.run(["model", "refresh", "--json"]);
  expect(code).toBe(1);
  return JSON.parse(stdout)[0];
};

beforeAll(async () => {
  const linked = await user.run(["dev", "rows"], { env: { MODEL_KEY: "hunter2-hunter2" } });
  expect(linked).toMatchObject({ code: 0, stdout: expect.stringMatching(/Try it +tenon (model|watch) list/) });
  await user.json(["dev", "probe"]);
});

test("rows are merged under the extension's source id, and asked for once", async () => {
  const expected = [{ model_id: "m", context_window: 8, stale: false, sources: [{ source_id: "extension:rows" }] }];
  expect(await user.json(["model", "list"])).toMatchObject(expected);
  const [all, other] = await hostCalls(user, "probe", ["models/list"], ["models/list", { provider_id: "other" }]);
  expect([all.result.models, other.result.models]).toMatchObject([expected, []]);
  expect(timesAsked()).toBe(1);
  expect((await user.failure(["model", "refresh", "--source", "rows"])).code).toBe("model_source_not_found");
});

test("refreshes at the same time share one request", async () => {
  user.write({ "plan.json": { rows: good, waitMs: 300 } });
  const input = JSON.stringify({ burst: true, calls: [["models/refresh"], ["models/refresh"], ["models/refresh"]] });
  const { result } = await user.json(["tool", "invoke", "ext__probe__host", "--input", input]);
  expect(result.structured.outcomes.map((it) => it.result.sources[0].refresh_state)).toEqual(
    Array(3).fill("succeeded"),
  );
  expect(timesAsked()).toBe(2);
});

test("an invalid row fails the source and leaves the last good rows, marked stale", async () => {
  user.write({ "plan.json": { rows: [{ provider_id: "p", model_id: "bad", context_window: -1 }] } });
  expect(await refreshFailure()).toMatchObject({
    refresh_state: "failed",
    last_error: expect.stringContaining("rows[0].context_window"),
  });
  expect(await user.json(["model", "list"])).toMatchObject([{ model_id: "m", stale: true }]);
  expect((await hostCalls(user, "probe", ["models/list"]))[0].result.models).toEqual([]);
});

test("a source's error is redacted", async () => {
  user.write({ "plan.json": { leak: true } });
  expect((await refreshFailure()).last_error).toMatch(/refused \[redacted\]/i);
});

test("a poll with too long an event key is the source's fault", async () => {
  expect((await user.failure(["watch", "poll", "long"])).message).toMatch(/rows gave an invalid answer.*event_key/);
});

test("a source that hangs meets the deadline", async () => {
  user.write({ "plan.json": { rows: good, waitMs: 3_600_000 } });
  writeFiles(user.home, { "config.toml": '[extensions.supervisor]\nprovider_timeout = "200ms"\n' });
  await user.json(["daemon", "stop"]);
  expect((await refreshFailure()).last_error).toContain("no answer to models/list in 200 ms");
});

test("each fault in a surface or an event hook fails the build at its place in the source", async () => {
  const faults = [
    ["memoryBackend: { store() {}, forget() {} },", /recall/],
    ["modelSource: {},", /list/],
    ["watchSources: { file: {} },", /poll/],
    ['provides: ["made.up",', /memory\.backend.*model\.source/],
    ['"bridge.adapter"], eventHooks: {', /no bridge contract/],
    ['"tool.pre_cal": () => {},', /tool\.pre_call/],
    ['"message.delta": { mode: "sync", run() {} },', /async/],
    ['"tool.pre_call": { matcher: { tool_name: "x" }, run() {} } },', /tool_name/],
  ];
  user.write({ "bad/src/index.ts": extensionSource(faults.map(([line]) => line).join("\n")) });
  const { issues } = await user.failure(["build", "bad"]);
  const found = issues.map(({ line, message, fix }) => [line, `${message} ${fix}`]).sort(([a], [b]) => a - b);
  expect(found).toEqual(faults.map(([, words], index) => [8 + index, expect.stringMatching(words)]));
});
