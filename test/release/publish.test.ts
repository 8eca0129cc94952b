import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { scratch, writeFiles } from "../support/files.ts";
import { GitHub, TOKEN } from "../support/github.ts";
import { shipAndUpdate } from "./journey.ts";
import { handWritten, helloProject, userOf } from "./support.ts";

test("a release goes out through faults, and a user installs, updates and rolls back", async () => {
  const github = await GitHub.start({ immutable: true, isPrivate: true });
  github.breakUpload(2);
  github.failOnce(/^PATCH/, { status: 429, headers: { "retry-after": "0" } });
  const { first, second, user } = await shipAndUpdate(github);

  expect(github.publicStates).toEqual([first.assets.toSorted(), second.assets.toSorted()]);
  expect(first.install.map(({ command }) => command)).toContain("tenon install github:acme/hello@v0.1.0");
  const downloads = github.requests.filter(({ role }) => role === "storage");
  expect(downloads.map(({ headers }) => headers.authorization)).toEqual(Array(6).fill(undefined));
  const stored = readdirSync(user.home, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  expect(stored.filter(({ parentPath, name }) => readFileSync(join(parentPath, name)).includes(TOKEN))).toEqual([]);
});

test("a dry run writes nothing, and publishing without a token or a repository says what is missing", async () => {
  const github = await GitHub.start();
  const author = userOf(github, handWritten("one"));
  const publish = ["publish", "--repository", "acme/hello"];
  expect(await author.json([...publish, "--dry-run"])).toMatchObject({ status: "dry_run", tag: "v1.0.0" });
  expect((await author.failure(publish, { env: { GITHUB_TOKEN: "" } })).code).toBe("token_missing");
  expect((await author.run(["publish", "--repository", "hello"])).code).toBe(2);
  expect(github.requests.map(({ method }) => method)).toEqual(["GET"]);
});

test("a patch version that breaks users is published with a warning, and a minor one without", async () => {
  const github = await GitHub.start();
  const author = userOf(github);
  async function publish(version, tools, ...flags) {
    author.write(helloProject(version, { tools }));
    const { stdout, stderr } = await author.run(["publish", "--repository", "acme/hello", "--json", ...flags]);
    return { ...JSON.parse(stdout), stderr };
  }
  const wave = (description) => `wave: tool({ description: "${description}", run: () => "hi" })`;
  await publish("1.0.0", wave("Waves."));
  // Neither a sibling's release nor a harmless change counts.
  github.add({ tag_name: "axe-v1.0.1", body: `Tenon-Release: 2 axe 1.0.1 ${"0".repeat(64)} team` });
  const harmless = await publish("1.0.2", wave("Waves back."));
  expect([harmless.breaks, harmless.stderr]).toEqual([undefined, expect.not.stringContaining("warning")]);

  for (const flags of [["--dry-run"], []]) {
    const { breaks, stderr } = await publish("1.0.3", "", ...flags);
    expect(breaks).toMatchObject({ since: "v1.0.2", changes: [{ kind: "tool", name: "wave", change: "removed" }] });
    expect(stderr).toContain("1.0.3 is only a patch version, but since v1.0.2:\n  - tool wave  breaking");
  }
  github.releases.at(-1).assets.length = 0;
  expect(await publish("1.0.4", wave("Waves."))).toMatchObject({
    status: "published",
    stderr: expect.stringContaining("hello 1.0.4 was not compared with v1.0.3."),
  });
  expect(await publish("1.1.0", "")).not.toHaveProperty("breaks");
});

describe("pack", async () => {
  const value = "sk-live-4f9a1c7e";
  const members = 'settings: { HELLO_TOKEN: { description: "A token.", secret: true } },';
  const files = { ...helloProject("0.1.0", { members }), "assets/notes.txt": `key=${value}` };
  const author = userOf(await GitHub.start(), files);
  let generation = "";
  beforeAll(async () => {
    generation = (await author.json(["build"])).generation_dir;
  });

  test("writes one .tar.gz with its sidecar and each host's zip, and each installs as the same generation", async () => {
    const packed = await author.json(["pack", generation]);
    expect(packed.assets.map((path) => basename(path)).sort()).toEqual([
      "darwin.hello.zip",
      "hello-v0.1.0.mcpb",
      "hello-v0.1.0.tar.gz",
      "hello-v0.1.0.tar.gz.sha256",
      "linux.hello.zip",
      "win32.hello.zip",
    ]);
    expect(readFileSync(`${packed.archive}.sha256`, "utf8")).toBe(`${packed.digest_sha256}  hello-v0.1.0.tar.gz\n`);
    for (const source of [packed.archive, join(dirname(packed.archive), "hello-v0.1.0.mcpb"), generation, "."]) {
      expect(`gen-${(await author.json(["install", source])).generation_hash}`).toBe(basename(generation));
    }
  });

  test("refuses a secret's value, wherever this machine has it, without printing it", async () => {
    const refuses = async (options) => {
      const out = scratch();
      const { code, stdout, stderr } = await author.run(["pack", generation, "--output-dir", out], options);
      expect([code, stdout, readdirSync(out)]).toEqual([1, "", []]);
      expect(stderr).toContain("assets/notes.txt:1:5 error secret-value: The value of HELLO_TOKEN");
      expect(stderr).not.toContain(value);
    };
    await refuses({ env: { HELLO_TOKEN: value } });
    author.write({ ".env": `HELLO_TOKEN=${value}\n` });
    await refuses();
    author.write({ ".env": "" });
    await author.json(["secrets", "set", "hello", "--env", "HELLO_TOKEN", "--value-stdin"], { input: value });
    await refuses();
  });

  test("refuses an altered generation, as install does", async () => {
    writeFiles(generation, { "assets/notes.txt": "edited" });
    for (const verb of ["pack", "install"])
      expect((await author.failure([verb, generation])).code).toBe("generation_modified");
  });
});
