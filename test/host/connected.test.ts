// opencode's plugin needs no program of the host's, so these run its files as a host would.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { IDENTITY, markdown, PROSE } from "../components/support.ts";
import { scratch, writeFiles } from "../support/files.ts";
import { extensionSource, newUser, start } from "../support/user.ts";

const under = (dir, files) => Object.fromEntries(Object.entries(files).map(([path, text]) => [`${dir}/${path}`, text]));

const guard = (failClosed) =>
  extensionSource(
    `tools: { search: tool({ description: "Searches.", run: () => "found" }) },
    hooks: {
      beforeTool: {
        on: ["shell"],
        failClosed: ${failClosed},
        run: ({ shell: { command }, input }) =>
          ({ rm: { deny: "No rm." }, push: { ask: "Push?" }, ls: { input: { ...input, command: "ls -a" } } })[command],
      },
      afterTool: ({ host, tool, files, result }) => ({ context: [host, tool, files[0]?.path, result].join(" ") }),
    }`,
    { name: "kit" },
  );

async function connected(files) {
  const user = newUser(files);
  const { plugin } = await user.json(["connect", "opencode"]);
  async function hook(event, payload) {
    const input = JSON.stringify({ cwd: user.dir, ...payload });
    const args = [join(plugin.dir, "server.cjs"), "hook", "opencode", event];
    return JSON.parse((await start(process.execPath, args, { env: user.env, input }).exited).stdout);
  }
  return {
    ...user,
    plugin,
    hook,
    before: (tool_name, tool_input) => hook("tool.execute.before", { tool_name, tool_input }),
    offered: () => JSON.parse(readFileSync(join(plugin.dir, "package.json"), "utf8")).opencodePlugin,
  };
}

/** The names of the tools and prompts, and the instructions, that the registered gateway gives. */
async function gatewayOf(user) {
  const [command, ...args] = JSON.parse(readFileSync(join(user.dir, "opencode.json"), "utf8")).mcp.tenon.command;
  const params = { protocolVersion: "2025-11-25", capabilities: {}, clientInfo: { name: "test", version: "1" } };
  const requests = ["initialize", "tools/list", "prompts/list"].map((method, id) => ({
    jsonrpc: "2.0",
    id,
    method,
    params,
  }));
  const gateway = start(command, args, { env: user.env });
  gateway.child.stdin.write(requests.map((request) => `${JSON.stringify(request)}\n`).join(""));
  const answers = () =>
    gateway.stdout
      .split("\n")
      .slice(0, -1)
      .flatMap((line) => JSON.parse(line).result ?? []);
  await expect.poll(answers).toHaveLength(3);
  gateway.child.stdin.end();
  const { tools, prompts, instructions } = Object.assign({}, ...answers());
  return [...[...tools, ...prompts].map(({ name }) => name), ...(instructions?.match(/CONTEXT-MARK/) ?? [])];
}

test("hooks get the agent's own call, and the relay starts a daemon that is down", async () => {
  const user = await connected({ "kit/src/index.ts": guard(true) });
  await user.json(["dev", "kit"]);
  await user.json(["daemon", "stop"]);

  expect(await user.before("bash", { command: "rm" })).toEqual({ deny: "No rm." });
  expect(await user.before("shell", { command: "push" })).toEqual({ ask: "Push?" });
  expect(await user.before("bash", { command: "ls", cwd: "a" })).toEqual({ input: { command: "ls -a", cwd: "a" } });
  expect(await user.before("bash", { command: "pwd" })).toEqual({});
  const after = (tool_name) =>
    user.hook("tool.execute.after", { tool_name, tool_input: { filePath: "a" }, tool_response: "text" });
  expect(await after("read")).toEqual({ context: `opencode read ${join(user.dir, "a")} text` });
  expect(await after("tenon_ext__kit__search")).toEqual({});
});

