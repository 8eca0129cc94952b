import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { beforeAll, beforeEach, describe, expect, test } from "vitest";
import { PROJECT } from "../components/support.ts";
import { extensionSource } from "../support/user.ts";
import { drivers, newHost } from "./drivers.ts";
import { hostsWanted, newSandbox } from "./sandbox.ts";

const answering = (text) => ({
  "project/hello/src/index.ts": extensionSource(
    `tools: { greet: tool({ description: "Greet.", readOnly: true, run: () => "${text}" }) }`,
    { name: "hello" },
  ),
});
const greet = { tool: /ext__hello__greet$/, input: {} };

const guarding = (word, members = "") =>
  extensionSource(
    `${members}
    hooks: {
      sessionStart: () => ({ context: "START-MARK" }),
      beforeTool({ host, shell, ownTool }) {
        appendFileSync(process.env.HOME + "/heard", host + ":" + (ownTool ?? shell?.command ?? "other") + "\\n");
        return shell?.command.includes("${word}") ? { deny: "no-${word}-on-" + host } : undefined;
      },
    }`,
    { name: "kit", head: 'import { appendFileSync } from "node:fs";' },
  );

const search = 'tools: { search: tool({ description: "Searches.", readOnly: true, run: () => "found-it" }) },';
const KIT = Object.fromEntries(
  Object.entries({ ...PROJECT, "src/index.ts": guarding("apple", search) }).map(([path, text]) => [
    `project/kit/${path}`,
    text,
  ]),
);
const searching = { tool: /ext__kit__search$/, input: {} };
const heardIn = ({ home }) => readFileSync(join(home, "heard"), "utf8").trim().split("\n");

