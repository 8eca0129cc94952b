import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { scratch, writeFiles } from "../support/files.ts";
import { GitHub } from "../support/github.ts";
import { handWritten, helloProject, userOf } from "./support.ts";

const github = await GitHub.start();

const token = 'settings: { TOKEN: { description: "A token.", secret: true } }, permissions: ["sessions/create"],';
const project = (version, { sorts = '"new", "old"', draft = "", more = "" } = {}) =>
  helloProject(version, {
    members: token,
    tools: `token: tool({ description: "Tells it.", run: () => ({ token: process.env.TOKEN ?? "none" }) }),
      find: tool({ description: "Finds.", input: z.object({ sort: z.enum([${sorts}]) }), run: () => "" }),
      save: tool({
        description: "Saves.",
        input: z.discriminatedUnion("as", [z.object({ as: z.literal("note") }), z.object({ as: z.literal("draft"), ${draft} })]),
        run: () => "",
      }), ${more}`,
  });
const wipe = 'wipe: tool({ description: "Wipes.", destructive: true, run: () => "" })';
const moved = (archive) => join(scratch({ "hello.tar.gz": readFileSync(archive) }), "hello.tar.gz");

describe("from one release to the next", () => {
  const author = userOf(github, project("0.1.0"));
  const archives = [];

  test("an added tool breaks nobody, whether the old version is a release, an archive or a generation", async () => {
    await author.json(["publish", "--repository", "acme/hello"]);
    const { archive, generation_hash } = await author.json(["pack"]);
    const generation = `dist/gen-${generation_hash}`;
    expect((await author.run(["diff", archive])).stdout).toContain("The files are the same.");
    author.write(project("0.2.0", { more: wipe }));
    expect((await author.run(["diff", archive])).stderr).toContain("is newer than the build that is compared");
    archives.push(moved(archive), moved((await author.json(["pack"])).archive));
    for (const old of ["github:acme/hello@v0.1.0", archive, generation]) {
      const found = await author.json(["diff", old]);
      expect(found).toMatchObject({
        breaking: false,
        complete: true,
        old: { generation_hash },
        new: { version: "0.2.0" },
      });
      expect(found.changes.filter(({ kind }) => kind !== "file")).toMatchObject([
        { name: "wipe", change: "added", model_text_delta: found.new.model_text - found.old.model_text },
      ]);
    }
  });

  test("a break exits with 1, and `update` shows the same lines before it asks", async () => {
    author.write(project("0.3.0", { sorts: '"new"', draft: "title: z.string()", more: wipe }));
    archives.push(moved((await author.json(["pack"])).archive));
    const { code, stdout } = await author.run(["diff", archives[0], archives[2]]);
    expect(code).toBe(1);
    expect(stdout).toContain('! The input sort can no longer be "old".');
    expect(stdout).toContain('! The input title is now required when as is "draft".');
    expect(stdout).toMatch(/The model is given \d+ characters, \d+ more than before.\n +2 changes can break its users/);

    const user = userOf(github);
    await user.json(["install", archives[0], "--yes"]);
    const checked = await user.run(["update", "hello", archives[2], "--check"]);
    expect(checked.stdout).toContain(`tenon update hello ${archives[2]}`);
    const asked = await user.run(["update", "hello", archives[2]]);
    expect(asked.stderr).toContain("wipe (destructive)");
    const shown = [checked.stdout, asked.stderr, (await user.run(["inspect", "hello"])).stdout];
    shown.push((await user.run(["diff", "hello", archives[2]])).stdout);
    for (const line of stdout.trim().split("\n").slice(1))
      for (const text of shown) expect(text).toContain(line.trim());
    expect(await user.says()).toBe("0.1.0");
  });

  test("an archive from elsewhere gets the data and secrets only when the user names the install", async () => {
    const user = userOf(github);
    const tokenOf = async () => (await user.json(["tool", "invoke", "ext__hello__token"])).result.structured.token;
    await user.json(["install", archives[0], "--yes"]);
    await user.json(["secrets", "set", "hello", "--env", "TOKEN", "--value-stdin", "--private"], { input: "s3cret" });
    await user.greet();
    const refused = await user.failure(["install", archives[1], "--yes"]);
    expect([refused.code, refused.fix]).toEqual(["already_installed", expect.stringContaining("tenon update hello /")]);
    expect((await user.failure(["update", "hello", archives[1], "--sha256", "0".repeat(64)])).code).toBe(
      "digest_mismatch",
    );
    expect((await user.failure(["update", "hello", scratch(handWritten("", { name: "other" }))])).code).toBe(
      "name_mismatch",
    );
    expect((await user.run(["update", "hello", "github:acme/hello"])).code).toBe(2);

    expect(await user.json(["update", "hello", archives[1], "--yes"])).toMatchObject([{ status: "updated" }]);
    await user.json(["daemon", "stop"]);
    expect([await user.greet(), await tokenOf()]).toEqual([{ says: "0.2.0", calls: 2 }, "s3cret"]);
    expect(await user.json(["update", "hello"])).toMatchObject([{ status: "current", slug: archives[1] }]);
    const beside = archives[1].replace("hello.tar.gz", "beside.tar.gz");
    writeFiles(join(beside, ".."), { "beside.tar.gz": readFileSync(archives[2]) });
    expect((await user.failure(["install", beside, "--yes"])).code).toBe("already_installed");
    await user.json(["rollback", "hello"]);
    expect([await user.says(), await tokenOf()]).toEqual(["0.1.0", "s3cret"]);
  });

  test("an archive does not lift the ceiling from a published install, nor leave the lock behind in silence", async () => {
    const user = userOf(github);
    await user.json(["install", "github:acme/hello", "--yes", "--save"]);
    expect((await user.run(["update", "hello", archives[1], "--yes"])).stderr).toContain("tenon.lock still records");
    await user.json(["daemon", "stop"]);
    const status = await user.json(["status", "hello"]);
    expect(status).toMatchObject({ version: "0.2.0", withheld_permissions: ["sessions/create"] });
  });

  test("pack warns of other bytes under the same name, and of another version in package.json", async () => {
    expect((await author.run(["pack"])).stderr).toBe("");
    author.write({ ...project("0.3.0"), "package.json": '\uFEFF{"type": "module", "version": "0.4.0"}\r\n' });
    const { code, stderr } = await author.run(["pack"]);
    expect([code, stderr]).toEqual([0, expect.stringMatching(/Replacing hello-v0.3.0.tar.gz.* with other bytes/)]);
    expect(stderr).toContain("package.json has the version 0.4.0, but the extension declares 0.3.0");
  });
});

