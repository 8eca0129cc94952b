import { chmodSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../../../../test/support/files.ts";
import { GitHub, REPOSITORY } from "../../../../test/support/github.ts";
import { readMembers, tarGz } from "../archive/write.ts";
import { pack } from "../pack.ts";
import { listTree } from "../tree.ts";
import { withFetched } from "./fetch.ts";
import { isOlder } from "./source.ts";

const manifest = { $schema: "https://agent-plugins.org/schemas/1.0.0/plugin.schema.json", name: "hello" };
const archiveOf = (files) => Buffer.from(tarGz(readMembers(scratch(files))));
const good = archiveOf({ "plugin.json": manifest });

/** The paths that were fetched, or the code of the refusal. Either way nothing is left in staging. */
async function outcome(source, options = {}) {
  const parent = options.parent ?? scratch();
  const paths = async ({ dir }) => listTree(dir).map(({ path }) => path);
  const result = await withFetched(source, { parent, env: {}, ...options }, paths).catch(({ code }) => code);
  expect(readdirSync(parent)).toEqual([]);
  return result;
}

async function fromRelease(files, { storage, ...more } = {}) {
  const github = await GitHub.start({ intercept: ({ role }) => (role === "storage" ? storage : undefined) });
  github.add({ tag_name: "v1", files });
  return outcome({ kind: "github", api: github.api, repository: REPOSITORY, ...more }, { env: github.env });
}

test.each([
  ["download_truncated", { "a.tar.gz": good }, { storage: { bytes: good.subarray(0, 99) } }],
  ["digest_mismatch", { "a.tar.gz": good }, { storage: { bytes: Buffer.alloc(good.length) } }],
  ["digest_invalid", { "a.tar.gz": good, "a.tar.gz.sha256": "<html>" }, {}],
  ["archive_too_large", { "a.tar.gz": good }, { storage: { bytes: good, headers: { "content-length": 2 ** 26 } } }],
  ["asset_not_found", { "notes.txt": "No archive." }, {}],
  ["asset_not_found", { "a.tar.gz": good, "b.tar.gz": good }, {}],
  ["release_not_found", { "a.tar.gz": good }, { ref: "v2" }],
  ["package_invalid", { "a.tar.gz": archiveOf({ "README.md": "" }) }, {}],
  ["source_changed", { "a.tar.gz": good }, { api: "http://127.0.0.1:1" }],
])("a release is refused with %s", async (code, files, options) => {
  expect(await fromRelease(files, options)).toBe(code);
});

test.each([
  ["its only archive, of another kind", { "a.mcpb": good }, {}],
  ["the archive that was chosen", { "a.tar.gz": "x", "b.tar.gz": good }, { asset: "b.tar.gz" }],
  ["an archive with one top folder", { "a.tar.gz": archiveOf({ "top/plugin.json": manifest }) }, {}],
  ["one that macOS made", { "a.tar.gz": archiveOf({ "._top": "", "top/plugin.json": manifest }) }, {}],
  ["a subfolder of one", { "a.tar.gz": archiveOf({ "top/in/plugin.json": manifest }) }, { subdir: "in" }],
])("a release gives %s", async (_, files, options) => {
  expect(await fromRelease(files, options)).toEqual(["plugin.json"]);
});

test("the token does not come back with a redirect that returns", async () => {
  const github = await GitHub.start();
  github.add({ tag_name: "v1", files: { "a.tar.gz": good } });
  github.failOnce(/^GET \/\d+$/, { status: 302, headers: { location: `${github.api}/back` } });
  github.failOnce(/^GET \/back/, { bytes: good });
  await outcome({ kind: "github", api: github.api, repository: REPOSITORY }, { env: github.env });
  expect(github.requests.map(({ headers }) => Boolean(headers.authorization))).toEqual([true, true, false, false]);
});

test("an archive on disk is checked against its sidecar and the digest that was asked for", async () => {
  const dir = scratch({ "a.tgz": good, "b.tgz": good, "b.tgz.sha256": "0".repeat(64) });
  const archive = (name) => ({ kind: "archive", path: join(dir, name) });
  expect(await outcome(archive("a.tgz"))).toEqual(["plugin.json"]);
  expect(await outcome(archive("a.tgz"), { sha256: "0".repeat(64) })).toBe("digest_mismatch");
  expect(await outcome(archive("b.tgz"))).toBe("digest_mismatch");
});

test("a folder is copied without its litter or the home inside it, and with its links resolved", async () => {
  const path = scratch({ "plugin.json": manifest, ".git/HEAD": "", "lib/__pycache__/a.pyc": "", "lib/a.py": "" });
  const parent = join(path, "home", "installs");
  mkdirSync(parent, { recursive: true });
  symlinkSync("lib", join(path, "alias"));
  expect(await outcome({ kind: "folder", path }, { parent })).toEqual(["alias/a.py", "lib/a.py", "plugin.json"]);
  symlinkSync("..", join(path, "lib", "up"));
  expect(await outcome({ kind: "folder", path })).toBe("link_refused");
});

test("a folder that someone works in is packed without its .git, under the hash that it installs with", async () => {
  const path = scratch({ "plugin.json": manifest, ".git/config": "a credential" });
  chmodSync(join(path, "plugin.json"), 0o664);
  const { members, stamp } = pack(path, { secretsOf: () => [] });
  expect(members).toMatchObject([{ path: "plugin.json", mode: 0o644 }]);
  const installed = await withFetched({ kind: "folder", path }, { parent: scratch(), env: {} }, async ({ dir }) => dir);
  expect(installed).toContain(`gen-${stamp.hash}`);
});

test("versions are ordered by their numbers, with a prerelease before its release", () => {
  const ordered = ["0.9.0", "0.10.0-beta.1", "0.10.0", "v1.0.0"];
  for (const [i, a] of ordered.entries())
    expect(ordered.map((b) => isOlder(a, b))).toEqual(ordered.map((_, j) => i < j));
  expect(isOlder("nightly", "1.0.0")).toBe(false);
});

test.runIf(process.platform === "linux")("what would differ on a user's system is named", async () => {
  const path = scratch({
    "plugin.json": manifest,
    "README.md": "",
    "Readme.md": "",
    "docs/aux.md": "",
    "model.bin": "version https://git-lfs.github.com/spec/v1\n",
    "run.sh": "#!/bin/sh\r\n",
    ".gitmodules": '[submodule "lib"]\n\tpath = vendor\n',
  });
  for (const empty of ["vendor", "data"]) mkdirSync(join(path, empty));
  const warnings = [];
  await outcome({ kind: "folder", path }, { onProgress: (text) => warnings.push(text) });
  const named = [
    /README.md and Readme.md/,
    /Windows .* docs.aux.md/,
    /model.bin .* LFS/,
    /run.sh has CRLF/,
    /vendor is a git submodule/,
  ];
  expect(named.map((pattern) => warnings.filter((text) => pattern.test(text)).length)).toEqual([1, 1, 1, 1, 1]);
  expect(warnings).toHaveLength(5);
  const packed = pack(path, { secretsOf: () => [] });
  expect(packed.warnings.filter((text) => !warnings.includes(text))).toEqual([
    expect.stringContaining("data is an empty folder"),
  ]);
});