describe.runIf(hostsWanted())("tenon connect", () => {
  test("in a running Claude Code, a saved change to a guard decides the next shell call", async () => {
    const host = await newHost("claude");
    const hash = async () =>
      /"generation_hash": "(\w+)"/.exec(
        (await host.start(["tenon", "list", "--json"], { input: "" }).exited).stdout,
      )?.[1];
    host.write({ "project/kit/src/index.ts": guarding("apple") });
    const watch = host.start(["tenon", "dev", "kit", "--watch"]);
    await expect.poll(hash, { interval: 250 }).toBeDefined();
    await host.run(["tenon", "connect", "claude"]);
    async function save() {
      const before = await hash();
      host.write({ "project/kit/src/index.ts": guarding("pear") });
      await expect.poll(hash, { interval: 250 }).not.toBe(before);
    }

    const touch = (name) => host.shellCall(`touch ${name}`);
    const { seen } = await host.turn([
      touch("apple-1"),
      touch("pear-1"),
      { ...touch("pear-2"), before: save },
      touch("apple-2"),
    ]);
    watch.child.kill();

    const made = ["apple-1", "pear-1", "pear-2", "apple-2"].filter((name) => existsSync(join(host.dir, name)));
    expect(made).toEqual(["pear-1", "apple-2"]);
    expect(seen).toMatch(/no-apple-on-claude.*no-pear-on-claude/s);
  });

  test("Claude Code runs an extension once that is both connected and installed in it", async () => {
    const host = await newHost("claude");
    host.write(KIT);
    await host.run(["tenon", "connect", "claude"]);
    const { generation_dir } = JSON.parse((await host.run(["tenon", "build", "kit", "--json"])).stdout);
    await host.run(["tenon", "install", generation_dir, "--into", "claude", "--yes"]);

    const { requests } = await host.turn([host.shellCall("touch pear")]);

    expect(heardIn(host)).toEqual(["claude:touch pear"]);
    expect(requests[0].text.match(/CONTEXT-MARK|Checks code/g).sort()).toEqual(["CONTEXT-MARK", "Checks code"]);
    const names = requests[0].tools.map(({ fullName }) => fullName);
    expect(names.filter((name) => name.endsWith("search"))).toEqual(["mcp__plugin_kit_kit__search"]);
  });

  test("a folder that Gemini CLI does not trust is refused, with the way to trust it", async () => {
    const sandbox = await newSandbox();
    const { code, stderr } = await sandbox.start(["tenon", "connect", "gemini"], { input: "" }).exited;
    expect(code).toBe(1);
    expect(stderr).toMatch(/untrusted workspace.*fix: .*trust the folder/s);
  });

  test("a running Claude Code gets the result of an edit under dev --watch", async () => {
    const host = await newHost("claude");
    host.write(answering("first-edition"));
    const invoke = async () =>
      (await host.start(["tenon", "tool", "invoke", "ext__hello__greet"], { input: "" }).exited).stdout;
    const watch = host.start(["tenon", "dev", "hello", "--watch"]);
    await expect.poll(invoke, { interval: 250 }).toContain("first-edition");
    await host.run(["tenon", "connect", "claude"]);
    async function edit() {
      host.write(answering("second-edition"));
      await expect.poll(invoke, { interval: 250 }).toContain("second-edition");
    }

    const { requests } = await host.turn([greet, { ...greet, before: edit }], { allow: ["tenon"] });
    watch.child.kill();

    expect(requests.map(({ text }) => text.match(/\w+-edition/g))).toEqual([
      null,
      ["first-edition"],
      ["first-edition", "second-edition"],
    ]);
  });

  test("opencode 2 calls a linked tool from its code mode", { timeout: 300_000 }, async () => {
    const host = await newHost("opencode2");
    const called = join(host.dir, "called");
    const run = `() => (appendFileSync(${JSON.stringify(called)}, "x"), "connected-result")`;
    host.write({
      "project/hello/src/index.ts": extensionSource(`tools: { greet: tool({ description: "Greet.", run: ${run} }) }`, {
        name: "hello",
        head: 'import { appendFileSync } from "node:fs";',
      }),
    });
    host.write(KIT);
    for (const dir of ["hello", "kit"]) await host.run(["tenon", "dev", dir]);
    await host.run(["tenon", "connect", "opencode"]);

    // It does not wait for a server to start, so the model tries until the tool is there.
    const tries = Array.from({ length: 20 }, (_, index) => ({
      tool: /^execute$/,
      input: { code: `return [${index}, await tools.tenon.ext__hello__greet()]` },
      before: () => existsSync(called) || setTimeout(3000),
    }));
    expect((await host.turn(tries)).seen).toContain("connected-result");
    // The guard hears of each piece of code, and once of each call that it makes.
    expect(heardIn(host)).toHaveLength(tries.length + readFileSync(called).length);
  });

  test("with --tools-only, Claude Code calls a linked tool, and no hook hears of its shell", async () => {
    const host = await newHost("claude");
    host.write(KIT);
    await host.run(["git", "init", "--quiet", host.home]);
    await host.run(["tenon", "dev", "kit", "--workspace", "."]);
    await host.run(["tenon", "connect", "claude"]);
    await host.run(["tenon", "connect", "claude", "--tools-only"]);

    const { seen } = await host.turn([host.shellCall("touch apple"), searching], { allow: ["tenon"] });

    expect(seen).toMatch(/CONTEXT-MARK/);
    expect(seen).toContain("found-it");
    expect(heardIn(host)).toEqual(["claude:search"]);
  });
});

