import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { wanted } from "../support/needs.ts";
import { withoutFileEvents } from "../support/user.ts";
import { author, gatewayClient, processes, saying } from "./support.ts";

const isSoak = wanted("soak", "a few minutes");
const MIB = 1024 * 1024;

const faults = {
  syntax: { source: "export default {;", reported: "src/index.ts" },
  throws: { source: saying("broken", { head: 'throw new Error("thrown at import");' }), reported: "thrown at import" },
  hangs: { source: saying("broken", { head: "for (;;);" }), reported: "build_failed" },
  serving: {
    source: saying("broken", { onServe: 'throw new Error("thrown at start");' }),
    reported: "activation_failed",
  },
};

const linesOf = (watcher) =>
  watcher.stdout
    .split("\n")
    .slice(0, -1)
    .map((line) => JSON.parse(line));

test("edits reach a client that never stops calling, and broken ones fail no call", async () => {
  const [edits, brokenEvery] = isSoak ? [100, 5] : [8, 2];
  const user = author(saying("edit 0"));
  const built = await user.json(["build"]);
  const watcher = user.start(["dev", "--watch", "--timeout", "5s", "--json"]);
  await expect.poll(() => linesOf(watcher)).toHaveLength(1);
  const client = await gatewayClient(user);

  const failures = [];
  const answers = new Set();
  let latest = "";
  let calling = true;
  onTestFinished(() => {
    calling = false;
  });
  const calls = (async () => {
    while (calling) {
      latest = await client.text("ext__demo__say").catch((error) => void failures.push(error));
      answers.add(latest);
    }
  })();

  const memory = [];
  for (let edit = 1; edit <= edits; edit++) {
    if (edit % brokenEvery === 0) {
      const { source, reported } = Object.values(faults)[(edit / brokenEvery) % 4];
      const errors = () => linesOf(watcher).filter(({ error }) => error).length;
      const before = errors();
      user.write({ "src/index.ts": source });
      await expect.poll(errors).toBeGreaterThan(before);
      expect(await user.json(["status", "demo"])).toMatchObject({
        state: "active",
        last_error: expect.stringContaining(reported),
      });
      memory.push((await user.json(["daemon", "status"])).heap_bytes);
    } else {
      user.write({ "src/index.ts": saying(`edit ${edit}`) });
      await expect.poll(() => latest).toBe(`edit ${edit}`);
    }
  }

  user.write({ "src/index.ts": saying("last", { tools: 'added: tool({ description: "New.", run: () => "new" })' }) });
  await expect.poll(client.names).toContain("ext__demo__added");
  expect(await client.text("ext__demo__added")).toBe("new");
  calling = false;
  await calls;
  expect(failures).toEqual([]);
  expect(answers).not.toContain("broken");
  if (isSoak) expect(Math.min(...memory.slice(-5))).toBeLessThan(Math.min(...memory.slice(2, 7)) + 4 * MIB);

  watcher.child.kill("SIGINT");
  expect((await watcher.exited).code).toBe(0);
  const daemon = await user.json(["daemon", "status"]);
  const { pid } = await user.json(["status", "demo"]);
  const nodeChildren = () => processes().filter(({ parent, args }) => parent === daemon.pid && /^\S*node /.test(args));
  await expect.poll(nodeChildren).toMatchObject([{ pid }]);
  expect(existsSync(built.generation_dir)).toBe(true);
  expect(readdirSync(join(user.dir, "dist")).length).toBeLessThanOrEqual(3);
}, 900_000);

test("the watch shows errors at their line and the log inline, and outlives a first failure and the daemon", async () => {
  const user = author("export default {;");
  const watcher = user.start(["dev", "--watch"]);
  await expect.poll(() => watcher.stderr).toMatch(/src\/index\.ts:1:17.*\n.*export default \{;/);

  user.write({ "src/index.ts": saying("one", { onServe: 'console.error("hello from the extension");' }) });
  await expect.poll(() => watcher.stdout).toMatch(/^\S+ Linked demo 0\.1\.0 {2}1 tool, generation \w{12}.*\n$/);
  await expect.poll(() => watcher.stderr).toContain("hello from the extension");

  process.kill((await user.json(["daemon", "status"])).pid, "SIGKILL");
  user.write({ "src/index.ts": saying("two", { tools: 'more: tool({ description: "More.", run: () => "" })' }) });
  await expect.poll(() => watcher.stdout).toMatch(/Reloaded demo .*\+ext__demo__more/);
  watcher.child.kill("SIGINT");
  await watcher.exited;
});

test("--poll finds a change with no events", async () => {
  const user = author(saying("one"), '[extensions.dev]\nwatch_interval = "50ms"\n');
  const watcher = user.start(["dev", "--watch", "--poll", "--json"], { env: withoutFileEvents() });
  await expect.poll(() => linesOf(watcher)).toHaveLength(1);
  user.write({ "src/index.ts": saying("second") });
  await expect.poll(() => new Set(linesOf(watcher).map((status) => status.generation_hash)).size).toBe(2);
  watcher.child.kill("SIGINT");
  await watcher.exited;
});
