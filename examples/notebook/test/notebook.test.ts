import { harness } from "tenon/testing";
import { expect, onTestFinished, test } from "vitest";
import extension from "../src/index.ts";

function open() {
  const notebook = harness(extension);
  onTestFinished(notebook.close);
  return notebook;
}

test("search puts a title first, ignores accents, and shows the matching line", async () => {
  const notebook = open();
  await notebook.call("add", { title: "Café", text: "Opens at eight." });
  await notebook.call("add", { title: "Standup", text: "Daily at ten.\nFridays in the cafe." });
  await notebook.call("add", { title: "Deploys", text: "Never after four." });

  expect((await notebook.call("search", { query: "CAFE" })).hits).toMatchObject([
    { title: "Café", excerpt: "Opens at eight." },
    { title: "Standup", excerpt: "Fridays in the cafe." },
  ]);
  expect((await notebook.call("search", {})).hits).toHaveLength(3);
});

test("adding under the same title keeps the earlier text", async () => {
  const notebook = open();
  await notebook.call("add", { title: "Deploys", text: "Never after four." });
  await notebook.call("add", { title: "deploys", text: "Tag first." });

  expect(await notebook.call("read", { title: "Deploys" })).toBe("Never after four.\n\nTag first.");
});

test("a removed note is gone", async () => {
  const notebook = open();
  await notebook.call("add", { title: "Deploys", text: "Tag first." });
  await notebook.call("remove", { title: "Deploys" });

  await expect(notebook.call("read", { title: "Deploys" })).rejects.toThrow('no note called "Deploys"');
});
