// The agents here are those with no installer, and one whose program fails. test/hosts/into.test.ts runs the real ones.
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { extensionSource, newUser } from "../support/user.ts";

const plugin = (number) => ({
  "kit/.claude-plugin/plugin.json": JSON.stringify({ name: "kit", version: `${number}.0.0`, description: "A kit." }),
  "kit/skills/tidy/SKILL.md": `---\nname: tidy\ndescription: Tidies.\n---\nedition-${number}\n`,
});

function newOwner() {
  const user = newUser(plugin(1));
  user.env.PATH = join(user.dir, "bin");
  const cursor = join(user.env.HOME, ".cursor/plugins/local/kit");
  return {
    ...user,
    cursor,
    loader: join(user.env.HOME, ".config/opencode/plugins/kit.js"),
    edition: () => /edition-\d/.exec(readFileSync(join(cursor, "skills/tidy/SKILL.md"), "utf8"))[0],
    /** Each agent's state or error, after a command that must exit with `code`. */
    async states(args, code = 0) {
      const ran = await user.run([...args, "--json"]);
      expect(ran.code, ran.stdout + ran.stderr).toBe(code);
      const [{ installed_in = [] }] = [JSON.parse(ran.stdout)].flat();
      return Object.fromEntries(installed_in.map(({ host, state, error }) => [host, error?.code ?? state]));
    },
  };
}

test("a plugin for one host goes into others after consent, and drift is shown and mended", async () => {
  const user = newOwner();
  mkdirSync(join(user.env.HOME, ".cursor"));
  expect((await user.run(["install", "kit"])).code).toBe(0);
  await user.json(["approve", "kit"]);
  const asked = await user.run(["install", "kit", "--into", "all"]);
  expect(asked).toMatchObject({ code: 1, stderr: expect.stringMatching(/into +Cursor\n/) });
  expect(existsSync(user.cursor)).toBe(false);

  expect(await user.states(["install", "kit", "--into", "all", "--yes"])).toEqual({ cursor: "current" });
  user.write(plugin(2));
  await user.json(["update", "kit"]);
  expect(user.edition()).toBe("edition-1");
  await user.json(["approve", "kit"]);
  expect(user.edition()).toBe("edition-2");

  writeFileSync(join(user.cursor, "notes.txt"), "mine");
  expect(await user.states(["list"])).toEqual({ cursor: "altered" });
  expect(await user.states(["approve", "kit"])).toEqual({ cursor: "current" });
  const aside = join(user.home, "agents/.set-aside");
  expect(readFileSync(join(aside, readdirSync(aside)[0], "notes.txt"), "utf8")).toBe("mine");

  expect(await user.states(["remove", "kit"])).toEqual({ cursor: "removed" });
  expect([user.cursor, join(user.home, "agents/kit")].filter(existsSync)).toEqual([]);
});

test.skipIf(process.platform === "win32")("an agent that fails stops no other, and a second run finishes", async () => {
  const user = newOwner();
  user.write({ "bin/codex": "#!/bin/sh\necho 'no room' >&2\nexit 1\n" });
  chmodSync(join(user.dir, "bin/codex"), 0o755);
  const install = ["install", "kit", "--into", "codex,cursor,opencode", "--yes"];
  expect(await user.states(install, 1)).toEqual({ codex: "agent_failed", cursor: "current", opencode: "current" });
  expect(readdirSync(join(user.home, "agents/kit")).sort()).toEqual(["agents.json", "opencode"]);
  for (const number of [2, 3]) {
    user.write(plugin(number));
    await user.json(["update", "kit", "--yes"]);
  }

  writeFileSync(user.loader, "// someone else's");
  expect(await user.states(["rollback", "kit"], 1)).toEqual({ cursor: "current", opencode: "agent_has_namesake" });
  expect(readFileSync(user.loader, "utf8")).toBe("// someone else's");
  rmSync(user.loader);
  expect(await user.states(["rollback", "kit"])).toEqual({ cursor: "current", opencode: "current" });
  expect(user.edition()).toBe("edition-2");

  expect(await user.states(["remove", "kit", "--from", "opencode"])).toEqual({ opencode: "removed" });
  expect(existsSync(user.loader)).toBe(false);
  expect(await user.states(["status", "kit"])).toEqual({ cursor: "current" });
});

