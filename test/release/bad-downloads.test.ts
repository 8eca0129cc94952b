import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { scratch } from "../support/files.ts";
import { GitHub } from "../support/github.ts";
import { wanted } from "../support/needs.ts";
import { cliPath, start } from "../support/user.ts";
import { handWritten, userOf } from "./support.ts";

const tarOf = (dir) => execFileSync("tar", ["-czf", "-", "-C", dir, "."], { maxBuffer: 2 ** 24 });
const newer = tarOf(scratch(handWritten("two", { version: "2.0.0" })));

const github = await GitHub.start();
const user = userOf(github);

beforeAll(async () => {
  github.add({ tag_name: "v1.0.0", files: { "hello.tar.gz": tarOf(scratch(handWritten("one"))) } });
  await user.json(["install", "github:acme/hello", "--yes"]);
});

test("bad releases are refused, and the install is as it was", async () => {
  const kept = user.kept();
  const releases = {
    archive_damaged: { "a.tar.gz": newer.subarray(0, -20) },
    digest_mismatch: { "a.tar.gz": newer, "a.tar.gz.sha256": "0".repeat(64) },
    name_mismatch: { "a.tar.gz": tarOf(scratch(handWritten("x", { name: "other" }))) },
  };
  for (const [code, files] of Object.entries(releases)) {
    github.add({ tag_name: code, files });
    expect(await user.failure(["update", "hello", "--yes"])).toMatchObject({ code, fix: expect.any(String) });
  }
  expect([readdirSync(join(user.home, "installs")), user.kept()]).toEqual([["hello"], kept]);
  expect(await user.says()).toBe("one");
});

test("a download that breaks off is tried again, and an older latest release is no update", async () => {
  github.add({ tag_name: "v0.9.0", files: { "a.mcpb": tarOf(scratch(handWritten("old", { version: "0.9.0" }))) } });
  github.failOnce(/^GET \/\d+$/, { bytes: newer, cutAt: 50 });
  const { stdout, stderr } = await user.run(["update", "hello", "--yes"]);
  expect([stdout, stderr]).toEqual(["hello 1.0.0 is current.\n", expect.stringMatching(/cut short.*Trying again/)]);
});

test.runIf(wanted("release", "Linux's mount namespaces"))(
  "a full disk is refused, and the install still runs",
  async () => {
    const [small, large] = [handWritten("one"), { ...handWritten("two"), blob: randomBytes(2 ** 21) }];
    const owner = userOf(github, { "one.tar.gz": tarOf(scratch(small)), "two.tar.gz": tarOf(scratch(large)) });
    const home = scratch();
    const script = `
    mount -t tmpfs -o size=1m tmpfs "$TENON_HOME" || exit
    tenon() { "${process.execPath}" "${cliPath}" "$@" -o jsonl; }
    tenon install one.tar.gz --yes >/dev/null
    tenon install two.tar.gz --yes
    tenon tool invoke ext__hello__greet
    tenon daemon stop >/dev/null`;
    const options = { cwd: owner.dir, env: { ...owner.env, TENON_HOME: home }, input: "" };
    const { stdout } = await start("unshare", [process.getuid() === 0 ? "-m" : "-rm", "sh", "-c", script], options)
      .exited;
    expect(
      stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line)),
    ).toMatchObject([
      {
        error: {
          message: expect.stringContaining("no space left"),
          fix: expect.stringContaining("Free some disk space"),
        },
      },
      { result: { structured: { says: "one" } } },
    ]);
  },
);
