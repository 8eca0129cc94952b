import {
  chmodSync,
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { parse as parseToml } from "smol-toml";
import { expect, test } from "vitest";
import { scratch } from "../support/files.ts";
import { cliPath, newUser } from "../support/user.ts";

/** A user with no host's CLI on PATH, so that no real one is ever run. */
function userWith(files) {
  const user = newUser(files);
  user.env.PATH = scratch();
  return {
    ...user,
    connect: (...args) => user.json(["connect", ...args, "--workspace", "."]),
    read: (path) => readFileSync(join(user.dir, path), "utf8"),
  };
}

test("the entry has absolute paths, and --remove restores the file", async () => {
  const original = '{\n  // my servers\n  "servers": {\n    "other": { "command": "x" }\n  }\n}\n';
  const user = userWith({ ".vscode/mcp.json": original });

  expect(await user.connect("vscode")).toMatchObject({ changed: true });
  expect(JSON.parse(user.read(".vscode/mcp.json").replace("// my servers", "")).servers.tenon).toEqual({
    type: "stdio",
    command: process.execPath,
    args: [cliPath, "mcp", "--workspace", user.dir, "--host", "vscode"],
    env: { TENON_HOME: user.home },
  });
  expect(await user.connect("vscode")).toMatchObject({ changed: false });
  await user.connect("vscode", "--remove");
  expect(user.read(".vscode/mcp.json")).toBe(original);
});

test("a linked, private file stays linked and private", async () => {
  const user = userWith({ "dotfiles/opencode.jsonc": "{}" });
  chmodSync(join(user.dir, "dotfiles/opencode.jsonc"), 0o600);
  symlinkSync("dotfiles/opencode.jsonc", join(user.dir, "opencode.jsonc"));
  await user.connect("opencode");
  expect(lstatSync(join(user.dir, "opencode.jsonc")).isSymbolicLink()).toBe(true);
  expect(statSync(join(user.dir, "opencode.jsonc")).mode & 0o777).toBe(0o600);
  expect(JSON.parse(user.read("dotfiles/opencode.jsonc")).mcp.tenon.type).toBe("local");
});

test("without the host's command, its configuration is edited", async () => {
  const user = userWith({ "codex/config.toml": 'mixed = [1, "a"] # mine\n' });
  user.env.CODEX_HOME = join(user.dir, "codex");
  await user.connect("codex");
  expect(user.read("codex/config.toml")).toMatch(/^mixed = \[1, "a"\] # mine\n/);
  expect(parseToml(user.read("codex/config.toml")).mcp_servers.tenon.command).toBe(process.execPath);
});

test.skipIf(process.platform === "win32")("when the host's command fails to add, the old entry is back", async () => {
  const original = { mcpServers: { tenon: { command: "old" } } };
  const user = userWith({ ".gemini/settings.json": original });
  const standIn = '#!/bin/sh\n[ "$2" = remove ] && echo {} > .gemini/settings.json\n';
  writeFileSync(join(user.env.PATH, "gemini"), standIn, { mode: 0o755 });
  expect((await user.failure(["connect", "gemini", "--workspace", "."])).code).toBe("connect_failed");
  expect(JSON.parse(user.read(".gemini/settings.json"))).toEqual(original);
});

test.skipIf(process.platform === "win32")("comments that the host's command drops are put back", async () => {
  const own = '// top\n{\n  "mcpServers": {\n    // why\n    "mine": { "command": "a" }\n  }\n}\n';
  const user = userWith({ ".gemini/settings.json": own });
  const written = (more) => JSON.stringify({ mcpServers: { mine: { command: "a" }, ...more } });
  const standIn = `#!/bin/sh\n{ [ "$2" = add ] && echo '${written({ tenon: { command: "b" } })}' || echo '${written()}'; } > .gemini/settings.json\n`;
  writeFileSync(join(user.env.PATH, "gemini"), standIn, { mode: 0o755 });
  await user.connect("gemini", "--tools-only");
  expect(user.read(".gemini/settings.json")).toMatch(/top.*"tenon".*"b".*why.*"mine"/s);
  await user.connect("gemini", "--remove");
  expect(user.read(".gemini/settings.json")).toBe(own);
});

test("a blank variable for a host's folder counts as unset", async () => {
  const user = userWith();
  user.env.CODEX_HOME = "";
  expect((await user.connect("codex", "--print")).file).toBe(join(user.env.HOME, ".codex", "config.toml"));
});

test("a file that does not parse stops it, and is left alone", async () => {
  const user = userWith({ ".cursor/mcp.json": '{\n  "mcpServers": {,}\n' });
  const { message } = await user.failure(["connect", "cursor", "--workspace", "."]);
  expect(message).toMatch(/mcp\.json at line 2, column 18/);
  expect(user.read(".cursor/mcp.json")).toBe('{\n  "mcpServers": {,}\n');
});

test("--print shows the command and changes nothing", async () => {
  const user = userWith();
  const { stdout } = await user.run(["connect", "claude", "--print", "--workspace", "."]);
  expect(stdout).toContain("claude mcp add tenon --scope=local");
  expect([...readdirSync(user.dir), existsSync(join(user.env.HOME, ".claude.json"))]).toEqual([false]);
});

test("an unknown host is wrong usage, with the nearest name", async () => {
  const { code, stderr } = await userWith().run(["connect", "cursr", "--workspace", "."]);
  expect([code, stderr]).toEqual([2, expect.stringContaining("Did you mean cursor?")]);
});
