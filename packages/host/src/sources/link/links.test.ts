import { join } from "node:path";
import { beforeEach, expect, test, vi } from "vitest";
import { scratch, writeFiles } from "../../../../../test/support/files.ts";
import { readConfig } from "../../config.ts";
import { Host } from "../../host.ts";
import { linksFile } from "./file.ts";

// Each start waits here until the test lets it succeed or fail, so every order can be played.
const starts = vi.hoisted(() => []);

vi.mock("../../core/open-server.ts", () => ({
  openServer: (core, instance, { pkg, release }, _, signal) =>
    new Promise((resolve, reject) => {
      const connection = {
        tools: [{ name: "say", inputSchema: {} }],
        callTool: async () => ({ content: [{ type: "text", text: release.hash }] }),
        closed: new Promise(() => {}),
        stop: async () => {},
      };
      signal.addEventListener("abort", () => reject(signal.reason));
      const env = core.environment.inheritedBy(instance, pkg);
      starts.push({ env, succeed: () => resolve(connection), fail: () => reject(new Error("no luck")) });
    }),
}));

// A hash such as "demo 2" stands for a generation that is named demo.
vi.mock("./origin.ts", () => ({
  resolveOrigin: (_, origin) => origin,
  loadGeneration: (_, root, hash) => ({
    root,
    name: hash.split(" ")[0],
    servers: [{ name: "main", transport: "stdio", protocol: "tenon", env: { REGION: "{{env:REGION}}" } }],
    settings: { MODE: {} },
    ...Object.fromEntries(
      ["skills", "resources", "bundles", "hooks", "permissions", "provides"].map((key) => [key, []]),
    ),
  }),
}));

let home = "";
let host = null;

beforeEach(() => {
  home = scratch();
  host = new Host(home, readConfig(home), {});
  return () => host.close();
});

/** Asks for a link, and gives its start and the outcome: the error's code, if any. */
function begin(origin, hash) {
  const outcome = host.links.link(home, join(home, origin), hash).then(
    () => "linked",
    (error) => error.code,
  );
  const after = (settle) => () => {
    settle();
    return outcome;
  };
  return { succeed: after(starts.at(-1).succeed), fail: after(starts.at(-1).fail), outcome };
}

const answer = async (name = "demo") =>
  (await host.core.tools.call(`ext__${name}__say`, {}, { workspace: home })).content[0].text;
const status = () => host.status(host.core.instances.require("demo", home));
const recorded = () =>
  linksFile(home)
    .read()
    .links.map((link) => link.generation_hash);
const breakBuild = () =>
  host.links.reportBuildFailure(home, join(home, "a"), { code: "build_failed", message: "typo" });

async function nextStart(after) {
  await expect.poll(() => starts.at(-1)).not.toBe(after);
  return starts.at(-1);
}

test("a namesake from another folder takes over only once it has proved itself", async () => {
  await begin("a", "demo 1").succeed();
  const broken = begin("b", "demo 2");
  expect(await answer()).toBe("demo 1");
  expect(await broken.fail()).toBe("activation_failed");
  expect([await answer(), recorded()]).toEqual(["demo 1", ["demo 1"]]);

  const [older, newer] = [begin("b", "demo 3"), begin("b", "demo 4")];
  expect(await Promise.all([older.outcome, newer.succeed()])).toEqual(["superseded", "linked"]);
  expect([await answer(), recorded()]).toEqual(["demo 4", ["demo 4"]]);
});

test("a link that has never started does not hide the install", async () => {
  const source = { name: "demo", kind: "install", identity: "demo", tier: "user" };
  const install = host.core.instances.register(source, { enabled: false });
  const link = begin("a", "demo 1");
  expect(host.core.instances.find("demo", home)).toBe(install);
  await link.fail();
  expect(recorded()).toEqual([]);
});

test.each([
  [0, 1],
  [1, 0],
])("of two quick renames the later stays, when they start in the order %i, %i", async (first, second) => {
  const links = [begin("a", "old 1"), begin("a", "new 2")];
  await links[first].succeed();
  await links[second].succeed();
  expect([await answer("new"), recorded()]).toEqual(["new 2", ["new 2"]]);
});

test("a failed build stays in the status until a newer generation serves", async () => {
  const earlier = begin("a", "demo 1");
  breakBuild();
  await earlier.succeed();
  expect(status()).toMatchObject({ state: "active", failure_code: "build_failed" });

  const before = starts.at(-1);
  const offered = host.offer(home, { MODE: "fast" });
  (await nextStart(before)).succeed();
  await offered;
  expect(status().failure_code).toBe("build_failed");

  await begin("a", "demo 2").succeed();
  expect(status().failure_code).toBeUndefined();
});

test.each(["MODE", "REGION"])("a value of %s that arrives while a generation starts is not lost", async (name) => {
  await begin("a", "demo 1").succeed();
  const swap = begin("a", "demo 2");
  const before = starts.at(-1);
  const offered = host.offer(home, { [name]: "new" });
  await swap.succeed();
  const restart = await nextStart(before);
  restart.succeed();
  await offered;
  expect([restart.env[name], await answer()]).toEqual(["new", "demo 2"]);
});

test("a link that meets a stopping host is refused in a way that the caller retries", async () => {
  await begin("a", "demo 1").succeed();
  const cutOff = begin("a", "demo 2");
  await host.close();
  expect([await cutOff.outcome, await begin("a", "demo 3").outcome]).toEqual(["daemon_stopping", "daemon_stopping"]);
  expect(recorded()).toEqual(["demo 1"]);
});

test("a replaced generation counts as busy until its calls have ended", async () => {
  await begin("a", "demo 1").succeed();
  const instance = host.core.instances.require("demo", home);
  let finish = () => {};
  const call = instance.deployment.track(new Promise((resolve) => (finish = resolve)));
  await begin("a", "demo 2").succeed();
  await begin("a", "demo 3").succeed();
  expect(instance.busyHashes).toEqual(["demo 1"]);
  finish();
  await call;
  expect(instance.busyHashes).toEqual([]);
});

test("links.json with a link that lacks its fields is named", () => {
  writeFiles(home, { "links.json": { format: 1, links: [{ name: "demo" }] } });
  expect(() => new Host(home, readConfig(home), {})).toThrow(/links\.json cannot be read/);
});
