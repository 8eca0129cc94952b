// format-1/ was made by the first release and is never made again. Its generation lacks the two parts of lib/ that it
// does not load, and home.json is each file of a TENON_HOME with placeholders for where it lay.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { writeFiles } from "../support/files.ts";
import { newUser } from "../support/user.ts";

const HASH = "0dd8e96ce7e7b34aab8d202d78697141a88dcd8c4c35d30ab16b89f0fb64ce41";
const stored = (name) => fileURLToPath(new URL(`format-1/${name}`, import.meta.url));
const archive = stored("kept-v1.0.0.tar.gz");

function unpackInto(parent) {
  const dir = join(parent, `gen-${HASH}`);
  mkdirSync(dir, { recursive: true });
  execFileSync("tar", ["-xpzf", archive, "-C", dir]);
  return dir;
}

const countOf = async (user, ...flags) =>
  (await user.json(["tool", "invoke", "ext__kept__count", ...flags])).result.structured;

test("an archive of format 1 installs with its hash, and runs", async () => {
  const user = newUser();
  expect(await user.json(["install", archive, "--yes"])).toMatchObject({ generation_hash: HASH, state: "active" });
  expect(await countOf(user)).toEqual({ count: 1, keyLength: 0 });
});

test("a TENON_HOME and a generation of format 1 open whole", async () => {
  const user = newUser();
  const identity = JSON.stringify(["dev", JSON.stringify([user.dir, user.dir])]);
  const places = {
    $PROJECT: user.dir,
    $HOME: user.home,
    $LINK: createHash("sha256").update(identity).digest("hex").slice(0, 16),
  };
  writeFiles(
    user.home,
    JSON.parse(readFileSync(stored("home.json"), "utf8").replace(/\$[A-Z]+/g, (name) => places[name])),
  );
  unpackInto(join(user.home, "installs/kept"));
  const generation = unpackInto(join(user.dir, "dist"));

  expect(await user.json(["validate", generation])).toMatchObject({ status: "valid", skills: ["counting"] });
  expect((await user.json(["call", "count", generation])).result.structured).toEqual({
    count: 2,
    keyLength: "install-key".length,
  });

  expect(await user.json(["list", "--global"])).toMatchObject([
    { name: "extra", enabled: true },
    { name: "kept", approval: "trusted_enabled", generation_hash: HASH },
  ]);
  expect(await countOf(user, "--global")).toEqual({ count: 3, keyLength: "install-key".length });
  expect(await user.json(["bundle", "list", "--global"])).toMatchObject([{ profile: "small", active: true }]);
  expect((await user.run(["memory", "recall", "Tuesdays", "--global"])).stdout).toContain("We deploy on Tuesdays");

  expect(await user.json(["status", "kept"])).toMatchObject({ dev: true, overrides_published: true });
  expect(await countOf(user)).toEqual({ count: 2, keyLength: "the-key-of-the-link".length });
});
