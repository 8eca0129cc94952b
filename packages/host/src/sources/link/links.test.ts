import { join } from "node:path";
import { beforeEach, expect, test, vi } from "vitest";
import { scratch, writeFiles } from "../../../../../test/support/files.ts";
import { readConfig } from "../../config.ts";
import { Host } from "../../host.ts";
import { linksFile } from "./file.ts";

// Each start waits here until the test lets it succeed or fail, so every order can be played.
const starts = vi.hoisted(() => []);

vi.mock("@tenon/client/start", () => ({
  startsInWorkspace: () => false,
  startServer: (pkg, _, { variables }, { signal }) =>
    new Promise((resolve, reject) => {
      const text = [pkg.version, variables.MODE, variables.REGION].filter(Boolean).join(" ");
      const connection = {
        tools: [{ name: "say", inputSchema: {} }],
        callTool: async () => ({ content: [{ type: "text", text }] }),
        closed: new Promise(() => {}),
        stop: async () => {},
      };
      signal.addEventListener("abort", () => reject(signal.reason));
      starts.push({ succeed: () => resolve(connection), fail: () => reject(new Error("no luck")) });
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
    version: hash,
    components: [],
    hooks: [],
  }),
}));

let home = "";
let host = null;

beforeEach(() => {
  home = scratch();
  host = new Host(home, readConfig(home), {});
  return () => host.close();
});

const scope = (variables = {}) => ({ workspace: home, variables });

/** Asks for a link, and gives its start and the outcome: the error's code, if any. */
function begin(origin, hash, variables = {}) {
  const outcome = host.links.link(scope(variables), join(home, origin), hash).then(
    () => "linked",
    (error) => error.code,
  );
  const after = (settle) => () => {
    settle();
    return outcome;
  };
  return { succeed: after(starts.at(-1).succeed), fail: after(starts.at(-1).fail), outcome };
}

const answer = async (name = "demo", variables = {}) =>
  (await host.tools.call(`ext__${name}__say`, {}, scope(variables))).content[0].text;
const status = () => host.status(host.instanceNamed("demo", scope()), scope());
const extension = () => host.core.registry.require("demo", home);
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
  const install = host.core.registry.register(source, { enabled: false });
  const link = begin("a", "demo 1");
  expect(host.core.registry.find("demo", home)).toBe(install);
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
  const restarted = host.core.registry.poolOf(extension()).restart(scope());
  (await nextStart(before)).succeed();
  await restarted;
  expect(status().failure_code).toBe("build_failed");

  await begin("a", "demo 2").succeed();
  expect(status().failure_code).toBeUndefined();
});

test.each(["MODE", "REGION"])("a value of %s that is stored while a generation starts is not lost", async (name) => {
  await begin("a", "demo 1").succeed();
  const swap = begin("a", "demo 2");
  const before = starts.at(-1);
  extension().secrets.set({ [name]: "new" });
  const restarted = host.core.registry.poolOf(extension()).restart(scope());
  await swap.succeed();
  (await nextStart(before)).succeed();
  await restarted;
  expect(await answer()).toBe("demo 2 new");
});

test("the first link lends its variables to clients that have none, but a later one changes no connected client's", async () => {
  const agent = scope();
  host.core.registry.hold(() => agent);
  const first = begin("a", "demo 1", { MODE: "prod" });
  host.enter(agent);
  await first.succeed();
  expect([await answer(), status().settings[0].origin]).toEqual(["demo 1 prod", "activation"]);

  const second = begin("a", "demo 2", { MODE: "staging" });
  const proof = starts.at(-1);
  proof.succeed();
  (await nextStart(proof)).succeed();
  await second.outcome;
  expect([await answer(), await answer("demo", { MODE: "staging" })]).toEqual(["demo 2 prod", "demo 2 staging"]);
});

test("a stored value comes before a lent one, and after a client's own", async () => {
  await begin("a", "demo 1", { MODE: "lent" }).succeed();
  extension().secrets.set({ MODE: "stored" });
  const before = starts.at(-1);
  const plain = answer();
  (await nextStart(before)).succeed();
  expect([await plain, await answer("demo", { MODE: "lent" })]).toEqual(["demo 1 stored", "demo 1 lent"]);
});

test("a connected client follows another's save with its own values, and leaves the old files even if it cannot start", async () => {
  const agent = scope({ MODE: "prod" });
  host.core.registry.hold(() => agent);
  await begin("a", "demo 1", agent.variables).succeed();
  const save = async (hash, outcome) => {
    const link = begin("a", hash, { MODE: "own" });
    const proof = starts.at(-1);
    proof.succeed();
    (await nextStart(proof))[outcome]();
    await link.outcome;
  };
  await save("demo 2", "succeed");
  expect([await answer("demo", agent.variables), await answer("demo", { MODE: "own" })]).toEqual([
    "demo 2 prod",
    "demo 2 own",
  ]);
  await save("demo 3", "fail");
  expect(host.instanceNamed("demo", agent).deployment.release.hash).toBe("demo 3");
});

test("of two clients' saves the later stays, whichever starts first", async () => {
  const [earlier, later] = [begin("a", "demo 1", { MODE: "x" }), begin("a", "demo 2", { MODE: "y" })];
  expect([await later.succeed(), await earlier.succeed(), recorded()]).toEqual(["linked", "superseded", ["demo 2"]]);
});

test("one-off clients leave at most eight more instances, and never cost a connected client its own", async () => {
  const agent = scope({ MODE: "prod" });
  host.core.registry.hold(() => agent);
  await begin("a", "demo 1", agent.variables).succeed();
  const own = host.instanceNamed("demo", agent);
  for (let index = 0; index < 20; index++) host.instanceNamed("demo", scope({ MODE: `once ${index}` }));
  expect(host.core.registry.poolOf(extension()).all).toHaveLength(9);
  expect(host.instanceNamed("demo", agent)).toBe(own);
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
  const instance = host.instanceNamed("demo", scope());
  const busy = () => instance.alive.filter(({ isBusy }) => isBusy).map(({ release }) => release.hash);
  let finish = () => {};
  const call = instance.deployment.track(new Promise((resolve) => (finish = resolve)));
  await begin("a", "demo 2").succeed();
  await begin("a", "demo 3").succeed();
  expect(busy()).toEqual(["demo 1"]);
  finish();
  await call;
  expect(busy()).toEqual([]);
});

test("links.json with a link that lacks its fields is named", () => {
  writeFiles(home, { "links.json": { format: 1, links: [{ name: "demo" }] } });
  expect(() => new Host(home, readConfig(home), {})).toThrow(/links\.json cannot be read/);
});
