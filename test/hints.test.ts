import { execFileSync } from "node:child_process";
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { extensionSource, newUser } from "./support/user.ts";

/** The words that tenon gets when `line` is pasted into a shell. */
const pasted = (line) =>
  execFileSync("sh", ["-c", `tenon() { printf '%s\\0' "$@"; }; ${line}`], { encoding: "utf8" })
    .split("\0")
    .slice(0, -1);
const hint = (purpose, { stdout }) => new RegExp(`${purpose} +(.*)`).exec(stdout)?.[1];
const toolsOf = (...tools) =>
  extensionSource(
    `tools: { ${tools.map(([name, hints]) => `${name}: tool({ description: "Does it.", ${hints} run: () => 1 })`)} }`,
  );

test.skipIf(process.platform === "win32")("a printed command keeps a folder's name, and destroys nothing", async () => {
  const folder = "it's my $(echo own)";
  const source = toolsOf(["tidy", "destructive: true,"], ["delete_all", ""], ["add", ""], ["look", "readOnly: true,"]);
  const user = newUser({ [`${folder}/src/index.ts`]: source });
  const built = await user.run(["build", folder]);
  expect(pasted(hint("Try it", built))).toEqual(["call", "look", folder]);
  const linked = await user.run(["dev", folder]);
  expect(pasted(hint("Try it", linked))).toContain("ext__demo__look");
  expect(pasted(hint("Edit it live", linked))).toEqual(["dev", folder, "--watch"]);

  await user.run(["daemon", "stop"]);
  rmSync(join(user.dir, folder, "dist"), { recursive: true });
  const { stdout, stderr } = await user.run(["status", "demo"]);
  expect(pasted(/Run `(.*)` to build/.exec(stdout + stderr)[1])).toEqual(["dev", join(user.dir, folder)]);
});

test.skipIf(process.platform === "win32")("a printed command keeps the name of someone else's package", async () => {
  const name = "a b;$(echo c)";
  const user = newUser({
    "extension.toml": `[extension]\nname = "${name}"\nversion = "1.0.0"\nmin_compozy_version = "0.1.0"\n`,
  });
  expect(pasted(hint("until you approve it:", await user.run(["install", "."])))).toEqual(["approve", name]);
});

test("no tool is offered to try when each may destroy", async () => {
  const user = newUser({ "src/index.ts": toolsOf(["tidy", "destructive: true,"], ["delete_all", ""]) });
  expect(await user.run(["build"])).toMatchObject({ code: 0, stdout: expect.not.stringContaining("Try it") });
  expect(hint("Try it", await user.run(["dev"]))).toBe("tenon tool list");
});

test.each(["latin1", "utf16le"])("a secret in %s is refused", async (encoding) => {
  const user = newUser();
  const input = Buffer.from("pässword", encoding);
  const run = await user.run(["secrets", "set", "demo", "--env", "KEY", "--value-stdin"], { input });
  expect(run).toMatchObject({ code: 2, stderr: expect.stringContaining("not UTF-8") });
  expect(existsSync(join(user.home, "secrets"))).toBe(false);
});
