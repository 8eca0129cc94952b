import { execFileSync } from "node:child_process";
import { chmodSync, linkSync, readdirSync, readFileSync, symlinkSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import fc from "fast-check";
import { zipSync } from "fflate";
import { Header } from "tar";
import { describe, expect, test, vi } from "vitest";
import { scratch } from "../../../../test/support/files.ts";
import { sealGeneration } from "../generation.ts";
import { copyFolder } from "../sources/folder.ts";
import { listTree } from "../tree.ts";
import { checkDigest, sha256, sidecarText } from "./digest.ts";
import { refuseSecrets } from "./secret-scan.ts";
import { unpack } from "./unpack.ts";
import { readMembers, tarGz, zip } from "./write.ts";

const generation = (files) => sealGeneration(scratch(files), scratch());
const sample = { "a.txt": "a", "bin/run.sh": "#!/bin/sh\n", [`${"long/".repeat(60)}日本語.md`]: "deep", empty: "" };

async function hashAfterUnpacking(bytes) {
  const dir = scratch();
  await unpack("x", Buffer.from(bytes), dir);
  return sealGeneration(dir, scratch()).hash;
}

/** Headers only, so a size can be claimed without the bytes. */
function tarOf(...entries) {
  const blocks = entries.map((entry) => {
    const block = Buffer.alloc(512);
    new Header({ type: "File", size: 0, mode: 0o644, ...entry }).encode(block);
    return block;
  });
  return gzipSync(Buffer.concat([...blocks, Buffer.alloc(1024)]));
}

describe.each([
  ["tar.gz", tarGz],
  ["zip", zip],
])("a %s", (_, write) => {
  test("unpacks to the hash that was packed, whatever the names", async () => {
    const name = fc.string({ unit: fc.constantFrom(..."ab 9.é日😀-"), minLength: 1, maxLength: 55 });
    const path = fc.array(name, { minLength: 1, maxLength: 4 }).map((parts) => `d${parts.join("d/d")}f`);
    await fc.assert(
      fc.asyncProperty(fc.dictionary(path, fc.uint8Array({ maxLength: 1100, size: "max" })), async (files) => {
        const { dir, hash } = generation({ ...files, ...sample });
        expect(await hashAfterUnpacking(write(readMembers(dir)))).toBe(hash);
      }),
      { numRuns: 10 },
    );
  });

  test("has the same bytes in another folder, at another time and in another time zone", () => {
    const first = sha256(write(readMembers(generation(sample).dir)));
    const { dir } = generation(sample);
    utimesSync(join(dir, "a.txt"), 1, 1);
    vi.stubEnv("TZ", "Pacific/Auckland");
    const second = sha256(write(readMembers(dir)));
    vi.unstubAllEnvs();
    expect(second).toBe(first);
  });

  test("keeps a program executable", async () => {
    const source = scratch({ program: "\x7fELF" });
    chmodSync(join(source, "program"), 0o755);
    const dir = scratch();
    await unpack("x", Buffer.from(write(readMembers(source))), dir);
    expect(listTree(dir)[0].mode & 0o100).toBe(0o100);
  });

  test("is refused when it is cut anywhere", async () => {
    const bytes = Buffer.from(write(readMembers(generation({ a: "a".repeat(900), b: "b" }).dir)));
    for (let length = 0; length < bytes.length; length += 7) {
      await expect(unpack("x", bytes.subarray(0, length), scratch())).rejects.toMatchObject({
        code: "archive_damaged",
      });
    }
  });
});

test("the system's tar reads ours, and we read what `tar -C dir .` makes", async () => {
  const { dir, hash } = generation(sample);
  const unpacked = scratch();
  execFileSync("tar", ["-xzf", "-", "-C", unpacked], { input: tarGz(readMembers(dir)) });
  expect(sealGeneration(unpacked, scratch()).hash).toBe(hash);
  const env = { ...process.env, COPYFILE_DISABLE: "1" };
  for (const flags of ["-czf", "-cf"]) {
    expect(await hashAfterUnpacking(execFileSync("tar", [flags, "-", "-C", dir, "."], { env }))).toBe(hash);
  }
});

test("a plain tar that ends between two entries is refused", async () => {
  const bytes = gunzipSync(tarOf({ path: "a" }, { path: "b" })).subarray(0, 512);
  await expect(unpack("x", bytes, scratch())).rejects.toThrow(/no end marker/);
});

test("a zip with a flipped byte is refused", async () => {
  const bytes = Buffer.from(zipSync({ a: Buffer.from("stored as it is") }, { level: 0 }));
  bytes[bytes.indexOf("stored")] ^= 1;
  await expect(unpack("x", bytes, scratch())).rejects.toThrow(/a fails its checksum/);
});

const linkInZip = (target) => [Buffer.from(target), { os: 3, attrs: (0o120777 << 16) >>> 0 }];
const link = (path, linkpath) => ({ path, type: "SymbolicLink", linkpath });

test("a link inside an archive becomes a copy, as it does from the folder", async () => {
  const source = scratch({ "docs/a.md": "a", "bin/run": "binary" });
  chmodSync(join(source, "bin/run"), 0o755);
  const links = { all: "docs/", "docs/run": "../bin/run", chain: "all/run", "bin/b.md": "./../all/a.md" };
  for (const [path, target] of Object.entries(links)) symlinkSync(target, join(source, path));
  linkSync(join(source, "docs/a.md"), join(source, "bin/hard.md"));
  const copy = scratch();
  copyFolder(source, copy);
  expect(await hashAfterUnpacking(execFileSync("tar", ["-cf", "-", "-C", source, "."]))).toBe(
    sealGeneration(copy, scratch()).hash,
  );
  const b = Buffer.from("b");
  expect(await hashAfterUnpacking(zipSync({ a: linkInZip("b"), b }))).toBe(generation({ a: b, b }).hash);
});

const doubling = Array.from({ length: 20 }, (_, n) => ["a", "b"].map((name) => link(`${n + 1}/${name}`, `../${n}`)));
test.each([
  ["a link that leads nowhere", tarOf(link("a", "b")), /leads nowhere/],
  ["a link that climbs out", tarOf(link("a/b", "../../c")), /leads outside/],
  ["an absolute link", tarOf({ path: "b" }, link("a", "/b")), /leads outside/],
  ["a hard link that climbs out", tarOf({ path: "a", type: "Link", linkpath: "../b" }), /leads outside/],
  ["a link out of a zip", zipSync({ a: linkInZip("../b") }), /leads outside/],
  ["a link to a folder above itself", tarOf(link("a/b", "..")), /back to itself/],
  ["links in a circle", tarOf(link("a/x", "../b"), link("b/y", "../a")), /back to itself/],
  ["a link used as a folder", tarOf({ path: "b/c" }, link("a", "b"), { path: "a/d" }), /collides/],
  ["links that multiply", tarOf({ path: "0/a" }, ...doubling.flat()), /more than 10,000 entries/],
  ["a pipe", tarOf({ path: "a", type: "FIFO" }), /neither a regular file nor a folder/],
  ["a path that climbs out", tarOf({ path: "a/../../b" }), /outside the package/],
  ["a path that climbs out of a zip", zipSync({ "..\\b": Buffer.from("") }), /outside the package/],
  ["a drive letter", tarOf({ path: "C:/b" }), /outside the package/],
  ["a backslash", tarOf({ path: "a\\b" }), /backslash/],
  ["a name used twice", tarOf({ path: "a" }, { path: "./a" }), /collides/],
  ["a file used as a folder", tarOf({ path: "a" }, { path: "a/b/c" }), /collides/],
  ["too many bytes", tarOf({ path: "a", size: 500 * 2 ** 20 + 1 }), /more than 500 MiB/],
  ["too many entries", tarOf(...Array(10_001).fill({ path: "a/", type: "Directory" })), /more than 10,000 entries/],
  [
    "too many unlisted folders",
    tarOf(...Array.from({ length: 170 }, (_, n) => ({ path: `${n}/${"a/".repeat(60)}b` }))),
    /more than 10,000 entries/,
  ],
  ["too many levels", tarOf({ path: `${"a/".repeat(64)}b` }), /deeper than 64 levels/],
  ["too large a file", Buffer.alloc(50 * 2 ** 20 + 1), /larger than 50 MiB/],
  ["a second layer of gzip", gzipSync(tarOf({ path: "a" })), /compressed twice/],
  ["a web page", Buffer.from("<html>".repeat(200)), /not an archive/],
])("refuses %s", async (_, bytes, message) => {
  const outer = scratch({ "package/.keep": "" });
  await expect(unpack("x", Buffer.from(bytes), join(outer, "package"))).rejects.toThrow(message);
  expect(readdirSync(outer)).toEqual(["package"]);
});

test("refuses an absolute path", async () => {
  const elsewhere = scratch();
  await expect(unpack("x", tarOf({ path: join(elsewhere, "a") }), scratch())).rejects.toThrow(/outside the package/);
  expect(readdirSync(elsewhere)).toEqual([]);
});

test("does not pack what it would not unpack", () => {
  const linked = scratch({ a: "" });
  symlinkSync("a", join(linked, "b"));
  expect(() => readMembers(linked)).toThrow(/is a link/);
  expect(() => readMembers(scratch({ [`${"a/".repeat(64)}b`]: "" }))).toThrow(/64 levels/);
});

test("a digest is read from a sidecar in each usual spelling, and must agree", () => {
  const digest = sha256(readFileSync(import.meta.filename));
  for (const text of [sidecarText("a", digest), `sha256:${digest}`, `${digest.toUpperCase()} *a\r\n`]) {
    expect(checkDigest("a", digest, { sidecar: text })).toBe(true);
  }
  expect(checkDigest("a", digest, { sidecar: undefined })).toBe(false);
  expect(() => checkDigest("a", digest, { sidecar: "0".repeat(64) })).toThrow(/but sidecar says 0{64}/);
  expect(() => checkDigest("a", digest, { sidecar: "" })).toThrow(/does not start with a SHA-256/);
});

describe("the search for secrets", () => {
  function findings(files, value = 'pä"ss\\word') {
    try {
      refuseSecrets(readMembers(scratch(files)), [{ name: "TOKEN", value }]);
      return [];
    } catch ({ issues }) {
      return issues.map(({ path, line, column }) => [path, line, column].join(":"));
    }
  }

  test("finds a value however it is escaped", () => {
    const files = { a: 'x\n  pä"ss\\word', b: '"pä\\"ss\\\\word"', c: `'p\\xE4"ss\\\\word'`, d: "password" };
    expect(findings(files)).toEqual(["a:2:3", "b:1:2", "c:1:2"]);
  });

  test("refuses .env files but not their examples, and passes over a value too short to tell", () => {
    const files = { ".env": "", "assets/.env.local": "", ".env.example": "A=1", "my.env.js": "" };
    expect(findings(files, "1")).toEqual([".env::", "assets/.env.local::"]);
  });
});

// A second publish of a version compares bytes, so a change here would make it refuse releases that are already out.
test("the bytes of each kind of archive are fixed", () => {
  const members = readMembers(
    generation({ ...sample, text: Array.from({ length: 9000 }, (_, n) => n * n).join() }).dir,
  );
  expect([tarGz, zip].map((write) => sha256(write(members)))).toMatchInlineSnapshot(`
    [
      "c9499200a2b71fddc9954c3bcea958b27d9ac75a740666a82f2a945451731bf5",
      "12273cf283ea92e5bc92797ce0dceca36d1d877d155de1a8fafced3d7661801a",
    ]
  `);
});
