import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { z } from "zod";
import { scratch } from "../../../test/support/files.ts";
import { defineExtension, prompt, resource, tool } from "./index.ts";
import { callTool, harness } from "./testing.ts";

const using = (run) => tool({ description: "Uses its context.", run: (_, ctx) => run(ctx) });

const extension = defineExtension({
  name: "demo",
  version: "1.0.0",
  permissions: ["sessions/list"],
  tools: {
    count: using((ctx) => ctx.store.update("count", (n = 0) => n + 1)),
    ask: using(({ ask }) => ask({ question: "Which?", choices: ["a", "b"] })),
    form: using(({ elicit }) => elicit({ message: "Age?", requestedSchema: z.object({ age: z.number() }) })),
    sample: using(async ({ sample }) => (await sample({ prompt: "Hi" })).text),
    sessions: using((ctx) => ctx.host.call("sessions/list")),
    asset: tool({ description: "Finds an asset.", run: ({ name }, ctx) => ctx.asset(name) }),
    report: using(({ log, progress }) => {
      log.warn("careful", { n: 1 });
      progress(1, 2);
      progress({ progress: 2, message: "end" });
    }),
  },
  resources: { count: resource({ uri: "demo://{key}", read: ({ key }, ctx) => ctx.store.get(key) }) },
  prompts: { greet: prompt({ arguments: { name: { required: true } }, get: ({ name }) => `Greet ${name}.` }) },
  hooks: { beforeTool: ({ shell }) => (shell ? { deny: shell.command } : undefined) },
});

test("calls share a harness's data folder, which goes when it closes; callTool starts empty each time", async () => {
  const demo = harness(extension);
  expect([await demo.call("count"), await demo.call("count"), await callTool(extension, "count")]).toEqual([1, 2, 1]);
  expect(await demo.read("demo://count")).toEqual([{ uri: "demo://count", mimeType: "application/json", text: "2" }]);
  const { dataDir } = demo;
  demo.close();
  expect(existsSync(dataDir)).toBe(false);
});

test("options play the host", async () => {
  const elicit = () => ({ action: "accept", content: { age: 3 } });
  const demo = harness(extension, {
    ask: () => "b",
    elicit,
    sample: () => "Hello",
    host: { "sessions/list": () => [] },
  });
  expect(await demo.call("ask")).toEqual({ choice: 1, text: "", fallback: false });
  expect(await demo.call("form")).toEqual(elicit());
  expect(await demo.call("sample")).toBe("Hello");
  expect(await demo.call("sessions")).toEqual([]);
});

test("what the options leave out, the host cannot do", async () => {
  await expect(callTool(extension, "ask")).rejects.toThrow('option "ask"');
  await expect(callTool(extension, "sessions")).rejects.toThrow("no Host API");
});

test("an answer that does not fit its form is an error", async () => {
  const elicit = () => ({ action: "accept", content: { age: "old" } });
  await expect(callTool(extension, "form", {}, { elicit })).rejects.toThrow("does not fit the form: age: ");
});

test("logs, progress, prompts and hooks can be checked", async () => {
  const demo = harness(extension);
  await demo.call("report");
  expect(demo.logs).toEqual(["warning: careful { n: 1 }"]);
  expect(demo.progress).toEqual([
    { progress: 1, total: 2 },
    { progress: 2, message: "end" },
  ]);
  expect(await demo.prompt("greet", { name: "Ada" })).toEqual([
    { role: "user", content: { type: "text", text: "Greet Ada." } },
  ]);
  await expect(demo.prompt("greet")).rejects.toThrow('"name" is missing');
  expect(await demo.hook("beforeTool", { shell: { command: "ls" } })).toEqual({ deny: "ls" });
});

test("an asset is found in assets/ or by its shipped path, and never outside the extension", async () => {
  const dir = scratch({ "root/assets/a.txt": "", "root/references/b.md": "", "outside.txt": "" });
  const find = (name) => callTool(extension, "asset", { name }, { root: `${dir}/root` });
  expect([await find("a.txt"), await find("references/b.md")]).toEqual([
    `${dir}/root/assets/a.txt`,
    `${dir}/root/references/b.md`,
  ]);
  for (const name of ["../../outside.txt", `${dir}/outside.txt`, "c.txt"])
    await expect(find(name)).rejects.toThrow("no asset");
});

test("a name that every object has is no tool", async () => {
  await expect(callTool(extension, "constructor")).rejects.toMatchObject({ code: "tool_not_found" });
});
