import { harness } from "tenon/testing";
import { afterAll, expect, test } from "vitest";
import extension from "../src/index.ts";

const running = harness(extension);
afterAll(() => running.close());

test("a force push is refused", async () => {
  const outcome = await running.hook("beforeTool", { shell: { command: "git push origin main --force" } });
  expect(outcome).toEqual({ deny: "Do not force-push. Use --force-with-lease." });
});

test("other commands and other tools go ahead", async () => {
  expect(await running.hook("beforeTool", { shell: { command: "git push --force-with-lease" } })).toEqual({});
  expect(await running.hook("beforeTool", { ownTool: "rules" })).toEqual({});
});
