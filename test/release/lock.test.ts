import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch, writeFiles } from "../support/files.ts";
import { newUser } from "../support/user.ts";

const plugin = (name, number, at = `${name}/`) => ({
  [`${at}.claude-plugin/plugin.json`]: JSON.stringify({ name, version: `${number}.0.0`, description: "A kit." }),
  [`${at}skills/tidy/SKILL.md`]: `---\nname: tidy\ndescription: Tidies.\n---\nedition-${number}\n`,
});
const gitIn = (cwd, ...args) =>
  execFileSync("git", ["-c", "user.name=A", "-c", "user.email=a@example.com", ...args], { cwd });
const lockOf = (user) => readFileSync(join(user.dir, "tenon.lock"), "utf8");

/** A teammate with an empty home, Cursor, and a copy of the workspace. */
function cloneOf(user) {
  const mate = newUser();
  cpSync(user.dir, mate.dir, { recursive: true });
  mkdirSync(join(mate.env.HOME, ".cursor"));
  return mate;
}

test("a clone gets the same bytes in its agents after consent, and refuses other bytes", async () => {
  const user = newUser({ ...plugin("kit", 1), ...plugin("axe", 1) });
  const kit = await user.json(["install", "kit", "--into", "cursor,vscode", "--save", "--yes"]);
  await user.json(["install", "axe", "--save", "--yes"]);
  expect(lockOf(user)).toMatch(/format = 1\n\n\[extensions.axe\]\nsource = ".\/axe"\n.*\[extensions.kit\]/s);
  expect(lockOf(user)).not.toContain(user.dir);

  const mate = cloneOf(user);
  expect((await mate.run(["install"])).code).toBe(1);
  expect(existsSync(join(mate.env.HOME, ".cursor/plugins"))).toBe(false);
  const [, got] = await mate.json(["install", "--yes"]);
  expect(got.installed_in).toMatchObject([{ host: "cursor", generation_hash: kit.generation_hash, state: "current" }]);

  mate.write({ "kit/skills/tidy/extra.md": "More." });
  const refused = await mate.run(["install", "--yes", "--json"]);
  expect(refused.code).toBe(1);
  expect(JSON.parse(refused.stdout)).toMatchObject([
    { name: "axe" },
    { name: "kit", error: { code: "lock_mismatch" } },
  ]);
  expect(await mate.json(["status", "kit"])).toMatchObject({
    generation_hash: kit.generation_hash,
    update_available: false,
  });
});

test("a branch is pinned to its commit, and update, rollback and remove keep the lock true", async () => {
  const user = newUser();
  const origin = scratch();
  const git = (...args) => gitIn(origin, ...args);
  git("init", "--quiet");
  function commit(number) {
    writeFiles(origin, plugin("kit", number, ""));
    git("add", "--all");
    git("commit", "--quiet", "--message", "A version");
  }
  commit(1);
  for (const url of [origin, `file://${origin}`])
    expect(await user.failure(["install", `git:${url}`, "--save", "--yes"])).toMatchObject({ code: "lock_invalid" });

  git("clone", "--quiet", "--bare", ".", join(user.dir, "kit.git"));
  await user.json(["install", "git:./kit.git", "--save", "--yes"]);
  const first = lockOf(user);
  commit(2);
  git("push", "--quiet", join(user.dir, "kit.git"), "HEAD");

  const mate = cloneOf(user);
  expect(await mate.json(["install", "--yes"])).toMatchObject([{ version: "1.0.0" }]);
  await mate.json(["update", "kit", "--yes"]);
  expect(lockOf(mate)).toContain('version = "2.0.0"');
  await mate.json(["rollback", "kit"]);
  expect(lockOf(mate)).toBe(first);
  await mate.json(["remove", "kit"]);
  expect(lockOf(mate)).not.toContain("kit");
});

test("the lock follows an update from another folder of the workspace, and says when it cannot", async () => {
  const user = newUser({ ...plugin("kit", 1, "old/kit/"), ...plugin("kit", 2, "new/kit/") });
  await user.json(["install", "old/kit", "--save", "--yes"]);
  const first = lockOf(user);
  await user.json(["update", "kit", "new/kit", "--yes"]);
  expect(lockOf(user)).toMatch(/source = ".\/new\/kit"\nversion = "2.0.0"/);
  await user.json(["rollback", "kit"]);
  expect(lockOf(user)).toBe(first);

  await user.run(["update", "kit", scratch(plugin("kit", 3, ""))]);
  expect((await user.run(["approve", "kit", "--yes"])).stderr).toMatch(/still records.*outside the workspace/);
  expect(lockOf(user)).toBe(first);
  await user.json(["remove", "kit"]);
  expect(lockOf(user)).not.toContain("kit");
});

test("two branches' locks merge, and keeping both sides of a conflict loses nothing", async () => {
  const user = newUser({ ...plugin("axe", 1), ...plugin("kit", 1), ...plugin("log", 1) });
  const git = (...args) => gitIn(user.dir, ...args);
  async function commit(...args) {
    await user.json([...args, "--yes"]);
    git("add", "--all");
    git("commit", "--quiet", "--message", "A change");
  }
  git("init", "--quiet", "--initial-branch=main");
  await commit("install", "axe", "--save");
  git("checkout", "--quiet", "-b", "other");
  await commit("install", "axe", "--into", "cursor", "--save");
  await commit("install", "kit", "--into", "cursor", "--save");
  git("checkout", "--quiet", "main");
  await commit("install", "log", "--into", "cursor", "--save");
  expect(() => git("merge", "other")).toThrow();

  expect(await user.failure(["install"])).toMatchObject({
    code: "lock_invalid",
    message: expect.stringContaining("merge conflict"),
  });
  user.write({ "tenon.lock": lockOf(user).replace(/^[<=>]{7}.*\n/gm, "") });
  const installed = await cloneOf(user).json(["install", "--yes"]);
  expect(installed).toMatchObject(Array(3).fill({ installed_in: [{ host: "cursor" }] }));
});

test("the lock follows only what was agreed to, and each change to it or from it is said", async () => {
  const user = newUser(plugin("kit", 1));
  await user.json(["install", "kit", "--save", "--yes"]);
  const first = lockOf(user);
  user.write(plugin("kit", 2));
  expect((await user.run(["install", "kit", "--yes"])).stderr).toContain("tenon.lock records other files of kit");
  await user.json(["update", "kit", "--check"]);
  user.write(plugin("kit", 3));
  await user.json(["update", "kit"]);
  expect(lockOf(user)).toBe(first);

  await user.json(["approve", "kit"]);
  user.write({ "tenon.lock": first });
  const { stdout, stderr } = await user.run(["update", "kit", "--yes"]);
  expect(stdout + stderr).toMatch(/is current.*tenon.lock now records kit 3.0.0/s);
  expect(lockOf(user)).toContain('version = "3.0.0"');

  const mate = cloneOf(user);
  await mate.json(["dev", "kit"]);
  await mate.json(["remove", "kit"]);
  expect(lockOf(mate)).toBe(lockOf(user));
  expect(await mate.json(["remove", "kit"])).toMatchObject({ status: "removed" });
  expect(lockOf(mate)).not.toContain("kit");
  expect(await mate.failure(["remove", "kit"])).toMatchObject({ code: "extension_not_found" });
});

test.each([
  ["format = 2\n", "state_too_new"],
  ['format = 1\n[extensions.kit]\nsource = "./kit"\n', "tenon.lock"],
])("the lock %j is refused", async (text, words) => {
  const user = newUser({ "tenon.lock": text });
  expect(JSON.stringify(await user.failure(["install"]))).toContain(words);
});
