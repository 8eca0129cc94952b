import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { wanted } from "../support/needs.ts";
import { startGitea } from "./gitea.ts";
import { shipAndUpdate } from "./journey.ts";
import { memberProject } from "./marketplace.ts";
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

  describe("two extensions that are published into one marketplace at once", () => {
    const source = "github:acme/tools";
    const users = {};
    const published = {};
    const lockOf = (user) => ({ "tenon.lock": readFileSync(join(user.dir, "tenon.lock"), "utf8") });
    const hashesIn = (rows) => rows.map(({ generation_hash }) => generation_hash);
    const ask = async (user, name) =>
      (await user.json(["tool", "invoke", `ext__${name}__ask_${name}`])).result.structured;

    function publish(name, version) {
      users.author.write(memberProject(name, version));
      return users.author.json(["publish", name, "--repository", "acme/tools", "--marketplace", "team"]);
    }

    beforeAll(async () => {
      users.author = userOf(gitea);
      const [notes, tasks] = await Promise.all(["notes", "tasks"].map((name) => publish(name, "1.0.0")));
      const [releases, branch] = [userOf(gitea), userOf(gitea)];
      await releases.json([...notes.install[0].command.split(" ").slice(1), "--save", "--yes"]);
      await releases.json(["install", source, "--plugin", "tasks", "--save", "--yes"]);
      for (const name of ["notes", "tasks"])
        await branch.json(["install", `git:${notes.branch.url}@marketplace`, "--plugin", name, "--save", "--yes"]);
      Object.assign(users, { releases, branch });
      Object.assign(published, { notes, tasks, later: await publish("notes", "1.1.0") });
    });

    test("have their own tags, and publishing one again changes nothing", async () => {
      const { notes, tasks } = published;
      expect([notes.tag, tasks.tag]).toEqual(["notes-v1.0.0", "tasks-v1.0.0"]);
      expect(await publish("tasks", "1.0.0")).toMatchObject({ status: "unchanged", branch: tasks.branch });
      expect((await users.releases.failure(["install", source])).message).toContain("It has notes, tasks.");
    });

    test.each(["releases", "branch"])("are each locked and updated alone, from the %s", async (route) => {
      const { notes, tasks, later } = published;
      const user = users[route];
      const mate = userOf(gitea, lockOf(user));
      expect(hashesIn(await mate.json(["install", "--yes"]))).toEqual(hashesIn([notes, tasks]));

      await user.json(["secrets", "set", "notes", "--env", "KEY", "--value-stdin"], { input: "seven-7" });
      expect(await ask(user, "notes")).toEqual({ says: "notes at 1.0.0", calls: 1, key: 7 });
      expect(await ask(user, "tasks")).toEqual({ says: "tasks at 1.0.0", calls: 1, key: 0 });
      expect(await user.json(["update", "--all", "--yes"])).toMatchObject([
        { name: "notes", status: "updated" },
        { name: "tasks", status: "current" },
      ]);
      expect(await ask(user, "notes")).toEqual({ says: "notes at 1.1.0", calls: 2, key: 7 });

      mate.write(lockOf(user));
      expect(hashesIn(await mate.json(["install", "--yes"]))).toEqual(hashesIn([later, tasks]));
    });

    test("keep their data whether they are installed by tag or by name", async () => {
      const user = userOf(gitea);
      await user.json(["install", `${source}@notes-v1.0.0`, "--yes"]);
      await ask(user, "notes");
      await user.json(["install", source, "--plugin", "notes", "--yes"]);
      expect(await ask(user, "notes")).toMatchObject({ says: "notes at 1.1.0", calls: 2 });
    });
  });
});
