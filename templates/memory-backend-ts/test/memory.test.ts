import { harness } from "tenon/testing";
import { expect, test } from "vitest";
import extension from "../src/index.ts";

test("recalls the best match first, until it is forgotten", async () => {
  const { memory } = harness(extension);
  await memory.store({ key: "sea", content: "The sea is blue" });
  await memory.store({ key: "sky", content: "The sky is blue" });
  expect(await memory.recall({ query: "blue sky" })).toMatchObject([{ key: "sky" }, { key: "sea" }]);

  await memory.forget({ key: "sky" });
  expect(await memory.recall({ query: "sky" })).toEqual([]);
});

test("keeps one workspace's entries from another", async () => {
  const { memory } = harness(extension);
  await memory.store({ key: "plan", content: "Ship it", scope: "workspace", workspace: "one" });
  expect(await memory.recall({ query: "ship", workspace: "one" })).toHaveLength(1);
  expect(await memory.recall({ query: "ship", workspace: "two" })).toEqual([]);
});
