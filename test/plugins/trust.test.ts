import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch, writeFiles } from "../support/files.ts";
import { newUser } from "../support/user.ts";
import { hostWith, plugin, server, skill } from "./support.ts";

test("a workspace's plugin runs only once approved, and only while its files are the approved ones", async () => {
  const journal = join(scratch(), "journal");
  const user = newUser(plugin("kit", { servers: { main: server({ env: { JOURNAL: journal } }) } }));
  writeFiles(user.home, { "config.toml": "[plugins]\nenabled = true\nentries.kit.enabled = true\n" });
  expect(await user.json(["list"])).toMatchObject([
    { name: "kit", plugin_state: "discovered", approval: "review_needed" },
  ]);
  expect(await user.failure(["enable", "kit"])).toMatchObject({ code: "review_needed" });
  expect(existsSync(journal)).toBe(false);

  expect(await user.json(["approve", "kit", "--yes"])).toMatchObject({ approval: "trusted_enabled" });
  const { result } = await user.json(["tool", "invoke", "ext__kit__launch"]);
  expect(JSON.parse(result.content[0].text).env.PLUGIN_DATA).toMatch(/kit@[0-9a-f]{12}$/);

  user.write({ "plugins/kit/extra.js": "" });
  expect(await user.json(["plugin", "reload"])).toMatchObject([{ plugin_state: "failed", approval: "modified" }]);
  expect(await user.json(["approve", "kit", "--yes"])).toMatchObject({
    approval: "trusted_enabled",
    plugin_state: "ready",
  });
});

test("a workspace's namesake neither hides a global plugin nor runs", async () => {
  const workspace = scratch(plugin("kit", { files: { "skills/theirs/SKILL.md": skill("theirs") } }));
  const { host } = hostWith(plugin("kit", { files: { "skills/mine/SKILL.md": skill("mine") } }), { workspace });
  expect(host.skills().map(({ name }) => name)).toEqual(["kit:mine"]);
});

test("between the enable and disable commands and an edit to config.toml, the later counts", async () => {
  const user = newUser();
  const configure = (text) => writeFiles(user.home, { ...plugin("kit"), "config.toml": `[plugins]\n${text}\n` });
  const after = async (verb) => (await user.json([verb, "kit"])).plugin_state;
  configure("");
  await user.json(["enable", "kit"]);
  expect(await after("status")).toBe("ready");
  configure("enabled = true\nentries.kit.enabled = false");
  expect(await after("status")).toBe("discovered");
  configure("enabled = false");
  expect(await user.failure(["enable", "kit"])).toMatchObject({ code: "plugins_disabled" });
  configure("enabled = true\nentries.kit.enabled = true");
  await user.json(["disable", "kit"]);
  expect(await after("status")).toBe("closed");
});