test("a script that was written for Claude Code guards another agent's shell", async () => {
  const command = `node -e "console.error(JSON.parse(fs.readFileSync(0)).tool_name); process.exit(2)"`;
  const user = await connected({
    "kit/.claude-plugin/plugin.json": IDENTITY,
    "kit/hooks/hooks.json": { hooks: { PreToolUse: [{ matcher: "Bash", hooks: [{ type: "command", command }] }] } },
  });
  await user.json(["dev", "kit"]);
  expect([await user.before("shell", { command: "ls" }), await user.before("read", {})]).toEqual([
    { deny: "Bash" },
    {},
  ]);
});

test("a generation of the first release runs its hooks there too", async () => {
  const user = await connected();
  const archive = fileURLToPath(new URL("../compatibility/format-1/hooked-v1.0.0.tar.gz", import.meta.url));
  await user.json(["install", archive, "--yes"]);
  expect(await user.hook("chat.message", { prompt: "rude" })).toEqual({ deny: "Be kind." });
  expect(await user.hook("tool.execute.after", { tool_name: "bash", tool_response: "out" })).toEqual({
    context: "It said out",
  });
});

test("without a daemon, only the calls of a guard that fails closed are refused", async () => {
  const user = await connected({ "kit/src/index.ts": guard(true) });
  const calls = () => Promise.all([user.before("bash", { command: "pwd" }), user.before("read", { filePath: "a" })]);
  const refused = [{ deny: expect.stringMatching(/kit fails closed.*connect opencode --remove/) }, {}];
  async function whileBroken() {
    await user.json(["daemon", "stop"]);
    writeFileSync(join(user.home, "config.toml"), "[");
    return calls().finally(() => writeFileSync(join(user.home, "config.toml"), ""));
  }
  await user.json(["dev", "kit"]);
  expect(await whileBroken()).toEqual(refused);

  if (process.platform !== "win32") {
    await user.json(["list"]);
    const { pid } = await user.json(["daemon", "status"]);
    process.kill(pid, "SIGSTOP");
    expect(await calls().finally(() => process.kill(pid, "SIGCONT"))).toEqual(refused);
  }

  const program = join(user.plugin.dir, "server.cjs");
  writeFileSync(program, readFileSync(program, "utf8").replace("relay.cjs", "uninstalled.cjs"));
  expect(await calls()).toEqual(refused);

  user.write({ "kit/src/index.ts": guard(false) });
  await user.json(["dev", "kit"]);
  expect(await whileBroken()).toEqual([{}, {}]);
});

test("components follow their extensions, each under its extension's name", async () => {
  const user = await connected({
    ...under("kit", { ...PROSE, "plugin.json": IDENTITY }),
    "kit-review/plugin.json": { ...IDENTITY, name: "kit-review" },
    "kit-review/commands/pr.md": markdown("description: Another.", "Run ${CLAUDE_PLUGIN_ROOT}/pr.sh"),
  });
  const names = () => [user.offered().commands, user.offered().agents].flatMap((all) => Object.keys(all ?? {}));
  const rules = join(user.plugin.dir, "dev.tenon/opencode-rules.md");

  await user.json(["dev", "kit"]);
  const { generation_hash } = await user.json(["dev", "kit-review"]);
  expect(names()).toEqual(["kit-review-pr", "kit-review-pr-2", "kit-code-checker"]);
  const root = join(user.dir, "kit-review/dist", `gen-${generation_hash}`);
  expect(user.offered().commands["kit-review-pr-2"].template).toBe(`Run ${root}/pr.sh`);

  user.write({ "kit/rules/style.md": "SAVED" });
  await user.json(["dev", "kit"]);
  expect(readFileSync(rules, "utf8")).toBe("SAVED\n");

  await user.json(["disable", "kit"]);
  expect([...names(), existsSync(rules)]).toEqual(["kit-review-pr", false]);
  await user.json(["remove", "kit-review"]);
  expect(names()).toEqual([]);
});

