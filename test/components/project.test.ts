import { parse as parseToml } from "smol-toml";
import { expect, test } from "vitest";
import { gatewayClient } from "../host/support.ts";
import { scratch } from "../support/files.ts";
import { pageOf } from "../support/tutorial.ts";
import { newUser } from "../support/user.ts";
import { built, IDENTITY, markdown, PROJECT, PROSE } from "./support.ts";

const PLUGIN = {
  "plugin.json": { $schema: "https://agent-plugins.org/schemas/1.0.0/plugin.schema.json", ...IDENTITY },
};
const holding = (files, text) => Object.keys(files).filter((path) => files[path].includes(text));

test("the plugin template builds with no warning, and its generation validates with none", async () => {
  const user = newUser();
  await user.json(["init", "review", "--template", "plugin"]);
  const { issues, unread, carried, generation_dir } = await user.json(["build", "review"]);
  expect([issues, unread]).toEqual([[], []]);
  expect(carried.gemini.gets.map(({ kind }) => kind)).toEqual(["skill", "command", "agent", "rule"]);
  expect((await user.json(["validate", generation_dir, "--strict"])).issues).toEqual([]);
});

test("tenon mcp offers no subagent, as the support page says", async () => {
  const user = newUser({ ...PLUGIN, ...PROSE });
  expect(await user.json(["dev"])).toMatchObject({ agents: ["code-checker"] });
  const client = await gatewayClient(user);
  const lists = await Promise.all([client.listTools(), client.listPrompts(), client.listResources()]);
  const offered = JSON.stringify([lists, client.getInstructions()]);
  expect(offered).toContain("review-pr");
  expect(offered).not.toMatch(/code-checker|AGENT-MARK/);
  expect(pageOf("support.md")).toMatch(/^\| tenon's own host \|.* as MCP prompts \| no \|.*cannot run a subagent/ms);
});

test("a plugin for one agent is packed as it is with a warning, and for every agent once it is built", async () => {
  const user = newUser({ ".claude-plugin/plugin.json": { name: "kit", version: "1.0.0" }, "commands/go.md": "Go." });
  expect(await user.run(["pack", "--output-dir", scratch()])).toMatchObject({
    code: 0,
    stderr: expect.stringContaining("Run `tenon build` first"),
  });
  await user.json(["build"]);
  expect(await user.run(["pack"])).toMatchObject({ code: 0, stderr: expect.not.stringContaining("not been built") });
});

test("a project that only a build makes whole is built before it is packed", async () => {
  const user = newUser({ ...PLUGIN, ...PROSE });
  const { archive } = await user.json(["pack"]);
  expect(await user.json(["install", archive, "--yes"])).toMatchObject({ format: "tenon", rules: ["style"] });
});

test("each host gets a subagent's tools in its own names, and the report says what changes", async () => {
  const { files, carried, issues } = await built(newUser(PROJECT));
  expect(issues).toEqual([]);
  expect(files["native/claude/agents/code-checker.md"]).toContain('["Read","Grep","mcp__plugin_kit_kit__search"]');
  expect(files["agents/code-checker.md"]).toContain('["read_file","grep_search","mcp_kit_search"]');
  expect(carried.copilot.converts).toMatchObject([{ path: "agents/code-checker.md", wider: ["Glob"] }]);
  expect(carried.codex.converts).toMatchObject([{ kind: "command", form: "skills" }, { kind: "rule" }]);
  expect(carried.codex.loses).toEqual([{ kind: "agent", name: "code-checker", path: "agents/code-checker.md" }]);
});

test("what Gemini CLI would act on stays text there", async () => {
  const body = "Run !{touch x} on @{a.txt} with {{args}}, for $ARGUMENTS.";
  const { files } = await built(newUser({ ...PLUGIN, "commands/go.md": body }), "--target", "gemini");
  const { prompt } = parseToml(files["commands/go.toml"]);
  expect(prompt.match(/[!@]\{|\{\{args\}\}/g)).toEqual(["{{args}}"]);
  expect(prompt.replaceAll("\u2060", "")).toBe(body.replace("$ARGUMENTS", "{{args}}"));
});

test("hosts/<target> reaches that host alone", async () => {
  const { files, carried } = await built(
    newUser({
      ...PLUGIN,
      ...PROSE,
      "hosts/claude/.lsp.json": { go: { command: "gopls", extensionToLanguage: { ".go": "go" } } },
      "hosts/gemini/gemini-extension.json": { excludeTools: ["web_fetch"] },
      "hosts/gemini/commands/review-pr.toml": 'prompt = "OWN-MARK !{git diff}"\n',
    }),
  );
  expect(holding(files, "gopls")).toEqual(["native/.lsp.json"]);
  expect(JSON.parse(files["gemini-extension.json"])).toMatchObject({ name: "kit", excludeTools: ["web_fetch"] });
  expect(holding(files, "OWN-MARK !{git diff}")).toEqual(["commands/review-pr.toml"]);
  expect([carried.claude.loses, carried.copilot.loses]).toEqual([[], []]);
});

test("the author's own source in those folders neither ships nor fails the build", async () => {
  const own = {
    "commands/add.ts": "// OWN",
    "rules/lint.js": "// OWN",
    "hosts/db/pool.ts": "// OWN",
    "scripts/release.sh": "# OWN",
  };
  const user = newUser({ "src/index.ts": `import "../commands/add.ts";\n${PROJECT["src/index.ts"]}`, ...own });
  const { files, issues } = await built(user);
  expect(issues).toEqual([]);
  expect(Object.keys(files).filter((path) => /add\.ts|lint\.js|pool\.ts|release\.sh/.test(path))).toEqual([]);

  user.write({ "commands/ship.md": "Run ${CLAUDE_PLUGIN_ROOT}/scripts/release.sh." });
  expect((await built(user)).files).toMatchObject({
    "scripts/release.sh": "# OWN",
    "native/scripts/release.sh": "# OWN",
  });
});

test("files as Windows and editors save them give the clean files' generation", async () => {
  const forms = [
    (text) => text,
    (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`,
    (text) => Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, "utf16le"),
    (text) => text.replaceAll("---\n", "--- \n").replace(/^---/, "\n---"),
  ];
  const hashes = forms.map(async (form) => {
    const saved = Object.entries(PROSE).map(([path, text]) => [path, form(text)]);
    return (await newUser({ ...PLUGIN, ...Object.fromEntries(saved) }).json(["build"])).generation_hash;
  });
  expect(new Set(await Promise.all(hashes)).size).toBe(1);
});

test("an empty file is a warning", async () => {
  const { issues } = await newUser({ ...PLUGIN, "commands/go.md": "" }).json(["build"]);
  expect(issues).toMatchObject([{ path: "commands/go.md", code: "field-empty" }]);
});

test("every fault is reported in one run, with its file and line", async () => {
  const { issues } = await newUser({
    ".claude-plugin/plugin.json": `{"name": "kit",\n"skills": ["./gone"]}`,
    "commands/broken.md": markdown('description: "open', "Text."),
    "agents/a.md": markdown("name: twin\ndescription: A.", "Text."),
    "agents/b.md": markdown("description: B.\nname: twin", "Text."),
  }).failure(["build"]);
  const errors = issues.filter(({ severity }) => severity === "error");
  expect(errors.map(({ path, line, code }) => `${path}:${line} ${code}`)).toEqual([
    ".claude-plugin/plugin.json:2 path-missing",
    "agents/b.md:3 component-repeated",
    "commands/broken.md:3 yaml-syntax",
  ]);
});

test.each(["legacy", "auto"])("behind tenon mcp, negotiating %s, commands and rules follow a save", async (mode) => {
  const user = newUser({ ...PLUGIN, ...PROSE });
  const watcher = user.start(["dev", "--watch"]);
  await expect.poll(() => watcher.stdout).toContain("Linked");
  const connect = () => gatewayClient(user, { versionNegotiation: { mode } });
  const client = await connect();
  const prompted = async () =>
    (await client.getPrompt({ name: "kit:review-pr", arguments: { arguments: "$& 417" } })).messages[0].content.text;
  expect(client.getInstructions()).toContain("CONTEXT-MARK");
  expect((await client.listPrompts()).prompts).toMatchObject([{ name: "kit:review-pr", description: "Reviews." }]);
  expect(await prompted()).toBe("COMMAND-MARK $& 417");

  if (mode === "auto") await client.listen({ promptsListChanged: true });
  user.write({ "rules/style.md": "NEW-RULE\n", "commands/review-pr.md": "Anew." });
  await expect.poll(() => client.notices).toContain("prompts/list_changed");
  await expect.poll(prompted).toBe("Anew.\n\nArguments: $& 417");
  await expect.poll(async () => (await connect()).getInstructions()).toContain("NEW-RULE");
  expect(await user.json(["status", "kit"])).toMatchObject({
    commands: ["review-pr"],
    agents: ["code-checker"],
    rules: ["style"],
  });
});
