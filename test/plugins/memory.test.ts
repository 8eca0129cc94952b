import { mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { transformSync } from "esbuild";
import { expect, test } from "vitest";
import { writeFiles } from "../support/files.ts";
import { guideWith, hasShared } from "../support/needs.ts";
import { newUser, packageDir, start } from "../support/user.ts";
import { memoryServer } from "./memory-server.ts";
import { hostWith, plugin, server, skill, snippet } from "./support.ts";

const TOKEN = "opensesame4711";
const HOOKS_FILE = "com.sipeed.picoclaw/hooks.json";
const hooks = JSON.parse(snippet("plugin-hooks.md", "json")).hooks;
const question = { messages: [{ role: "user", content: "What do I like?" }] };
const recalled = /^What do I like\?\n\n<untrusted_context source=".*I like tea.*Noted.*<\/untrusted_context>$/s;
const inCheckout = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

test("from the command line, a turn is captured and the next prompt carries it, with the token kept out", async () => {
  const memory = await memoryServer({ token: TOKEN });
  const user = newUser();
  writeFiles(user.home, {
    ...plugin("recall", { servers: { memory: { type: "streamable-http", url: memory.url } }, hooks }),
    "config.toml": `[plugins]
      enabled = true
      [plugins.entries.recall]
      enabled = true
      allow_hooks = true
      mcp_overrides.memory.headers.Authorization = "Bearer \${MEMORY_KEY}"`,
  });
  const fire = (name, input) =>
    user.json(["hook", "fire", name, "--input", JSON.stringify(input)], { env: { MEMORY_KEY: TOKEN } });
  expect(
    await fire("turn_completed", { UserMessage: `I like tea. My key is ${TOKEN}.`, FinalContent: "Noted." }),
  ).toEqual({
    hooks: [{ hook: "recall:capture" }],
  });
  expect(memory.memories).toEqual([{ text: "Asked: I like tea. My key is [REDACTED].\nAnswered: Noted." }]);
  expect((await fire("before_llm", question)).params.messages[0].content).toMatch(recalled);
  expect(await user.failure(["hook", "fire", "before_llm"])).toMatchObject({
    fix: expect.stringContaining('"messages"'),
  });
  const refused = await user.run(["hook", "fire", "turn_completed"], { env: { MEMORY_KEY: "not-the-key" } });
  expect(refused).toMatchObject({ code: 1, stdout: expect.stringMatching(/failed +recall:capture/) });
});

test.runIf(hasShared("PicoClaw's memory example"))(
  "the memory example of PicoClaw's guide works as it is written",
  async () => {
    const guide = guideWith(HOOKS_FILE);
    const memory = await memoryServer({ token: TOKEN });
    const settings = JSON.parse(/^\{\n"tools".*?\n\}(?=\n[A-Z])/ms.exec(guide)[0]).plugins;
    const [[id, { path: _, ...entry }]] = Object.entries(settings.entries);
    entry.mcp_overrides[id].url = memory.url;
    const files = {
      ...plugin(id, { servers: { [id]: server() }, files: { [HOOKS_FILE]: /<<'JSON'\n(.*?)\nJSON/s.exec(guide)[1] } }),
      [`plugin-data/${id}/${entry.mcp_bearer_token_files[id]}`]: TOKEN,
    };
    const { host, status } = hostWith(files, { entries: { [id]: entry } });
    await host.emit("agent.turn.end", { Status: "aborted", UserMessage: "Forget this." });
    await host.emit("agent.turn.end", { Status: "completed", UserMessage: "I like tea", FinalContent: "Noted." });
    expect((await host.intercept("before_llm", question)).params.messages[0].content).toMatch(recalled);
    expect(memory.memories).toHaveLength(1);
    expect(memory.searches).toMatchObject([{ query: "What do I like?", top_k: 5 }]);
    expect(await status(id)).toMatchObject({ plugin_state: "ready", diagnostics: [{ code: "unsupported" }] });
  },
);

test("the manual's agent loop type-checks, runs with no daemon, and exits once its host is closed", async () => {
  const memory = await memoryServer();
  const source = snippet("embedding.md", "ts");
  const compilerOptions = {
    strict: true,
    noEmit: true,
    module: "nodenext",
    target: "es2023",
    types: ["node"],
    typeRoots: [inCheckout("node_modules/@types")],
  };
  const user = newUser({
    ...plugin("memory", {
      servers: { memory: { type: "streamable-http", url: memory.url } },
      hooks,
      files: { "skills/tea/SKILL.md": skill("tea") },
    }),
    "package.json": { type: "module" },
    "tsconfig.json": { compilerOptions, files: ["agent.ts"] },
    "agent.ts": source,
    "agent.js": transformSync(source, { loader: "ts" }).code,
    "main.js": `import { host, turn } from "./agent.js";
      const read = { id: "1", function: { name: "ext__memory__read_resource", arguments: '{"path":"skills/tea/SKILL.md"}' } };
      await turn(async () => ({ content: "Noted." }), "I like tea");
      const model = async ({ messages }) => (messages.length > 2 ? { content: JSON.stringify(messages) } : { content: "", tool_calls: [read] });
      console.log(await turn(model, "What do I like?"));
      await host.close();`,
  });
  mkdirSync(join(user.dir, "node_modules"));
  symlinkSync(packageDir, join(user.dir, "node_modules/tenon"), "junction");
  const run = (...args) => start(process.execPath, args, { cwd: user.dir, env: user.env }).exited;
  expect(await run(inCheckout("node_modules/typescript/bin/tsc"))).toMatchObject({ code: 0, stdout: "" });
  const { code, stdout, stderr } = await run("main.js");
  expect([code, stderr]).toEqual([0, ""]);
  expect(JSON.parse(stdout).map(({ content }) => content)).toEqual([
    expect.stringContaining("memory:tea"),
    expect.stringMatching(recalled),
    "",
    expect.stringContaining("Do it well."),
  ]);
  expect(readdirSync(user.home)).not.toContain("daemon.log");
});