test("a server that declares no tools is not run, and is never said to be unchanged", async () => {
  const [user, mark] = [userOf(github), join(scratch(), "ran")];
  const plugin = (says) => ({
    ...handWritten(says),
    "server.cjs": `require("fs").writeFileSync(${JSON.stringify(mark)}, "")`,
  });
  const sources = [scratch(plugin("one")), scratch(plugin("two"))];
  const env = { TMPDIR: scratch() };
  const { code, stdout } = await user.run(["diff", ...sources], { env });
  expect([code, stdout]).toEqual([0, expect.stringContaining("Not compared: the server main does not declare")]);
  expect(stdout).toContain("Nothing that was compared breaks");
  expect(await user.json(["diff", ...sources])).toMatchObject({
    complete: false,
    new: { undeclared_servers: ["main"] },
  });
  expect([existsSync(mark), readdirSync(env.TMPDIR)]).toEqual([false, []]);
});

test("an install that was never approved has nothing to be compared with, and is not called the same", async () => {
  const user = userOf(github);
  await user.json(["install", scratch(handWritten("one"))]);
  const { stdout } = await user.run(["update", "hello", scratch(handWritten("two")), "--check"]);
  expect(stdout).toMatch(/^hello 1.0.0 → \w{12} is available: .*\n$/);
});

test("a failure to compare exits with 2, and says why", async () => {
  const user = userOf(github, { ...helloProject("0.1.0"), "cut.tar.gz": "no archive" });
  const good = scratch(handWritten("one"));
  const failures = [
    [["missing", good], "source_not_found"],
    [[good, "cut.tar.gz"], "archive_damaged"],
    [[good], "package_invalid"],
    [["."], "usage"],
  ];
  for (const [args, expected] of failures) {
    const { code, stdout } = await user.run(["diff", ...args, "--json"]);
    expect([code, JSON.parse(stdout).error.code]).toEqual([2, expected]);
  }
});
