import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { layOutMonorepo, linkShared } from "../support/monorepo.ts";
import { newUser, registryVariables, start } from "../support/user.ts";
import { languagesWanted } from "./support.ts";

const hashesOf = async (user) => (await user.json(["build"])).map(({ generation_hash }) => generation_hash);

describe.skipIf(!languagesWanted())("a fresh clone of a monorepo", () => {
  let hashes = [];

  beforeAll(async () => {
    const user = await layOutMonorepo(newUser());
    linkShared(user);
    hashes = await hashesOf(user);
  });

  it.each([
    ["npm", ["ci"]],
    ["pnpm", ["install", "--frozen-lockfile"]],
    ["yarn", ["install", "--immutable"]],
  ])("installs, type-checks, tests and builds from its root with %s", async (manager, asLocked) => {
    const [author, mate] = [await layOutMonorepo(newUser(), manager), newUser()];
    const env = {
      ...registryVariables(),
      ...author.env,
      PATH: `${process.env.TENON_MANAGERS}:${process.env.PATH}`,
      NO_COLOR: "1",
    };
    async function run({ dir }, command, ...args) {
      const { code, stdout, stderr } = await start(command, args, { input: "", cwd: dir, env }).exited;
      expect(code, stdout + stderr).toBe(0);
      return stdout;
    }
    // With a peer, Yarn gives the package's files paths that do not exist.
    const shared = JSON.parse(readFileSync(join(author.dir, "packages/shared/package.json"), "utf8"));
    author.write({ "packages/shared/package.json": { ...shared, peerDependencies: { zod: "*" } } });
    await run(author, manager, "install");
    await run(author, "git", "init");
    await run(author, "git", "add", ".");
    await run(author, "git", "-c", "user.name=A", "-c", "user.email=a@example.com", "commit", "-m", "Start");

    await run(mate, "git", "clone", author.dir, ".");
    await run(mate, manager, ...asLocked);
    expect(await hashesOf(mate)).toEqual(hashes);
    await run(mate, manager, "run", "typecheck");
    expect((await run(mate, manager, "run", "test")).match(/Tests +1 passed/g)).toHaveLength(2);
    if (manager === "npm") {
      await run(mate, "npm", "ls", "--all");
      const collected = await run(mate, "npm", "exec", "--no", "--", "vitest", "list", "--filesOnly");
      expect(collected.trim().split("\n").sort()).toEqual(
        ["notes", "tasks"].map((name) => `extensions/${name}/test/search.test.ts`),
      );
    }
    expect(await run(mate, "git", "status", "--porcelain")).toBe("");
  });
});
