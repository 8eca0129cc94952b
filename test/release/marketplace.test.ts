import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch, writeFiles } from "../support/files.ts";
import { GitHub } from "../support/github.ts";
import { commitAll, git, handWritten, repositoryOf, userOf } from "./support.ts";

const CATALOGUE = ".github/plugin/marketplace.json";
const TEAM = ["--marketplace", "team"];

async function newRepository() {
  const remote = scratch();
  git(remote, "clone", "--bare", repositoryOf({ "README.md": "The source." }), ".");
  const github = await GitHub.start({ cloneUrl: remote });
  const author = userOf(github);
  const command = (name, version, flags = TEAM, files = handWritten(version, { name, version })) => [
    "publish",
    scratch(files),
    "--repository",
    "acme/hello",
    ...flags,
  ];
  const read = (path) => git(remote, "show", `marketplace:${path}`);
  return {
    github,
    remote,
    read,
    publish: (...what) => author.json(command(...what)),
    refusal: (...what) => author.failure(command(...what)),
    listed: (path = CATALOGUE) => JSON.parse(read(path)).plugins.map(({ name }) => name),
    byHand(change) {
      const clone = scratch();
      git(clone, "clone", "--branch=marketplace", remote, ".");
      change(clone);
      commitAll(clone);
      git(clone, "push");
    },
  };
}

test("a run that loses the race for the branch builds on the winner, and a later version leaves its siblings alone", async () => {
  const { remote, publish, listed } = await newRepository();
  const winner = await publish("axe", "1.0.0");
  // The server takes the winner's commit only while the loser's push is under way.
  git(remote, "update-ref", "-d", "refs/heads/marketplace");
  const hook = `[ -e raced ] && exit; touch raced; echo ${winner.branch.commit} > refs/heads/marketplace`;
  writeFileSync(join(remote, "hooks/pre-receive"), `#!/bin/sh\n${hook}\n`, { mode: 0o755 });
  await publish("kit", "1.0.0", TEAM, { ...handWritten("one", { name: "kit" }), "old.txt": "Old." });
  expect(git(remote, "rev-parse", "marketplace^")).toBe(winner.branch.commit);
  expect(listed()).toEqual(["axe", "kit"]);

  await publish("kit", "1.1.0");
  const changed = git(remote, "diff", "--name-status", "marketplace^", "marketplace");
  expect(changed).toContain("D\tplugins/kit/old.txt");
  expect(changed.split("\n").filter((line) => !line.includes("\tplugins/kit/"))).toEqual([]);
});

test("a backport and a prerelease are released, and neither the branch nor an update takes them", async () => {
  const { github, publish, read } = await newRepository();
  await publish("kit", "2.0.0");
  for (const version of ["1.9.0", "3.0.0-beta.1"])
    expect(await publish("kit", version)).toMatchObject({ status: "published", branch: { keeps: "2.0.0" } });
  expect(read("plugins/kit/says.txt")).toBe("2.0.0");

  const user = userOf(github);
  expect(await user.json(["install", "github:acme/hello@1.9.0", "--yes"])).toMatchObject({ version: "1.9.0" });
  expect(await user.json(["update", "kit", "--yes"])).toMatchObject([{ latest_version: "2.0.0" }]);
  expect((await user.failure(["update", "kit", "--version", "4.0.0"])).message).toContain("release 4.0.0 of kit");
  expect((await user.failure(["install", "github:acme/hello", "--plugin", "axe"])).message).toContain("It has kit.");
});

test("diff holds an install or a project against the marketplace's copy of that extension", async () => {
  const { github, remote, publish } = await newRepository();
  await publish("kit", "1.0.0");
  const user = userOf(github);
  await user.json(["install", "github:acme/hello", "--yes"]);
  await publish("kit", "1.1.0");
  await publish("axe", "2.0.0");
  const project = scratch(handWritten("new", { name: "kit", version: "1.2.0" }));
  const branch = [`git:${remote}@marketplace`, "--plugin", "kit"];
  for (const [args, old, now] of [
    [["kit", "github:acme/hello"], "1.0.0", "1.1.0"],
    [["kit", ...branch], "1.0.0", "1.1.0"],
    [["github:acme/hello@kit-v1.0.0", ...branch], "1.0.0", "1.1.0"],
    [["github:acme/hello", project], "1.1.0", "1.2.0"],
  ])
    expect(await user.json(["diff", ...args])).toMatchObject({ old: { version: old }, new: { version: now } });
});

