import { renameSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { extensionSource, newUser } from "../support/user.ts";
import { answerOf, gatewayClient } from "./support.ts";

const source = (settings = 'URL: { default: "local" }', word = "") =>
  extensionSource(`settings: { ${settings} },
    tools: {
      show: tool({ description: "Shows.", run: (_, ctx) => Object.values(ctx.settings).join() + "${word}" }),
      count: tool({ description: "Counts.", run: async (_, ctx) => String(await ctx.store.update("n", (n = 0) => n + 1)) }),
    },`);
const store = (user, value) => user.json(["secrets", "set", "demo", "--env", "URL", "--value-stdin"], { input: value });
const staging = { env: { URL: "staging" } };

test("a variable given to one command never changes what a connected agent uses", async () => {
  const user = newUser({ "src/index.ts": source() });
  await user.json(["dev"]);
  const [plain, own] = [await gatewayClient(user), await gatewayClient(user, { env: { URL: "prod" } })];
  const used = async () => [await plain.text("ext__demo__show"), await own.text("ext__demo__show")];
  expect(await used()).toEqual(["local", "prod"]);
  expect(await answerOf(user, "ext__demo__show", staging)).toBe("staging");
  for (const verb of [["list"], ["enable", "demo"], ["dev"]]) await user.json(verb, staging);
  expect([...(await used()), await answerOf(user, "ext__demo__show")]).toEqual(["local", "prod", "local"]);

  user.write({ "src/index.ts": source(undefined, "!") });
  await user.json(["dev"], staging);
  expect(await used()).toEqual(["local!", "prod!"]);
  // They are one extension, with one store.
  expect([await plain.text("ext__demo__count"), await own.text("ext__demo__count")]).toEqual(["1", "2"]);
});

test("call, tool invoke and an agent follow one rule, and status says where the value comes from", async () => {
  const user = newUser({ "src/index.ts": source() });
  await user.json(["dev"]);
  const seen = async (options) => [
    (await user.run(["call", "show"], options)).stdout.trim(),
    await answerOf(user, "ext__demo__show", options),
    await (await gatewayClient(user, options)).text("ext__demo__show"),
    (await user.json(["status", "demo"], options)).settings[0].origin,
  ];
  expect(await seen()).toEqual(["local", "local", "local", "default"]);
  await store(user, "kept");
  expect(await seen()).toEqual(["kept", "kept", "kept", "stored"]);
  expect(await seen(staging)).toEqual(["staging", "staging", "staging", "variable"]);
  expect(await seen({ env: { URL: " " } })).toEqual(["kept", "kept", "kept", "stored"]);
});

test("a connected agent's own variable reaches a setting that a save adds", async () => {
  const user = newUser({ "src/index.ts": source() });
  await user.json(["dev"]);
  const client = await gatewayClient(user, { env: { REGION: "eu" } });
  await client.names();
  user.write({ "src/index.ts": source('URL: { default: "local" }, REGION: {}') });
  await user.json(["dev"]);
  await expect.poll(() => client.text("ext__demo__show")).toBe("local,eu");
});

test("a project that is moved keeps its data and its settings, and a namesake is told where they stayed", async () => {
  const user = newUser({ "old/src/index.ts": source(), "other/src/index.ts": source(undefined, "?") });
  await user.json(["dev", "old"]);
  await store(user, "kept");
  await answerOf(user, "ext__demo__count");
  renameSync(join(user.dir, "old"), join(user.dir, "new"));
  await user.json(["dev", "new"]);
  expect([await answerOf(user, "ext__demo__count"), await answerOf(user, "ext__demo__show")]).toEqual(["2", "kept"]);

  renameSync(join(user.dir, "new"), join(user.dir, "away"));
  expect((await user.run(["dev", "other"])).stdout).toContain(`linked from ${join(user.dir, "new")}, which has gone`);
  expect([await answerOf(user, "ext__demo__count"), await answerOf(user, "ext__demo__show")]).toEqual(["1", "local?"]);
});
