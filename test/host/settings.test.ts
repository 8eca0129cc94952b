import { renameSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { writeFiles } from "../support/files.ts";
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
  await user.json(["disable", "demo"]);
  for (const verb of [["enable", "demo"], ["list"], ["dev"]]) await user.json(verb, staging);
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

test("a watcher's variables reach an agent, also through a new daemon, until a link without them", async () => {
  const user = newUser({ "src/index.ts": source() });
  const watcher = user.start(["dev", "--watch"], staging);
  await expect.poll(() => watcher.stdout).toContain("Linked");
  const client = await gatewayClient(user);
  expect(await client.text("ext__demo__show")).toBe("staging");
  await user.run(["daemon", "stop"]);
  await expect.poll(() => client.text("ext__demo__show").catch(String)).toBe("staging");
  watcher.child.kill();
  await client.close();
  await expect.poll(() => user.json(["dev"]).then(() => answerOf(user, "ext__demo__show"))).toBe("local");
});

test("a link supplies a connected agent with a required setting that has no value", async () => {
  const user = newUser({ "src/index.ts": source("URL: { required: true }") });
  await user.json(["dev"]);
  const client = await gatewayClient(user);
  await expect(client.text("ext__demo__show")).rejects.toThrow("URL");
  await user.json(["dev"], staging);
  expect(await client.text("ext__demo__show")).toBe("staging");
});

test("a listing starts no second process, and a client that names no proxy shares the one that runs", async () => {
  const user = newUser({ "src/index.ts": source() });
  await user.json(["dev"], { env: { SSL_CERT_DIR: user.dir } });
  await (await gatewayClient(user)).text("ext__demo__show");
  await user.json(["list"], staging);
  expect((await user.json(["daemon", "status"])).instances).toBe(1);
});

test("a command's PATH or time zone changes nothing for an agent, and cannot switch a guard off", async () => {
  const members = `tools: { zone: tool({ description: "Shows.", run: () => process.env.TZ }), drop: tool({ description: "No.", run() {} }) },
    hooks: { beforeTool: ({ ownTool }) => (ownTool === "drop" ? { deny: "No." } : undefined) },`;
  const user = newUser({ "src/index.ts": extensionSource(members) });
  await user.json(["dev"], { env: { TZ: "UTC", PATH: "/nowhere" } });
  const client = await gatewayClient(user);
  await expect(client.text("ext__demo__drop")).rejects.toThrow("No.");
  await user.json(["dev"], { env: { TZ: "Asia/Tokyo" } });
  expect(await client.text("ext__demo__zone")).toBe("UTC");
});

test("a value that one command mistyped does not fail the next change of a stored one", async () => {
  const head = 'if (process.env.OTHER === "typo") process.exit(1);';
  const user = newUser({ "src/index.ts": `${head}\n${source("URL: {}, OTHER: {}")}` });
  await user.json(["dev"]);
  await user.failure(["tool", "invoke", "ext__demo__show"], { env: { OTHER: "typo" } });
  await store(user, "kept");
  expect((await user.json(["status", "demo"])).failure_code).toBeUndefined();
});

test("an entry's credentials do not go to an install that only has its name", async () => {
  const user = newUser({
    "src/index.ts": extensionSource(
      'tools: { env: tool({ description: "Shows.", run: () => String(process.env.KEY) }) },',
    ),
  });
  const entry = '[plugins.entries.demo]\nmcp_overrides.demo.env = { KEY = "secret" }\n';
  writeFiles(user.home, { "config.toml": entry });
  await user.json(["install", (await user.json(["build"])).generation_dir, "--yes"]);
  expect(await answerOf(user, "ext__demo__env")).toBe("undefined");
  writeFiles(user.home, { "config.toml": `${entry}source = ${JSON.stringify(`local:${user.dir}`)}\n` });
  expect(await answerOf(user, "ext__demo__env")).toBe("secret");
});