test("nothing of a plugin is run, and nothing from outside it is shipped", async () => {
  const user = newOwner();
  const server = { command: "node", args: ["${CLAUDE_PLUGIN_ROOT}/server.js"] };
  user.write({
    "kit/.mcp.json": JSON.stringify({ mcpServers: { kit: server } }),
    "kit/server.js": 'require("stray");',
    "kit/package.json": JSON.stringify({ name: "kit", dependencies: { stray: "1" } }),
    "kit/src/index.ts": 'import "tenon"; throw new Error("It was run.");',
  });
  const stray = join(user.env.HOME, "node_modules/stray");
  mkdirSync(stray, { recursive: true });
  writeFileSync(join(stray, "package.json"), JSON.stringify({ name: "stray", version: "1.0.0" }));

  expect(await user.states(["install", "kit", "--into", "opencode", "--yes"])).toEqual({ opencode: "current" });

  const shipped = readdirSync(join(user.home, "agents/kit/opencode"));
  expect(shipped).toContain("server.js");
  expect(shipped).not.toContain("node_modules");
});

test("consent lists what another host's manifest would run in the agents, and the program's own lines once", async () => {
  const user = newOwner();
  const echo = (word) => ({ name: "kit", mcpServers: { [word]: { command: "echo", args: [word] } } });
  user.write({
    "kit/gemini-extension.json": { ...echo("first"), version: "1.0.0" },
    "kit/.cursor-plugin/plugin.json": { ...echo("second"), hooks: "./cursor.json" },
    "kit/cursor.json": { version: 1, hooks: { sessionStart: [{ command: "echo third" }] } },
    "own/src/index.ts": extensionSource(
      `settings: { TOKEN: { description: "A token.", secret: true } },
       tools: { go: tool({ description: "Goes.", run: () => "gone" }) },
       hooks: { beforeTool: { failClosed: true, run() {} } }`,
    ),
  });
  const into = ["--into", "claude,codex,gemini,copilot,cursor,opencode,vscode"];
  const shown = async (dir) => (await user.run(["install", dir, ...into])).stderr.match(/echo \w+|\w+\.cjs|sandbox/g);

  expect(await shown("kit")).toEqual(["echo first", "echo second", "echo third", "sandbox"]);
  await user.json(["build", "own"]);
  expect(await shown("own")).toEqual(["server.cjs", "server.cjs", "sandbox"]);
});

test("it says where an agent's own copy is untouched by a command, or doubled by an older connection", async () => {
  const user = newOwner();
  const said = async (...args) => (await user.run(args)).stdout;
  const command = ["node", "cli.js", "mcp", "--workspace", user.dir];
  user.write({ "opencode.json": { mcp: { tenon: { type: "local", command } } } });
  expect(await said("install", "kit", "--into", "opencode", "--yes")).toMatch(/second time.*tenon connect opencode/);
  await user.json(["connect", "opencode"]);
  expect(await said("approve", "kit")).not.toContain("second time");

  const way = "tenon remove kit --from opencode";
  expect(await said("disable", "kit")).toContain(way);
  expect(await said("dev", "kit")).toContain(way);
  await user.json(way.split(" ").slice(1));
  expect(await said("dev", "kit")).toMatch(/^Linked(?!.*--from)/s);
});

test.each([
  [["--into", "claud"], "Did you mean claude?"],
  [["--into", "codex", "--scope", "project"], "Codex cannot have a plugin in one project only."],
  [["--scope", "project"], "--scope is for agents."],
])("%j is refused before anything is fetched", async (flags, words) => {
  const user = newOwner();
  expect(await user.run(["install", "kit", ...flags])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(words),
  });
  expect(existsSync(user.home)).toBe(false);
});
