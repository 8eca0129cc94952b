import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { appendFileSync, readdirSync, truncateSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { Header } from "tar";
import { expect, onTestFinished, test } from "vitest";
import { GitHub } from "../support/github.ts";
import { flood, MIB, memoryCap } from "../support/memory.ts";
import { wanted } from "../support/needs.ts";
import { handWritten, userOf } from "./support.ts";

// Each input below is larger than this, or unpacks to more.
const PEAK_MIB = 250;

const github = await GitHub.start();

async function expectRefusal(user, args, limit) {
  const cap = memoryCap();
  const { code, message } = await user.failure(args, { env: cap.env });
  expect([code, message]).toEqual(["archive_too_large", expect.stringContaining(limit)]);
  expect(cap.peakMib()).toBeLessThan(PEAK_MIB);
}

function header(fields) {
  const block = Buffer.alloc(512);
  new Header({ path: "a", type: "File", size: 0, mode: 0o644, ...fields }).encode(block);
  return block;
}

/** Gzip's parts may follow one another, so a huge archive is quick to make. */
const repeated = (start, part, times) => Buffer.concat([gzipSync(start), ...Array(times).fill(gzipSync(part))]);

function zipClaiming(size) {
  const bytes = Buffer.from(zipSync({ a: Buffer.alloc(MIB) }));
  bytes.writeUInt32LE(size, bytes.lastIndexOf("PK\x01\x02") + 24);
  return bytes;
}

const zeros = Buffer.alloc(MIB);
const folders = Buffer.concat(Array(2000).fill(header({ path: "a/", type: "Directory" })));

test.each([
  ["a file of 4 GiB", "500 MiB", () => repeated(header({ size: 4096 * MIB }), zeros, 4096)],
  ["4 GiB after the end of a tar", "500 MiB", () => repeated(header(), zeros, 4096)],
  ["a zip that says it holds 2 GiB", "500 MiB", () => zipClaiming(2048 * MIB)],
  ["two million entries", "10,000 entries", () => repeated(folders, folders, 999)],
])("install refuses %s, in little memory", async (_, limit, make) => {
  const user = userOf(github, { archive: make() });
  await expectRefusal(user, ["install", "archive"], limit);
  expect(readdirSync(join(user.home, "installs"))).toEqual([]);
});

test("install refuses an archive of 1 GiB without reading it", async () => {
  const user = userOf(github, { archive: "" });
  truncateSync(join(user.dir, "archive"), 1024 * MIB);
  await expectRefusal(user, ["install", "archive"], "50 MiB");
});

test("install stops a download that goes on far past the size that was stated", async () => {
  const storage = createServer((_, response) => flood(100_000).pipe(response)).listen(0, "127.0.0.1");
  onTestFinished(() => void storage.close());
  await once(storage, "listening");
  github.add({ tag_name: "v1", files: { "a.tar.gz": "small" } });
  github.failOnce(/^GET \/\d+$/, { status: 302, headers: { location: `http://127.0.0.1:${storage.address().port}/` } });
  await expectRefusal(userOf(github), ["install", "github:acme/hello"], "50 MiB");
});

test.runIf(wanted("soak", "hundreds of MiB on disk"))(
  "pack refuses files that do not compress, without holding them",
  async () => {
    const user = userOf(github, handWritten("one"));
    const noise = randomBytes(MIB);
    for (let mib = 0; mib < 60; mib++) appendFileSync(join(user.dir, "noise"), noise);
    truncateSync(join(user.dir, "noise"), 260 * MIB);
    await expectRefusal(user, ["pack"], "50 MiB");
  },
);
