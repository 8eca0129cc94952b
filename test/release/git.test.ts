import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { scratch, writeFiles } from "../support/files.ts";
import { GitHub, serve } from "../support/github.ts";
import { wanted } from "../support/needs.ts";
import { commitAll, git, handWritten, repositoryOf, userOf } from "./support.ts";

describe.runIf(wanted("release", "git"))("with git", () => {
  const publish = ["publish", "--repository", "acme/hello", "--branch"];

  async function authorWithRepository(files) {
    const github = await GitHub.start({ cloneUrl: scratch() });
    git(github.cloneUrl, "clone", "--bare", repositoryOf({ "README.md": "Work." }), ".");
    return { github, remote: github.cloneUrl, author: userOf(github, files) };
  }

  test("a branch holds each generation byte for byte, whatever git is told to ignore or convert", async () => {
    const awkward = {
      ".gitignore": "*\n",
      ".gitattributes": "* text eol=crlf export-ignore\n",
      'a "b".txt': "x\r\ny\n",
    };
    const { github, remote, author } = await authorWithRepository({ ...handWritten("one"), ...awkward });
    const first = await author.json([...publish, "release"]);
    author.write(handWritten("two", { version: "2.0.0" }));
    const second = await author.json([...publish, "release"]);
    author.write(handWritten("one"));
    expect(await author.json([...publish, "release"])).toMatchObject({ status: "unchanged", branch: first.branch });
    expect(git(remote, "rev-list", "release").split("\n")).toEqual([second.branch.commit, first.branch.commit]);

    const user = userOf(github);
    const old = await user.json(["install", `git:${remote}@${first.branch.commit.slice(0, 10)}`]);
    expect(old.generation_hash).toBe(first.generation_hash);
    const updated = await user.json(["update", "hello", "--version", "release", "--yes"]);
    expect(updated).toMatchObject([{ generation_hash: second.generation_hash, approval: "trusted_enabled" }]);
  });

  test("a branch that tenon did not make is refused before anything is published", async () => {
    const { github, remote, author } = await authorWithRepository(handWritten("one"));
    const before = git(remote, "rev-parse", "main");
    expect((await author.failure([...publish, "main"])).code).toBe("branch_not_ours");
    expect([git(remote, "rev-parse", "main"), github.releases]).toEqual([before, []]);

    await author.json([...publish, "release", "--draft"]);
    expect(git(remote, "branch", "--list", "release")).toBe("");
    await author.json([...publish, "release"]);
    const clone = scratch();
    git(clone, "clone", "--branch=release", remote, ".");
    commitAll(writeFiles(clone, { "notes.txt": "By hand." }));
    git(clone, "push");
    expect((await author.failure([...publish, "release"])).code).toBe("branch_not_ours");
  });

  test("a subfolder installs from a static server, which is offered no token, and follows its branch", async () => {
    const inFolder = (files) =>
      Object.fromEntries(Object.entries(files).map(([path, text]) => [`plugins/hello/${path}`, text]));
    const repository = repositoryOf(inFolder(handWritten("one")));
    const credentials = new Set();
    const origin = await serve(({ url, headers }, response) => {
      credentials.add(headers.authorization);
      try {
        response.end(readFileSync(join(repository, ".git", url.split("?")[0].replace("/hello.git", ""))));
      } catch {
        response.writeHead(404).end();
      }
    });
    git(repository, "update-server-info");
    const user = userOf(await GitHub.start());
    expect((await user.failure(["install", `git:${origin}/hello.git`])).fix).toContain("its folder after a #");
    expect((await user.failure(["install", `git:${origin}/hello.git#nowhere`])).code).toBe("source_not_found");
    await user.json(["install", `git:${origin}/hello.git@main#plugins/hello`, "--yes"]);
    commitAll(writeFiles(repository, inFolder(handWritten("two"))));
    git(repository, "update-server-info");
    await user.json(["update", "hello", "--yes"]);
    expect([await user.says(), [...credentials]]).toEqual(["two", [undefined]]);
  });

  test("git does not carry the token along a redirect", async () => {
    const github = await GitHub.start();
    github.intercept = ({ role, url }) =>
      role === "api"
        ? { status: 302, headers: { location: github.storage + url.pathname + url.search } }
        : { status: 404 };
    expect((await userOf(github).failure(["install", `git:${github.api}/acme/hello.git`])).code).toBe("git_failed");
    expect(github.requests.map(({ role, headers }) => [role, Boolean(headers.authorization)])).toEqual([["api", true]]);
  });

  test.each(["tar.gz", "tar", "zip"])("what `git archive` makes as a %s installs", async (format) => {
    const repository = repositoryOf(handWritten("one"));
    const user = userOf(await GitHub.start());
    git(repository, "archive", "--prefix=hello-1.0.0/", `--output=${join(user.dir, `hello.${format}`)}`, "HEAD");
    expect(await user.json(["install", `hello.${format}`])).toMatchObject({ name: "hello", approval: "review_needed" });
  });
});
