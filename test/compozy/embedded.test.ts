import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, test } from "vitest";
import { extensionSource, newUser, packageDir } from "../support/user.ts";

const members = `permissions: ["automation/jobs", "resources/snapshot", "resources/list"],
publishes: { families: ["skills"] },
tools: {
  jobs: tool({
    description: "Lists jobs.",
    async run(_, ctx) {
      const names = [];
      for await (const { jobs } of ctx.host.pages("automation/jobs", { limit: 1 })) names.push(...jobs.map((job) => job.name));
      return { names };
    },
  }),
  publish: tool({
    description: "Publishes.",
    async run({ specs }, ctx) {
      const records = specs.map((spec, index) => ({ kind: "skill", id: "s" + index, scope: { kind: "global" }, spec }));
      const refusal = await ctx.host.call("resources/snapshot", { source_version: 1, records }).then(() => {}, String);
      return { refusal, held: (await ctx.host.call("resources/list")).length };
    },
  }),
  ask: tool({ description: "Asks.", run: (_, ctx) => ctx.ask({ question: "Which?", choices: ["a", "b"] }) }),
},`;

const user = newUser({
  "demo/src/index.ts": extensionSource(members),
  "written/deny.cjs": "console.log(JSON.stringify({ deny: true, deny_reason: process.env.REASON }))",
  "written/extension.toml": `[extension]
    name = "written"
    version = "1.0.0"
    min_compozy_version = "0.3.0-beta.1"
    [[resources.hooks]]
    name = "deny"
    event = "tool.pre_call"
    mode = "sync"
    command = "node"
    args = ["{{config_dir}}/deny.cjs"]
    env = { REASON = "{{env:WHY}}" }`,
});
const callers = [];

const hostApi = {
  "automation/jobs"({ cursor }, { extension }) {
    callers.push(extension);
    return {
      jobs: [{ name: cursor ?? "first" }],
      page: { has_more: !cursor, next_cursor: "second", limit: 1, total: 2 },
    };
  },
};
function checkResource({ spec }) {
  if (!spec.name) throw new Error("it needs a name");
}
const data = async (name, input, options) => (await host.call(`ext__demo__${name}`, input, options)).structuredContent;

const { createHost } = await import(pathToFileURL(join(packageDir, "dist", "host.js")).href);
const host = createHost({ home: user.home, env: { ...user.env, WHY: "The freeze is on." }, hostApi, checkResource });

beforeAll(async () => {
  await host.load((await user.json(["build", "demo"])).generation_dir);
});
afterAll(() => host.close());

test("an embedding program serves an agent runtime's method, page by page", async () => {
  expect(await data("jobs")).toEqual({ names: ["first", "second"] });
  expect(callers).toEqual(["demo", "demo"]);
});

test("its check of one spec refuses the whole snapshot", async () => {
  expect(await data("publish", { specs: [{ name: "a" }, {}] })).toEqual({
    refusal: expect.stringContaining("it needs a name"),
    held: 0,
  });
  expect(await data("publish", { specs: [{ name: "a" }] })).toEqual({ held: 1 });
});

test("questions of calls that overlap each reach their own caller", async () => {
  const answering = (answer) => ({ onElicit: async () => ({ action: "accept", content: { answer } }) });
  const dismissing = { onElicit: async () => ({ action: "cancel" }) };
  expect(
    await Promise.all([data("ask", {}, answering("a")), data("ask", {}, answering("b")), data("ask", {}, dismissing)]),
  ).toMatchObject([
    { choice: 0, fallback: false },
    { choice: 1, fallback: false },
    { choice: null, fallback: true },
  ]);
});

test("cancelling a call withdraws its question", async () => {
  const cancel = new AbortController();
  const questions = [];
  const onElicit = (_, signal) => {
    questions.push(signal);
    cancel.abort(new Error("enough"));
    return new Promise(() => {});
  };
  await expect(data("ask", {}, { onElicit, signal: cancel.signal })).rejects.toThrow("enough");
  expect(questions.map(({ aborted }) => aborted)).toEqual([true]);
});

test("a hook in a written manifest runs with its placeholders expanded", async () => {
  await host.load(join(user.dir, "written"));
  const { isError, content } = await host.call("ext__demo__jobs");
  expect([isError, content[0].text]).toEqual([true, expect.stringContaining("The freeze is on.")]);
});
