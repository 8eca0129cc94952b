import { beforeAll, describe, expect, test } from "vitest";
import { wanted } from "../support/needs.ts";
import { startGitea } from "./gitea.ts";
import { shipAndUpdate } from "./journey.ts";
import { shareMarketplace } from "./marketplace.ts";
import { handWritten, userOf } from "./support.ts";

describe.runIf(wanted("release", "Gitea and git"))("against a real Gitea", () => {
  const gitea = {};
  beforeAll(async () => {
    Object.assign(gitea, await startGitea());
    for (const name of ["hello", "raced", "tools"])
      await gitea.api("POST", "/user/repos", { name, auto_init: true, private: true });
  });

  test("a private repository takes a release and a branch, and a user installs, updates and rolls back", async () => {
    const { user, second } = await shipAndUpdate(gitea, ["--branch", "release"]);
    const source = `git:${gitea.origin}/acme/hello.git@release`;
    const anonymous = { env: { GITHUB_TOKEN: "" } };
    expect((await user.failure(["install", "github:acme/hello"], anonymous)).fix).toContain("set GITHUB_TOKEN");
    expect((await user.failure(["install", source], anonymous)).code).toBe("git_failed");
    expect(await user.json(["install", source])).toMatchObject({
      generation_hash: second.generation_hash,
      provenance: { commit: second.branch.commit },
    });
  });

  test("two extensions share a marketplace, and each is installed, locked and updated alone", async () => {
    await shareMarketplace(gitea, "acme/tools");
  });

  test("a draft gives way to newer bytes, and racing runs leave one release with each file once", async () => {
    const author = userOf(gitea, handWritten("old"));
    const publish = ["publish", "--repository", "acme/raced", "--branch", "release"];
    expect((await author.json([...publish, "--draft"])).status).toBe("draft");
    expect((await author.failure(["install", "github:acme/raced@v1.0.0"])).code).toBe("release_not_found");
    author.write(handWritten("new"));
    for (const version of ["1.0.0", "1.0.1", "1.0.2"]) {
      author.write(handWritten("new", { version }));
      const runs = await Promise.all([1, 2, 3].map(() => author.json(publish)));
      expect(new Set(runs.map(({ branch }) => branch.commit)).size).toBe(1);
      const [release, earlier] = await gitea.api("GET", "/repos/acme/raced/releases");
      expect([release.tag_name, release.draft, earlier?.tag_name === release.tag_name]).toEqual([
        `v${version}`,
        false,
        false,
      ]);
      expect(release.assets.map(({ name }) => name).sort()).toEqual(runs[0].assets.toSorted());
    }
  });
});
