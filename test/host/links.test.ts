import { appendFileSync, readFileSync, renameSync, rmSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../support/files.ts";
import { newUser } from "../support/user.ts";
import { answerOf, author, isAlive, saying } from "./support.ts";

test("a new project is linked, called, disabled, enabled and removed", async () => {
  const user = newUser();
  await user.json(["init", "hello"]);
  const linked = await user.json(["dev", "hello"]);
  expect(linked).toMatchObject({
    name: "hello",
    state: "active",
    dev: true,
    origin_path: join(user.dir, "hello"),
    workspace_id: user.dir,
    overrides_published: false,
    generation_hash: expect.stringMatching(/^[0-9a-f]{64}$/),
  });
  const invoke = ["tool", "invoke", "ext__hello__search", "--workspace", ".", "--input", '{"query":"compozy"}'];
  expect(await user.run(invoke)).toMatchObject({ code: 0, stdout: "No results for compozy\n" });

  // From a folder below it, the workspace is found by its link.
  expect(await user.json(["tool", "list"], { cwd: "hello/src" })).toMatchObject([
    { id: "ext__hello__search", readOnly: true },
    { id: "ext__hello__read_resource" },
  ]);
  expect(await user.json(["extension", "list", "--global"])).toEqual([]);

  expect(await user.json(["disable", "hello"])).toMatchObject({ enabled: false, state: "disabled" });
  expect(isAlive(linked.pid)).toBe(false);
  expect(await user.failure(invoke)).toMatchObject({ code: "tool_unavailable", fix: "Run `tenon enable hello`." });
  expect((await user.json(["enable", "hello"])).extension.state).toBe("active");

  expect(await user.json(["remove", "hello"])).toMatchObject({ name: "hello", status: "removed" });
  expect(await user.failure(["status", "hello"])).toMatchObject({ code: "extension_not_found" });
});

test("a reload that cannot be built or activated leaves the last good generation serving", async () => {
  const user = author(saying("one"));
  const { generation_hash } = await user.json(["dev"]);

  user.write({ "src/index.ts": saying("two", { onServe: 'console.error("no database"); process.exit(3);' }) });
  const failure = await user.failure(["reload", "demo"]);
  expect(failure.code).toBe("activation_failed");
  expect(failure.message).toMatch(/server\.cjs/);
  expect(failure.message).toMatch(/code 3/);
  expect(failure.message).toMatch(/no database/);
  expect(await user.json(["status", "demo"])).toMatchObject({
    state: "active",
    generation_hash,
    failure_code: "activation_failed",
    last_error: expect.stringContaining(`activation_failed; running ${generation_hash}: `),
  });

  user.write({ "src/index.ts": "export default {;" });
  await user.failure(["reload", "demo"]);
  expect(await user.json(["status", "demo"])).toMatchObject({
    last_error: expect.stringContaining("src/index.ts:1:17"),
  });
  expect(await answerOf(user, "ext__demo__say")).toBe("one");

  user.write({ "src/index.ts": saying("three") });
  expect(await user.json(["reload", "demo"])).not.toHaveProperty("last_error");
  expect(await answerOf(user, "ext__demo__say")).toBe("three");
});

test("a tool that throws, or is given bad input, fails the command", async () => {
  const tools = `fail: tool({ description: "Fails.", input: z.object({ n: z.number() }), run() { throw new Error("no luck"); } })`;
  const user = author(saying("one", { tools }));
  await user.json(["dev"]);
  const invoke = (input) => user.failure(["tool", "invoke", "ext__demo__fail", "--input-file", "-"], { input });
  expect(await invoke('{"n": 1}')).toMatchObject({
    code: "tool_backend_failed",
    message: "no luck",
    tool_id: "ext__demo__fail",
  });
  expect((await invoke('{"n": true}')).message).toMatch(/\bn\b.*number/);
  expect((await user.failure(["tool", "invoke", "fail"])).fix).toBe("Did you mean ext__demo__fail?");
});

test("two workspaces share no process, data or log, whatever a tool's input says", async () => {
  const tools = `count: tool({ description: "Counts.", input: z.looseObject({}), async run(_, ctx) {
    console.error("counting");
    return { count: await ctx.store.update("n", (n) => Number(n ?? 0) + 1), workspace: await ctx.workspace() };
  } })`;
  const user = newUser({ "a/src/index.ts": saying("a", { tools }), "b/src/index.ts": saying("b", { tools }) });
  for (const cwd of ["a", "b"]) await user.json(["dev"], { cwd });
  const input = { workspace: join(user.dir, "b"), workspace_id: join(user.dir, "b") };
  await answerOf(user, "ext__demo__count", { cwd: "a" });
  const second = await answerOf(user, "ext__demo__count", { cwd: "a", input });
  expect(JSON.parse(second)).toEqual({ count: 2, workspace: join(user.dir, "a") });
  expect((await user.json(["logs", "demo"], { cwd: "b" })).logs).toEqual([]);
  expect(JSON.parse(await answerOf(user, "ext__demo__count", { cwd: "b" })).count).toBe(1);
  expect((await user.failure(["status", "demo"])).fix).toContain("--workspace");
});

test("an origin must lie inside its workspace, when linked and on every load", async () => {
  const user = newUser({ "project/src/index.ts": saying("one") });
  const outside = scratch({ "src/index.ts": saying("one") });
  symlinkSync(outside, join(user.dir, "escape"));
  expect(await user.failure(["dev", "escape"])).toMatchObject({ code: "missing_origin" });

  await user.json(["dev", "project"]);
  await user.json(["daemon", "stop"]);
  const moved = join(scratch(), "project");
  renameSync(join(user.dir, "project"), moved);
  expect(await user.json(["status", "demo"])).toMatchObject({ state: "error", failure_code: "missing_origin" });
  symlinkSync(moved, join(user.dir, "project"));
  expect(await user.json(["status", "demo"])).toMatchObject({ state: "error", failure_code: "missing_origin" });
});

test("the links of a deleted workspace can still be removed", async () => {
  const user = newUser({ "gone/src/index.ts": saying("one") });
  await user.json(["dev"], { cwd: "gone" });
  rmSync(join(user.dir, "gone"), { recursive: true });
  expect(await user.json(["remove", "demo", "--workspace", "gone"])).toMatchObject({ status: "removed" });
  expect(await user.failure(["list", "--workspace", "gone"])).toMatchObject({ code: "workspace_not_found" });
});

test("a generation that no longer matches its hash does not run, until it is built again", async () => {
  const user = author(saying("one"));
  const { generation_hash } = await user.json(["dev"]);
  await user.json(["daemon", "stop"]);
  appendFileSync(join(user.dir, "dist", `gen-${generation_hash}`, "server.cjs"), "\n");
  const status = await user.json(["status", "demo"]);
  expect(status).toMatchObject({ state: "error", failure_code: "generation_modified" });
  expect(status.pid).toBeUndefined();
  expect(await user.json(["dev"])).toMatchObject({ state: "active", generation_hash });
});

test("a project that takes a new name leaves no link under the old one", async () => {
  const user = author(saying("one"));
  await user.json(["dev"]);
  user.write({ "src/index.ts": saying("one", { name: "commands" }) });
  await user.json(["dev"]);
  expect(await user.json(["list"])).toMatchObject([{ name: "commands" }]);
  // This name is also the path of another route.
  expect(await user.json(["status", "commands"])).toMatchObject({ state: "active" });
});

test("an extension gets its declared settings and nothing else, and its log hides the secret ones", async () => {
  const members = `settings: { DEMO_KEY: { description: "A key.", secret: true }, DEMO_MODE: { description: "A mode." } },`;
  const tools = `env: tool({ description: "Shows its environment.", async run(_, ctx) {
    const key = ctx.settings.DEMO_KEY ?? "";
    const { writeSync } = await import("node:fs");
    writeSync(2, "key is " + key.slice(0, 5));
    await new Promise((resolve) => setTimeout(resolve, 20));
    writeSync(2, key.slice(5) + "\\n");
    return { names: Object.keys(process.env), keyLength: key.length, mode: ctx.settings.DEMO_MODE };
  } })`;
  const user = author(saying("one", { members, tools }));
  await user.json(["dev"], { env: { DEMO_MODE: "fast", UNRELATED: "private" } });
  const seen = async (options) => JSON.parse(await answerOf(user, "ext__demo__env", options));
  expect(await seen()).toMatchObject({ mode: "fast", keyLength: 0, names: expect.not.arrayContaining(["UNRELATED"]) });
  expect(await seen({ env: { DEMO_MODE: "slow" } })).toMatchObject({ mode: "slow" });

  const secret = "correct horse battery";
  const set = await user.run(["secrets", "set", "demo", "--env", "DEMO_KEY", "--value-stdin"], {
    input: `${secret}\r\n`,
  });
  expect(set).toMatchObject({ code: 0, stdout: expect.stringContaining("any program of yours") });
  expect(await seen()).toMatchObject({ keyLength: secret.length });
  await expect.poll(async () => (await user.run(["logs", "demo"])).stdout).toContain("key is [REDACTED]");

  const listed = await user.json(["secrets", "list", "demo"]);
  expect(listed).toMatchObject({
    declared_env: ["DEMO_KEY", "DEMO_MODE"],
    bindings: [{ env_name: "DEMO_KEY", stale: false }],
  });
  expect(statSync(listed.shared_path).mode & 0o777).toBe(0o600);
  expect(JSON.stringify([set, listed, await user.json(["status", "demo"])])).not.toContain("horse");
  expect(readFileSync(join(user.home, "links.json"), "utf8")).not.toContain("slow");

  // A namesake from another folder inherits nothing.
  user.write({ "other/src/index.ts": saying("two", { members, tools }) });
  await user.json(["dev", "other"]);
  expect(await seen()).toMatchObject({ keyLength: 0 });
  await user.json(["dev"]);
  expect(await seen()).toMatchObject({ keyLength: secret.length });

  await user.json(["secrets", "unset", "demo", "--env", "DEMO_KEY"]);
  expect(await seen()).toMatchObject({ keyLength: 0 });
  const wrong = await user.failure(["secrets", "set", "demo", "--env", "OTHER", "--value-stdin"], { input: "x" });
  expect(wrong).toMatchObject({ code: "unknown_setting", fix: "Its settings are DEMO_KEY, DEMO_MODE." });
});

test("logs are paged by sequence, survive a reload, and can be followed across a daemon's restart", async () => {
  const user = author(saying("one", { onServe: 'console.error("started one");' }));
  const first = await user.json(["dev"]);
  user.write({ "src/index.ts": saying("two", { onServe: 'console.error("started \\x1b[2Jtwo");' }) });
  const second = await user.json(["reload", "demo"]);
  expect((await user.json(["logs", "demo"])).logs).toMatchObject([
    { sequence: 1, message: "started one\n", generation_hash: first.generation_hash },
    { sequence: 2, generation_hash: second.generation_hash },
  ]);

  const following = user.start(["logs", "demo", "--follow", "--after", "1"]);
  await expect.poll(() => following.stdout).toMatch(/^\S+ started \\u001b\[2Jtwo\n$/);
  await user.json(["daemon", "stop"]);
  await expect.poll(() => following.stdout.match(/two\n/g).length).toBe(2);
  following.child.kill("SIGINT");
  expect((await following.exited).code).toBe(0);
});
