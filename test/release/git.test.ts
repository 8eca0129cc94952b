import { chmodSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, test } from "vitest";
import { scratch, writeFiles } from "../support/files.ts";
import { GitHub, serve } from "../support/github.ts";
import { wanted } from "../support/needs.ts";
import { commitAll, git, handWritten, helloProject, repositoryOf, userOf } from "./support.ts";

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

  test("a commit arrives as its author's folder does: with submodules, links, modes and line endings", async () => {
    const inner = repositoryOf({ "deep.txt": "deep" });
    const skills = repositoryOf({ "sort/SKILL.md": "---\nname: sort\ndescription: Sorts.\n---\nSort.\n" });
    const addSubmodule = (to, url, path) => git(to, "-c", "protocol.file.allow=always", "submodule", "add", url, path);
    addSubmodule(skills, inner, "sort/data");
    commitAll(skills);
    const attributes = "*.cmd text eol=crlf\n*.txt text export-ignore\n";
    const repository = repositoryOf({
      ...handWritten("one"),
      ".gitattributes": attributes,
      "run.cmd": "a\r\n",
      "b.txt": "b\n",
    });
    chmodSync(join(repository, "server.cjs"), 0o755);
    symlinkSync("skills/sort/SKILL.md", join(repository, "GUIDE.md"));
    addSubmodule(repository, `../${basename(skills)}`, "skills");
    git(repository, "-c", "protocol.file.allow=always", "submodule", "update", "--init", "--recursive");
    commitAll(repository);
    // The pinned commit is no longer the newest.
    commitAll(writeFiles(skills, { "later.txt": "" }));

    const [fromFolder, fromGit] = [userOf(await GitHub.start()), userOf(await GitHub.start())];
    writeFiles(fromGit.env.HOME, { ".gitconfig": "[core]\nautocrlf = true\n" });
    const { generation_hash } = await fromFolder.json(["install", repository]);
    expect(await fromGit.json(["install", `git:file://${repository}`])).toMatchObject({
      generation_hash,
      review: { skills: ["sort"] },
    });

    rmSync(inner, { recursive: true });
    const { code, stderr } = await fromGit.run(["update", "hello"]);
    expect([code, stderr]).toEqual([0, expect.stringContaining("The submodule skills/sort/data/ is left out")]);
  });

  test("a subfolder gets what its links lead to elsewhere in the repository, and nothing beyond it", async () => {
    const repository = scratch({ "shared/docs/a.md": "a", "other/b.md": "b" });
    const folder = writeFiles(join(repository, "plugins", "hello"), handWritten("one"));
    symlinkSync("../../shared/docs/a.md", join(folder, "a.md"));
    symlinkSync("../../shared", join(folder, "shared"));
    symlinkSync("../other/b.md", join(repository, "shared", "b.md"));
    symlinkSync("nowhere", join(repository, "unrelated"));
    git(repository, "init");
    commitAll(repository);
    const user = userOf(await GitHub.start());
    const { review } = await user.json(["install", `git:${repository}#plugins/hello`]);
    const read = (path) => readFileSync(join(review.path, path), "utf8");
    expect(["a.md", "shared/docs/a.md", "shared/b.md"].map(read)).toEqual(["a", "a", "b"]);

    symlinkSync("../../../beyond", join(folder, "out"));
    commitAll(repository);
    expect((await user.run(["update", "hello"])).stderr).toContain("is a link that leads outside the package");
  });

  test("a clone of the branch has the generation's line endings where git would convert them", async () => {
    const { remote, author } = await authorWithRepository(helloProject("0.1.0"));
    const { generation_hash } = await author.json([...publish, "release"]);
    const clone = scratch();
    git(clone, "clone", "--config=core.autocrlf=true", "--branch=release", remote, ".");
    expect((await author.json(["install", clone])).generation_hash).toBe(generation_hash);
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
