import { execFileSync } from "node:child_process";
import { createHash, randomBytes } from "node:crypto";
import { readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { scratch } from "../support/files.ts";
import { GitHub } from "../support/github.ts";
import { wanted } from "../support/needs.ts";
import { cliPath, start } from "../support/user.ts";
import { handWritten, userOf } from "./support.ts";

const tarOf = (dir) => execFileSync("tar", ["-czf", "-", "-C", dir, "."], { maxBuffer: 2 ** 24 });
const sha256 = (bytes) => createHash("sha256").update(bytes).digest("hex");
const newer = tarOf(scratch(handWritten("two", { version: "2.0.0" })));
const linked = scratch(handWritten("two", { version: "2.0.0" }));
symlinkSync("says.txt", join(linked, "link"));

let github;
let user;
let kept;

beforeAll(async () => {
  github = await GitHub.start();
  github.add({ tag_name: "v1.0.0", files: { "hello.tar.gz": tarOf(scratch(handWritten("one"))) } });
  user = userOf(github);
  await user.json(["install", "github:acme/hello", "--yes"]);
  kept = user.kept();
});

afterAll(async () => expect(await user.says()).toBe("one"));

const fromStorage = (reply) => (request) => (request.role === "storage" ? reply : undefined);

test.each([
  [
    "a download that is shorter than the asset",
    { "a.tar.gz": newer },
    fromStorage({ bytes: newer.subarray(0, 99) }),
    "download_truncated",
  ],
  ["an archive that was published truncated", { "a.tar.gz": newer.subarray(0, -20) }, undefined, "archive_damaged"],
  [
    "a sidecar with another digest",
    { "a.tar.gz": newer, "a.tar.gz.sha256": sha256("x") },
    undefined,
    "digest_mismatch",
  ],
  [
    "bytes that are not the asset's",
    { "a.tar.gz": newer },
    fromStorage({ bytes: Buffer.alloc(newer.length) }),
    "digest_mismatch",
  ],
  [
    "an archive past the limit",
    { "a.tar.gz": newer },
    fromStorage({ bytes: newer, headers: { "content-length": 2 ** 26 } }),
    "archive_too_large",
  ],
  ["a link", { "a.tar.gz": tarOf(linked) }, undefined, "archive_entry_refused"],
  ["a release with no archive", {}, undefined, "asset_not_found"],
  ["a release with two archives", { "a.tar.gz": newer, "b.tar.gz": newer }, undefined, "asset_not_found"],
  [
    "another extension",
    { "a.tar.gz": tarOf(scratch(handWritten("x", { name: "other" }))) },
    undefined,
    "name_mismatch",
  ],
])("%s is refused, and the install is as it was", async (_, files, intercept = () => undefined, code) => {
  github.add({ tag_name: "v2.0.0", files });
  github.intercept = intercept;
  expect(await user.failure(["update", "hello", "--yes"])).toMatchObject({ code, fix: expect.any(String) });
  expect([readdirSync(join(user.home, "installs")), user.kept()]).toEqual([["hello"], kept]);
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
