import { copyFileSync, cpSync, existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { extensionSource } from "../support/user.ts";
import { drivers, newHost } from "./drivers.ts";
import { hostsWanted, newSandbox } from "./sandbox.ts";

const edition = (number) => ({
  "work/hello/src/index.ts": extensionSource(
    `settings: { REGION: { description: "A region." } },
     tools: { greet: tool({ description: "Greet.", readOnly: true, run: (_, ctx) => "edition-${number} in " + ctx.settings.REGION }) }`,
    { name: "hello", version: `${number}.0.0` },
  ),
});
const greet = { tool: /greet$/, input: {} };

/** The file that each host's commands edit, and how a user's own line goes into it. */
const userFiles = {
  claude: [".claude/settings.json", () => '{\n  "model": "own-choice"\n}\n', '"model": "own-choice"'],
  codex: [".codex/config.toml", (text) => `# own comment\n${text}`, "# own comment"],
  copilot: [".copilot/settings.json", () => '{\n  // own comment\n  "theme": "dark"\n}\n', '// own comment\n  "theme"'],
  gemini: [".gemini/settings.json", (text) => `// own comment\n${text}`, "// own comment"],
  opencode: [".config/opencode/opencode.json", (text) => `// own comment\n${text}`, "// own comment"],
};

function tenonIn(sandbox) {
  const tenon = async (...args) => JSON.parse((await sandbox.run(["tenon", ...args, "--json"])).stdout);
  const project = join(sandbox.home, "work/hello");
  async function build(number) {
    sandbox.write(edition(number));
    return (await tenon("build", project)).generation_hash;
  }
  return { tenon, project, build };
}

describe.runIf(hostsWanted())("install --into", () => {
  test.each(Object.keys(drivers))(
    "%s follows an install, an update, a rollback and a removal",
    { timeout: 900_000 },
    async (id) => {
      const host = await newHost(id);
      const { plugins, programs, host: into } = drivers[id];
      const { tenon, project, build } = tenonIn(host);
      const [path, withOwn, own] = userFiles[into];
      const read = () => (existsSync(join(host.home, path)) ? readFileSync(join(host.home, path), "utf8") : "");
      host.write({ [path]: withOwn(read()) });
      const answer = async () => /edition-\d in \w+/.exec((await host.turn([greet], { allow: ["hello"] })).seen)?.[0];

      // Each command fails unless the host's own listing has that version.
      const first = await build(1);
      const installed = await tenon("install", project, "--into", into, "--yes");
      expect(installed.installed_in).toMatchObject([
        { host: into, version: "1.0.0", generation_hash: first, state: "current" },
      ]);
      if (id === "claude") await host.run(["claude", "plugin", "install", "hello@hello", "--config", "REGION=north"]);
      else if (id === "gemini") host.write({ ".gemini/extensions/hello/.env": "REGION=north\n" });
      else host.env.REGION = "north";
      expect(await answer()).toBe("edition-1 in north");

      const second = await build(2);
      const [updated] = await tenon("update", "hello", "--yes");
      expect(updated.installed_in).toMatchObject([{ version: "2.0.0", generation_hash: second, state: "current" }]);
      rmSync(project, { recursive: true });
      expect(await answer()).toBe("edition-2 in north");

      await tenon("rollback", "hello");
      expect(await answer()).toBe("edition-1 in north");
      expect((await tenon("status", "hello")).installed_in).toMatchObject([
        { generation_hash: first, state: "current" },
      ]);

      await tenon("remove", "hello");
      const { requests } = await host.turn([]);
      expect(requests[0].tools.filter(({ fullName }) => greet.tool.test(fullName))).toEqual([]);
      if (plugins) expect(JSON.stringify(await host.run([programs[0], ...plugins.list]))).not.toContain("hello");
      expect(read()).toContain(own);
      expect(read()).not.toContain("hello");
    },
  );

  test("Claude Code has it in one project only, and keeps a namesake", { timeout: 600_000 }, async () => {
    const host = await newHost("claude");
    const { tenon, project, build } = tenonIn(host);
    const generation = join(project, "dist", `gen-${await build(1)}`);
    await host.run(["claude", "plugin", "marketplace", "add", generation]);
    const args = ["install", project, "--into", "claude", "--scope", "project", "--yes"];
    const refused = await host.start(["tenon", ...args, "--json"], { input: "" }).exited;
    expect(JSON.parse(refused.stdout).installed_in).toMatchObject([{ error: { code: "agent_has_namesake" } }]);

    await host.run(["claude", "plugin", "marketplace", "remove", "hello"]);
    await tenon(...args);
    const enabled = () =>
      JSON.parse(readFileSync(join(host.dir, ".claude/settings.json"), "utf8")).enabledPlugins ?? {};
    expect(enabled()).toEqual({ "hello@hello": true });
    await build(2);
    expect(await tenon("update", "hello", "--yes")).toMatchObject([
      { installed_in: [{ version: "2.0.0", scopes: [host.dir] }] },
    ]);
    await tenon("remove", "hello");
    expect(enabled()).toEqual({});
  });

  test("a lock gives an empty home the same hash in two agents, and no other", { timeout: 600_000 }, async () => {
    const [author, mate] = [await newSandbox(), await newSandbox()];
    const { tenon, project, build } = tenonIn(author);
    const hash = await build(1);
    copyFileSync((await tenon("pack", project)).archive, join(author.dir, "hello.tar.gz"));
    await tenon("install", "hello.tar.gz", "--into", "claude,codex", "--save", "--yes");
    cpSync(author.dir, mate.dir, { recursive: true });

    const current = { generation_hash: hash, state: "current" };
    expect(await tenonIn(mate).tenon("install", "--yes")).toMatchObject([{ installed_in: [current, current] }]);

    await build(2);
    copyFileSync((await tenon("pack", project)).archive, join(mate.dir, "hello.tar.gz"));
    const refused = await mate.start(["tenon", "install", "--yes", "--json"], { input: "" }).exited;
    expect(JSON.parse(refused.stdout)).toMatchObject([{ error: { code: "lock_mismatch" } }]);
  });

  test("a command that is killed is finished by running it again", { timeout: 1_200_000 }, async () => {
    const sandbox = await newSandbox();
    sandbox.env.COPILOT_OFFLINE = "true";
    const { tenon, project, build } = tenonIn(sandbox);
    const delays = fc.sample(fc.noBias(fc.integer({ min: 0, max: 3000 })), 4);
    const hosts = ["claude", "codex", "gemini", "copilot", "opencode"];
    /** Kills it a while after it has begun on the agents, which its mark shows. */
    async function killedThenRun(...args) {
      const { child, exited } = sandbox.start(["tenon", ...args], { input: "" });
      const mark = join(sandbox.home, ".tenon/agents/hello", `.busy-${child.pid}`);
      await expect.poll(() => existsSync(mark), { interval: 10, timeout: 120_000 }).toBe(true);
      await sleep(delays.pop());
      child.kill("SIGKILL");
      const { signal } = await exited;
      // The hosts' own commands outlive it, and one that is still at work can fail the next run.
      const result = signal ? await tenon(...args).catch(() => tenon(...args)) : await tenon("list");
      return [result]
        .flat()
        .flatMap(({ installed_in }) => installed_in.map(({ host, version, state }) => `${host} ${version} ${state}`));
    }
    const all = (standing) => hosts.map((host) => `${host} ${standing}`);

    await build(1);
    expect(await killedThenRun("install", project, "--into", "all", "--yes")).toEqual(all("1.0.0 current"));
    await build(2);
    expect(await killedThenRun("update", "hello", "--yes")).toEqual(all("2.0.0 current"));
    expect(await killedThenRun("rollback", "hello")).toEqual(all("1.0.0 current"));
    await killedThenRun("remove", "hello");
    expect(await tenon("list")).toEqual([]);
    for (const { programs, plugins } of Object.values(drivers).filter(({ plugins }) => plugins))
      expect(JSON.stringify(await sandbox.run([programs[0], ...plugins.list]))).not.toContain("hello");
  });
});
