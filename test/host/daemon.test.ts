import { cpSync, existsSync, statSync, symlinkSync, utimesSync } from "node:fs";
import { request } from "node:http";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { scratch, writeFiles } from "../support/files.ts";
import { wanted } from "../support/needs.ts";
import { newUser, packageDir, start } from "../support/user.ts";
import { answerOf, author, gatewayClient, isAlive, processes, saying } from "./support.ts";

const soak = wanted("soak", "a few minutes");

test("commands that race to start the daemon, also over a stale socket, all reach the same one", async () => {
  const user = newUser();
  for (let round = 0; round < (soak ? 6 : 2); round++) {
    const started = await Promise.all(Array.from({ length: 4 }, () => user.json(["daemon", "start"])));
    expect(new Set(started.map(({ pid }) => pid)).size).toBe(1);
    const [{ pid, socket }] = started;
    expect(statSync(socket).mode & 0o777).toBe(0o600);
    expect(statSync(user.home).mode & 0o777).toBe(0o700);
    process.kill(pid, "SIGKILL");
    await expect.poll(() => isAlive(pid)).toBe(false);
    expect(existsSync(socket)).toBe(true);
  }
});

test("a TENON_HOME too long for a socket's path works", async () => {
  const user = newUser();
  const env = { TENON_HOME: join(scratch(), "é long name ".repeat(12), "home") };
  expect(await user.json(["list"], { env })).toEqual([]);
  const { socket } = await user.json(["daemon", "status"], { env });
  expect(statSync(dirname(socket)).mode & 0o777).toBe(0o700);
  expect(await user.json(["daemon", "stop"], { env })).toEqual({ running: false, stopped: true });
});

test("a newer command line replaces the daemon, and an older one does not", async () => {
  const user = author(saying("one"));
  await user.json(["dev"]);
  const old = await user.json(["daemon", "status"]);
  const newer = scratch({ "package.json": { type: "module" } });
  cpSync(join(packageDir, "dist"), join(newer, "dist"), { recursive: true });
  symlinkSync(dirname(packageDir), join(newer, "node_modules"));
  const tomorrow = new Date(Date.now() + 86_400_000);
  utimesSync(join(newer, "dist/daemon.js"), tomorrow, tomorrow);

  const listed = await start(process.execPath, [join(newer, "dist/cli.js"), "list", "--json"], {
    cwd: user.dir,
    env: user.env,
  }).exited;
  expect(JSON.parse(listed.stdout)).toMatchObject([{ name: "demo", state: "active" }]);
  const { pid } = await user.json(["daemon", "status"]);
  expect(pid).not.toBe(old.pid);
  expect((await user.json(["daemon", "start"])).pid).toBe(pid);
  await user.json(["daemon", "stop"]);
});

test("an idle daemon exits, and takes its extensions with it", async () => {
  const user = author(saying("one"));
  const extension = await user.json(["dev"]);
  const { pid } = await user.json(["daemon", "status"]);
  writeFiles(user.home, { "config.toml": '[daemon]\nidle_timeout = "200ms"\n' });
  await user.json(["list"]);
  await expect.poll(() => [isAlive(pid), isAlive(extension.pid)]).toEqual([false, false]);
});

test("a fault in config.toml or in the state is named, and nothing is overwritten", async () => {
  const user = newUser();
  writeFiles(user.home, { "config.toml": "[daemon]\nidle_timeout = 5\n" });
  expect((await user.failure(["list"])).issues).toMatchObject([{ line: 2, code: "duration-invalid" }]);
  writeFiles(user.home, { "config.toml": "", "links.json": { format: 99 } });
  expect(await user.failure(["list"])).toMatchObject({ code: "state_too_new" });
});

test("any HTTP client can use the routes", async () => {
  const user = author(saying("one"));
  const { generation_hash } = await user.json(["build"]);
  const { socket } = await user.json(["daemon", "start"]);
  const call = (method, route, body) =>
    new Promise((resolve) => {
      const path = `${route}?workspace=${encodeURIComponent(user.dir)}`;
      const read = async (response) => resolve([response.statusCode, JSON.parse(await text(response))]);
      request({ socketPath: socket, method, path }, read).end(typeof body === "string" ? body : JSON.stringify(body));
    });
  const link = (hash) => call("POST", "/api/extensions/dev", { origin_path: user.dir, generation_hash: hash });
  expect(await link("../../etc")).toMatchObject([400, { error: { code: "invalid_request" } }]);
  expect(await link(generation_hash)).toMatchObject([200, { extension: { name: "demo", state: "active" } }]);
  expect(await call("GET", "/api/extensions")).toMatchObject([200, { extensions: [{ name: "demo" }] }]);
  expect(await call("POST", "/api/tools/ext__demo__say/invoke", { input: {} })).toMatchObject([
    200,
    { tool_id: "ext__demo__say", status: "completed", result: { content: [{ type: "text", text: "one" }] } },
  ]);
  expect(await call("POST", "/api/tools/ext__demo__say/invoke", "{")).toMatchObject([
    400,
    { error: { code: "invalid_request" } },
  ]);
  expect(await call("GET", "/api/extensions/nothing")).toMatchObject([404, { error: { code: "extension_not_found" } }]);
});

test("after SIGKILL of the daemon at random moments, every link is there and no orphan is left", async () => {
  // A helper that neither reads its input nor obeys SIGTERM, marked with the workspace's path.
  const stubborn = (user) => ({
    head: 'import { spawn } from "node:child_process";',
    onServe: `spawn("sh", ["-c", "trap '' TERM; while :; do sleep 1; done", ${JSON.stringify(user.dir)}], { stdio: "ignore" });`,
  });
  const user = newUser();
  const edit = (name, word) => user.write({ [`${name}/src/index.ts`]: saying(word, { name, ...stubborn(user) }) });
  for (const name of ["first", "second"]) {
    edit(name, "start");
    await user.json(["dev", name]);
  }
  const ours = () => processes().filter(({ args }) => args.includes(user.dir));
  for (const [round, delay] of fc.sample(fc.noBias(fc.nat(900)), soak ? 15 : 2).entries()) {
    const { pid } = await user.json(["daemon", "status"]);
    const before = ours().map((process) => process.pid);
    edit("first", `round ${round}`);
    const reloading = user.run(["reload", "first"]);
    await sleep(delay);
    process.kill(pid, "SIGKILL");
    expect((await reloading).stderr).not.toMatch(/\n\s+at /);
    expect(await answerOf(user, "ext__second__say")).toBe("start");
    expect(await answerOf(user, "ext__first__say")).toMatch(/^(start|round \d+)$/);
    await expect.poll(() => before.filter(isAlive)).toEqual([]);
  }
  process.kill((await user.json(["daemon", "status"])).pid, "SIGKILL");
  await expect.poll(ours).toEqual([]);
}, 300_000);

test.runIf(soak)(
  "50 linked extensions work at once",
  async () => {
    const names = Array.from({ length: 50 }, (_, index) => `ext${index}`);
    const user = newUser(Object.fromEntries(names.map((name) => [`${name}/src/index.ts`, saying(name, { name })])));
    for (const name of names) await user.json(["dev", name]);
    await user.json(["daemon", "stop"]);
    const client = await gatewayClient(user);
    await expect.poll(async () => (await client.names()).length).toBe(50);
    expect(await Promise.all(names.map((name) => client.text(`ext__${name}__say`)))).toEqual(names);
  },
  600_000,
);