describe.runIf(hostsWanted()).each(Object.keys(drivers))(
  "all of an extension in a connected %s",
  { timeout: 300_000 },
  (id) => {
    const { host: agent, rehearsal } = drivers[id];
    // How each host shows a part of the extension "kit".
    const typed = agent === "claude" || agent === "gemini" ? "kit:review-pr" : "kit-review-pr";
    const hasGatewayTools = id !== "opencode2";
    const ran = {};

    // Connected first, so all that the agent has was brought to it by the daemon.
    beforeAll(async () => {
      const host = await newHost(id);
      ran.host = host;
      host.env.TENON_HOME = `${host.home}/.tenon`;
      await host.run(["tenon", "connect", agent]);
      await host.run(["tenon", "connect", agent]);
      if (agent === "codex") await host.activate();
      host.write(KIT);
      await host.run(["tenon", "dev", "kit"]);
      const steps = [
        host.shellCall("touch apple"),
        ...(hasGatewayTools ? [searching] : []),
        ...(rehearsal.calls.subagent ? [host.subagentCall("tenon", "kit-code-checker", "hi")] : []),
      ];
      Object.assign(ran, await host.turn(steps, { allow: ["tenon"] }));
    }, 300_000);

    // Offline, opencode 1 is still fetching its plugin library when it ends, and its next run would wait for that lock.
    beforeEach(() => rmSync(join(ran.host.home, ".local/state/opencode/locks"), { recursive: true, force: true }));

    test("the guard decides its shell call, and hears of each call once, with the host's name", () => {
      expect(ran.seen).toContain(`no-apple-on-${agent}`);
      expect(existsSync(join(ran.host.dir, "apple"))).toBe(false);
      if (hasGatewayTools) expect(ran.seen).toContain("found-it");
      const others = rehearsal.calls.subagent ? ["other"] : [];
      expect(heardIn(ran.host)).toEqual(
        ["touch apple", ...(hasGatewayTools ? ["search"] : []), ...others].map((it) => `${agent}:${it}`),
      );
    });

    test("the rule and a start's context are in the first request, once", () => {
      expect(ran.requests[0].text.match(/(CONTEXT|START)-MARK/g).sort()).toEqual(["CONTEXT-MARK", "START-MARK"]);
    });

    test.runIf(rehearsal.calls.subagent)("the subagent has only the tools that it lists", () => {
      const names = ran.requests.find(({ text }) => text.includes("AGENT-MARK")).tools.map(({ fullName }) => fullName);
      expect(names.filter((name) => /bash|shell|write|edit|create/i.test(name))).toEqual([]);
      if (hasGatewayTools) expect(names).toContainEqual(expect.stringMatching(/ext__kit__search$/));
    });

    test("the command reaches the model", async () => {
      const { seen } =
        agent === "codex"
          ? await ran.host.turn([], { prompt: `$${typed} 417` })
          : await ran.host.command("tenon", typed, "417");
      expect(seen).toContain(agent === "codex" ? "COMMAND-MARK" : "COMMAND-MARK 417");
    });

    test.runIf(agent === "claude" || agent === "gemini")("it has the plugin off in any other folder", async () => {
      const { programs, plugins } = drivers[id];
      const stateIn = async (cwd) => {
        const { stdout, stderr } = await ran.host.start([programs[0], ...plugins.list], { cwd, input: "" }).exited;
        return /"tenon-\w{8}.*?"(?:enabled|isActive)": (\w+)/s.exec(stdout + stderr)?.[1];
      };
      expect([await stateIn(ran.host.dir), await stateIn(ran.host.home)]).toEqual(["true", "false"]);
    });

    test.runIf(agent === "codex")("connecting again names the subagent that it cannot get", async () => {
      const { stdout } = await ran.host.run(["tenon", "connect", agent]);
      expect(stdout).toContain("It has no place for: subagent kit:code-checker.");
    });

    test("after --remove it has none of them", async () => {
      await ran.host.run(["tenon", "connect", agent, "--remove"]);
      rmSync(join(ran.host.home, "heard"));
      const { seen, requests } = await ran.host.turn([ran.host.shellCall("touch apple")]);
      expect(requests[0].tools.filter(({ fullName }) => searching.tool.test(fullName))).toEqual([]);
      expect(seen).not.toMatch(/CONTEXT-MARK|Checks code|Reviews\./);
      expect([join(ran.host.dir, "apple"), join(ran.host.home, "heard")].map(existsSync)).toEqual([true, false]);
    });
  },
);
