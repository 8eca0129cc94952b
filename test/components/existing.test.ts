import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { answerOf } from "../host/support.ts";
import { newUser } from "../support/user.ts";
import { built, CLAUDE_PLUGIN, filesIn, IDENTITY, markdown } from "./support.ts";

const skill = (name) => markdown(`name: ${name}\ndescription: Does ${name}.`, "SKILL-MARK");

test("a Claude Code plugin builds untouched and unrun, and its server starts as each host would start it", async () => {
  const user = newUser({
    ...CLAUDE_PLUGIN,
    "hooks/start.cjs": 'require("node:fs").writeFileSync(__dirname + "/ran", "");',
  });
  const before = filesIn(user.dir);
  const { files, carried, generation_dir } = await built(user);
  const after = Object.entries(filesIn(user.dir)).filter(([path]) => !/^(dist|\.tenon)\//.test(path));
  expect(Object.fromEntries(after)).toEqual(before);
  expect(JSON.parse(files["native/.claude-plugin/plugin.json"])).toMatchObject({
    ...IDENTITY,
    ...CLAUDE_PLUGIN[".mcp.json"],
    ...CLAUDE_PLUGIN["hooks/hooks.json"],
  });
  for (const host of ["claude", "gemini", "copilot", "opencode", "cursor"]) expect(carried[host].loses).toEqual([]);

  const { hosts } = await user.json(["doctor", generation_dir, "--target", "claude,codex,gemini,copilot,opencode"]);
  expect(hosts.map(({ checks }) => checks.tools.status)).toEqual(Array(5).fill("ok"));
  await user.json(["install", generation_dir, "--yes"]);
  expect(await answerOf(user, "ext__kit__say")).toBe("said --read-only oak");
});

test("a part for one host stays with it, and whatever else was found is listed", async () => {
  const { files, carried, unread } = await built(
    newUser({
      ".claude-plugin/plugin.json": IDENTITY,
      ".lsp.json": { go: { command: "gopls", extensionToLanguage: { ".go": "go" } } },
      "skills/tips/SKILL.md": `${skill("tips")}Read \${CLAUDE_PLUGIN_ROOT}/docs/used.md.\n`,
      ...{
        "docs/used.md": "Used.",
        "commands/go.md": "Go.",
        "commands/go.tmpl": "Go.",
        "notes/a.md": "A.",
        ".pi/main.ts": "// Pi.",
        "CLAUDE.md": "Context.",
      },
    }),
  );
  expect(Object.keys(files)).toEqual(expect.arrayContaining(["native/.lsp.json", "docs/used.md"]));
  expect(carried.gemini.loses).toMatchObject([{ path: ".lsp.json" }]);
  expect(unread.map(({ path }) => path).sort()).toEqual([".pi", "CLAUDE.md", "commands/go.tmpl", "notes"]);
});

test.each([
  'node "<plugin root>/tools/check.mjs"',
  "node ~/plugins/kit/tools/check.mjs",
  "node ../../tools/check.mjs",
  'cd "${CLAUDE_PLUGIN_ROOT}" && npm start',
  "kit-check --all",
])("a skill that says %s gets that code, and what lies beside it", async (line) => {
  const user = newUser({
    ".codex-plugin/plugin.json": IDENTITY,
    "package.json": { bin: { "kit-check": "tools/check.mjs" } },
    "skills/tips/SKILL.md": `${skill("tips")}${line}\n`,
    ...{ "tools/check.mjs": "// Checks.", "tools/table.bin": "Data." },
  });
  const { files } = await built(user, "--target", "claude");
  expect(Object.keys(files)).toEqual(expect.arrayContaining(["native/tools/check.mjs", "native/tools/table.bin"]));
});

const address = "git+https://example.com/acme/server";
const servers = { mcpServers: { far: { command: "uvx", args: ["--from", address, "@acme/server"] } } };

test.each([
  ["Codex", { ".codex-plugin/plugin.json": { ...IDENTITY, mcpServers: "./.mcp.json" }, ".mcp.json": servers }],
  ["Copilot CLI", { "plugin.json": IDENTITY, ".mcp.json": servers }],
  ["Gemini CLI", { "gemini-extension.json": { name: "kit", version: "1.0.0", ...servers } }],
  ["Cursor", { ".cursor-plugin/plugin.json": { ...IDENTITY, ...servers } }],
])("a plugin for %s gives every host its skill and its server's arguments", async (_, manifest) => {
  const { files, name } = await built(newUser({ ...manifest, "skills/tips/SKILL.md": skill("tips") }));
  expect(name).toBe("kit");
  for (const path of ["skills/tips/SKILL.md", "native/skills/tips/SKILL.md"]) expect(files[path]).toBe(skill("tips"));
  for (const path of [
    "native/.claude-plugin/plugin.json",
    "native/.muse-plugin/plugin.json",
    "gemini-extension.json",
    "mcp.json",
  ])
    expect(files[path]).toContain(address);
});

test("a Gemini CLI extension keeps its own command, and gives Claude Code that command and its context", async () => {
  const command = 'description = "Reviews."\nprompt = "Review {{args}} for $1."\n';
  const { files } = await built(
    newUser({
      "gemini-extension.json": { name: "kit", version: "1.0.0" },
      "commands/git/review.toml": command,
      "GEMINI.md": "CONTEXT-MARK @./more.md\n",
      "more.md": "IMPORTED-MARK",
    }),
  );
  expect(files["commands/git/review.toml"]).toBe(command);
  expect(files["native/claude/commands/git/review.md"]).toContain("Review $ARGUMENTS for $\u20601.");
  expect(files["native/dev.tenon/claude-rules-1.json"]).toContain("CONTEXT-MARK IMPORTED-MARK");
});

test("a skill that only a strict host refuses is a warning, and is mended in that host's copy", async () => {
  const text = markdown("name: Good Tips\ndescription: Use for: tips", "SKILL-MARK");
  const user = newUser({ ".claude-plugin/plugin.json": IDENTITY, "skills/tips/SKILL.md": text });
  const { status, issues } = await user.json(["validate"]);
  expect([status, issues[0].fix]).toEqual(["valid", expect.stringContaining("PicoClaw and Muse Code skip")]);
  const { files } = await built(user);
  expect(files["skills/tips/SKILL.md"]).toBe(markdown('name: "tips"\ndescription: "Use for: tips"', "SKILL-MARK"));
});

const entries = [
  { name: "one", source: "./plugins/one" },
  { name: "two", source: "./", description: "Listed only.", skills: ["./skills/second"] },
  { name: "far", source: { source: "url", url: "file:///srv/far.git" } },
];
const MARKETPLACE = {
  ".claude-plugin/marketplace.json": { name: "team", owner: { name: "Team" }, plugins: entries },
  "plugins/one/.claude-plugin/plugin.json": { ...IDENTITY, name: "one" },
  "plugins/one/skills/first/SKILL.md": skill("first"),
  "skills/second/SKILL.md": skill("second"),
  "skills/third/SKILL.md": skill("third"),
};

test("validate checks a marketplace and each plugin in it", async () => {
  const user = newUser({ ...MARKETPLACE, "plugins/one/commands/bad.md": markdown("- a list", "Text.") });
  const { code, stdout } = await user.run(["validate", "--json"]);
  const { plugins, issues } = JSON.parse(stdout);
  expect(code).toBe(1);
  expect(plugins.map(({ name, status }) => [name, status])).toEqual([
    ["one", "invalid"],
    ["two", "valid"],
    ["far", undefined],
  ]);
  expect(issues).toMatchObject([{ path: "plugins/one/commands/bad.md", line: 2 }]);
});

test("install lists a marketplace's plugins, takes one, and updates it from there", async () => {
  const user = newUser(MARKETPLACE);
  expect(await user.failure(["install", "."])).toMatchObject({
    code: "plugin_not_chosen",
    message: expect.stringMatching(/one\n +two +Listed only\.\n +far/),
  });
  expect((await user.failure(["install", ".", "--plugin", "twoo"])).fix).toContain("--plugin two");
  expect((await user.failure(["install", ".", "--plugin", "far"])).code).toBe("invalid_source");
  expect((await user.json(["install", ".", "--plugin", "one", "--yes"])).skills).toEqual(["first"]);
  expect((await user.json(["install", ".", "--plugin", "two", "--yes"])).skills).toEqual(["second"]);
  expect(existsSync(join(user.dir, ".claude-plugin/plugin.json"))).toBe(false);

  user.write({ "plugins/one/skills/fourth/SKILL.md": skill("fourth") });
  await user.json(["update", "one", "--yes"]);
  expect((await user.json(["status", "one"])).skills).toEqual(["first", "fourth"]);
});

test("a server that one host would misread is lost there, and the build goes on", async () => {
  const box = { command: "docker", args: ["run", "-i", "example.com/acme/server:1"] };
  const { carried } = await built(newUser({ ".claude-plugin/plugin.json": { ...IDENTITY, mcpServers: { box } } }));
  expect(carried.muse.loses).toMatchObject([{ name: "box", needs: expect.stringContaining("acme/server:1") }]);
  expect(carried.gemini.gets).toMatchObject([{ name: "box" }]);
});

test("a server that only the marketplace's entry has is built and installed with its plugin", async () => {
  const entry = { name: "kit", source: "./kit", mcpServers: CLAUDE_PLUGIN[".mcp.json"].mcpServers };
  const user = newUser({
    ".claude-plugin/marketplace.json": { name: "team", owner: { name: "Team" }, plugins: [entry] },
    "kit/.claude-plugin/plugin.json": IDENTITY,
    "kit/server/main.cjs": CLAUDE_PLUGIN["server/main.cjs"],
    "kit/server/word.cjs": CLAUDE_PLUGIN["server/word.cjs"],
  });
  await user.json(["install", ".", "--plugin", "kit", "--yes"]);
  expect(await answerOf(user, "ext__kit__say")).toContain("said --read-only");
  expect(JSON.parse(filesIn(user.dir)["kit/.claude-plugin/plugin.json"])).toEqual(IDENTITY);
  expect((await built(user, "kit")).carried.gemini.gets).toMatchObject([{ kind: "server", name: "shelf" }]);

  user.write({ "kit/.mcp.json": servers });
  expect((await built(user, "kit")).unread).toContainEqual(expect.objectContaining({ key: "mcpServers" }));
});

test.each([
  ["a server.py that is no MCP server", { ".claude-plugin/plugin.json": IDENTITY, "server.py": 'open("ran", "w")' }],
  [
    "a package.json, and only a marketplace's entry",
    {
      ".claude-plugin/marketplace.json": { name: "t", owner: { name: "T" }, plugins: [{ name: "kit", source: "./" }] },
      ...{ "package.json": { name: "kit", bin: "index.js" }, "index.js": "process.exit(1);" },
    },
  ],
])("a plugin with %s is built as it is, and nothing of it is started", async (_, rest) => {
  const { carried } = await built(newUser({ ...rest, "commands/go.md": "Go." }));
  expect(carried.claude.gets).toMatchObject([{ kind: "command", name: "go" }]);
});

test("validate names a plugin's commands", async () => {
  const user = newUser({ ".claude-plugin/plugin.json": IDENTITY, "commands/check.md": "Check $ARGUMENTS.\n" });
  expect((await user.run(["validate"])).stdout).toMatch(/commands +check\n/);
});

test("validate warns of a broken rule in a plugin whose own host reads none", async () => {
  const user = newUser({ ".claude-plugin/plugin.json": IDENTITY, "rules/style.md": "---\npaths: a\n" });
  expect(await user.json(["validate"])).toMatchObject({
    status: "valid",
    issues: [{ path: "rules/style.md", code: "front-matter-missing" }],
  });
});

test("each manifest's own description stays with its host", async () => {
  const { files } = await built(
    newUser({
      ".claude-plugin/plugin.json": IDENTITY,
      "gemini-extension.json": { name: "kit", version: "1.0.0", description: "For Gemini CLI." },
    }),
  );
  const described = (path) => JSON.parse(files[path]).description;
  expect(["gemini-extension.json", "plugin.json"].map(described)).toEqual(["For Gemini CLI.", "A kit."]);
});