test("a folder plugin's components follow its reload", async () => {
  const user = await connected();
  const save = (body) => writeFiles(user.home, { "plugins/kit/commands/go.md": markdown("description: Goes.", body) });
  writeFiles(user.home, { "plugins/kit/.claude-plugin/plugin.json": IDENTITY });
  save("First.");
  await user.json(["enable", "kit"]);
  expect(user.offered().commands["kit-go"].template).toBe("First.");
  save("Second.");
  await user.json(["plugin", "reload"]);
  expect(user.offered().commands["kit-go"].template).toBe("Second.");
});

test("a connection that was made again follows a return to how things were", async () => {
  const user = await connected(under("kit", { ...PROSE, "plugin.json": IDENTITY }));
  await user.json(["dev", "kit"]);
  await user.json(["connect", "opencode", "--remove"]);
  await user.json(["disable", "kit"]);
  await user.json(["connect", "opencode"]);
  await user.json(["enable", "kit"]);
  expect(user.offered().commands).toHaveProperty("kit-review-pr");
});

test.each(["running", "stopped"])(
  "the next command applies an edit of config.toml, with the daemon %s",
  async (was) => {
    const user = await connected({ "kit/src/index.ts": guard(true) });
    const guards = () => JSON.parse(readFileSync(join(user.plugin.dir, "../guards.json"), "utf8")).guards;
    await user.json(["dev", "kit"]);
    await user.json(["daemon", "stop"]);
    if (was === "running") await user.json(["daemon", "start"]);
    expect(guards()).toHaveLength(1);
    const source = JSON.stringify(`local:${join(user.dir, "kit")}`);
    writeFiles(user.home, { "config.toml": `[plugins.entries.kit]\nsource = ${source}\nallow_hooks = false\n` });
    await user.json(["daemon", "start"]);
    expect(guards()).toEqual([]);
  },
);

test("each part comes by one way: the plugin, the gateway, or the extension's own install", async () => {
  const user = await connected(under("kit", { ...PROSE, "src/index.ts": guard(true) }));
  const { generation_dir } = await user.json(["build", "kit"]);
  const has = async () => [...(await gatewayOf(user)), (await user.before("bash", { command: "rm" })).deny];

  await user.json(["install", generation_dir, "--into", "opencode", "--yes"]);
  expect(user.offered().commands).toBeUndefined();
  await user.json(["daemon", "stop"]);
  expect(await has()).toEqual([undefined]);
  expect(await user.json(["daemon", "status"])).toMatchObject({ instances: 0 });
  expect(await user.json(["connect", "opencode"])).toMatchObject({ native: ["kit"], changed: false });

  await user.json(["remove", "kit", "--from", "opencode"]);
  expect(user.offered().commands).toHaveProperty("kit-review-pr");
  expect(await has()).toEqual(["ext__kit__search", "No rm."]);

  expect(await user.json(["connect", "opencode", "--tools-only"])).toMatchObject({ changed: true });
  expect([user.plugin.dir, user.plugin.files[0].file].map(existsSync)).toEqual([false, false]);
  expect(await gatewayOf(user)).toEqual(["ext__kit__search", "kit:review-pr", "CONTEXT-MARK"]);
});

test("a namesake of the plugin is left alone, by connect and by --remove", async () => {
  const user = newUser();
  const [{ file }] = (await user.json(["connect", "opencode", "--print"])).plugin.files;
  user.write({ [file.slice(user.dir.length + 1)]: "// mine" });
  expect((await user.failure(["connect", "opencode"])).code).toBe("agent_has_namesake");
  await user.json(["connect", "opencode", "--remove"]);
  expect(readFileSync(file, "utf8")).toBe("// mine");
});

test("it says what a host does not get", async () => {
  const user = newUser();
  user.env.PATH = scratch();
  expect((await user.run(["connect", "cursor"])).stdout).toMatch(/Cursor gets no hooks.*--into cursor/);
  expect((await user.run(["connect", "gemini"])).stdout).toMatch(/gets no hooks.*"gemini" is not on PATH/);
});