test("an extension that was published alone keeps its address, its branch and its users", async () => {
  const { github, publish, refusal } = await newRepository();
  const alone = ["--branch", "release"];
  await publish("hello", "1.0.0", alone);
  await publish("axe", "5.0.0");
  const user = userOf(github);
  await user.json(["install", "github:acme/hello", "--yes"]);
  expect(await user.json(["update", "hello", "--yes"])).toMatchObject([{ status: "current" }]);
  expect((await refusal("hello", "1.1.0", [...TEAM, ...alone])).code).toBe("branch_not_ours");
  await publish("hello", "1.1.0");
  await user.json(["update", "hello", "--yes"]);
  expect(await user.says()).toBe("1.1.0");
});

test("what would harm the marketplace is refused before anything is written", async () => {
  const { github, remote, publish, refusal, byHand } = await newRepository();
  const { tag } = await publish("kit", "1.0.0");
  const isRefused = async (code, words, ...what) => {
    const before = git(remote, "show-ref");
    const error = await refusal(...what);
    expect([error.code, `${error.message} ${error.fix}`]).toEqual([code, expect.stringContaining(words)]);
    expect([git(remote, "show-ref"), github.releases.length]).toEqual([before, 1]);
  };
  for (const name of ["", "My Team", "a_b", "../up", "a;b", "x".repeat(65)])
    await isRefused("invalid_marketplace", "Name the marketplace", "axe", "1.0.0", ["--marketplace", name]);
  await isRefused("invalid_marketplace", "Claude Code keeps", "axe", "1.0.0", ["--marketplace", "agent-skills"]);
  await isRefused("invalid_marketplace", "Name the extension", "a.b", "1.0.0");
  await isRefused("branch_not_ours", "give --marketplace team", "axe", "1.0.0", ["--marketplace", "other"]);
  await isRefused("branch_not_ours", "give --marketplace team", "kit", "2.0.0", ["--branch", "marketplace"]);
  await isRefused("release_taken", "such as axe-v1.0.0", "axe", "1.0.0", [...TEAM, "--tag", tag]);
  await isRefused("version_exists", "other bytes", "kit", "1.0.0", TEAM, handWritten("other", { name: "kit" }));

  byHand((clone) => writeFiles(clone, { "plugins/saw/README.md": "Mine.", [CATALOGUE]: '{\n"plugins": [' }));
  await isRefused("branch_not_ours", "plugins/saw", "saw", "1.0.0");
  await isRefused("file_invalid", `${CATALOGUE} of the marketplace team at line 2`, "axe", "1.0.0");
});

test("the thousandth extension is the last, and those that are in can still be updated", async () => {
  const { github, publish, refusal, byHand, listed } = await newRepository();
  await publish("kit", "1.0.0");
  byHand((clone) => {
    const catalogue = JSON.parse(readFileSync(join(clone, CATALOGUE), "utf8"));
    for (let number = 2; number < 1000; number++) catalogue.plugins.push({ name: `p${number}`, source: "./plugins" });
    writeFiles(clone, { [CATALOGUE]: catalogue });
  });
  await publish("axe", "1.0.0");
  expect((await refusal("saw", "1.0.0")).message).toContain("over 1000 entries");
  expect(github.releases).toHaveLength(2);
  await publish("kit", "1.1.0");
  expect(listed()).toHaveLength(1000);
});

test("what people commit to the branch is kept, and an extension that was withdrawn can return", async () => {
  const { publish, byHand, read, listed } = await newRepository();
  await publish("kit", "1.0.0");
  byHand((clone) => {
    rmSync(join(clone, "plugins"), { recursive: true });
    const catalogue = JSON.stringify({ name: "team", owner: { name: "Ada" }, plugins: [] }, null, 2);
    writeFiles(clone, { "README.md": "Ours.", [CATALOGUE]: `\uFEFF${catalogue.replaceAll("\n", "\r\n")}` });
  });
  await publish("axe", "1.0.0", TEAM, { ".claude-plugin/plugin.json": { name: "axe", version: "1.0.0" } });
  expect([listed(), listed(".claude-plugin/marketplace.json")]).toEqual([["axe"], ["axe"]]);
  await publish("kit", "1.0.0");
  expect([listed(), read("README.md"), JSON.parse(read(CATALOGUE)).owner]).toEqual([
    ["axe", "kit"],
    "Ours.",
    { name: "Ada" },
  ]);
});
