import { cpSync, existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { layOutMonorepo, link, linkShared, SHARED_SKILL, SHARED_SOURCE } from "../support/monorepo.ts";
import { extensionSource, newUser } from "../support/user.ts";

const QUERY = ["--input", '{"query":"tea"}'];
const textOf = (user, path) => readFileSync(join(user.dir, path), "utf8");

async function team() {
  const user = await layOutMonorepo(newUser());
  linkShared(user);
  return user;
}

async function failing(user, args) {
  const { code, stdout } = await user.run([...args, "--json"]);
  expect(code).toBe(1);
  return JSON.parse(stdout);
}

describe("init", () => {
  test("gives all extensions one tarball, and each a workflow at the top of the repository", async () => {
    const manifest =
      '{\r\n\t"name": "@acme/tools",\r\n\t"workspaces": ["x/*"],\r\n\t"scripts": { "test": "ours" }\r\n}\r\n';
    const user = newUser({ ".git/HEAD": "", "js/package.json": manifest, "js/vendor/tenon-0.0.9.tgz": "kept" });
    const { monorepo } = await user.json(["init", "js/x/notes"]);
    expect(monorepo).toEqual({ root: join(user.dir, "js"), marketplace: "acme-tools", scripts: ["typecheck"] });
    const added = '{\r\n\t\t"typecheck": "npm run typecheck --workspaces --if-present", "test"';
    expect(textOf(user, "js/package.json")).toBe(manifest.replace('{ "test"', added));
    expect(JSON.parse(textOf(user, "js/x/notes/package.json")).dependencies.tenon).toBe(
      "file:../../vendor/tenon-0.0.9.tgz",
    );

    user.write({
      "js/package.json": { name: "renamed", workspaces: ["x/*"] },
      "js/x/old/plugin.json": { name: "aged" },
    });
    await user.json(["init", "--from", "js/x/old"]);
    expect(readdirSync(join(user.dir, "js/vendor"))).toEqual([".gitignore", "tenon-0.0.9.tgz"]);
    expect(textOf(user, "js/vendor/tenon-0.0.9.tgz")).toBe("kept");
    expect(readdirSync(join(user.dir, ".github/workflows"))).toEqual(["release-aged.yml", "release-notes.yml"]);
    const workflow = textOf(user, ".github/workflows/release-aged.yml");
    expect(workflow).toContain('tags: ["aged-v[0-9]*"]');
    expect(workflow).toContain("npm install --global ./js/vendor/tenon-*.tgz");
    expect(workflow).toContain(`working-directory: "js"\n        if: hashFiles('js/package.json')`);
    expect(workflow).toMatch(/tenon publish \.\/js\/x\/old --marketplace acme-tools .* --tag "\$GITHUB_REF_NAME"\n/);
  });

  test("refuses a name that is in use, and leaves a monorepo that does not list the folder alone", async () => {
    const user = newUser({ "package.json": { workspaces: ["x/*"] }, "x/a/package.json": { name: "notes" } });
    expect(await user.failure(["init", "x/notes"])).toMatchObject({ code: "name_taken" });
    expect(readdirSync(join(user.dir, "x"))).toEqual(["a"]);
    expect((await user.run(["init", "apart"])).stdout).toContain("stands alone, since package.json lists only x/*");
    expect(readdirSync(user.dir)).toEqual(["apart", "package.json", "x"]);
    expect(existsSync(join(user.dir, "apart/vendor"))).toBe(true);
  });
});

describe("at the root", () => {
  test("build, validate, dev and clean take every extension, and the other verbs list them", async () => {
    const user = await team();
    const [notes, tasks] = ["notes", "tasks"].map((name) => join(user.dir, "extensions", name));
    const built = await user.json(["build"]);
    expect(built).toMatchObject([{ project: notes }, { project: tasks, name: "tasks", issues: [] }]);
    expect({ project: notes, ...(await user.json(["build", notes])) }).toEqual(built[0]);
    expect(await user.json(["validate", "--strict"])).toMatchObject([
      { status: "valid", skills: ["house-style", "notes"] },
      { status: "valid", skills: ["house-style", "tasks"] },
    ]);
    expect(await user.json(["dev"])).toMatchObject([{ state: "active" }, { name: "tasks", state: "active" }]);
    expect(await user.json(["clean"])).toMatchObject(built.map(({ generation_dir }) => ({ kept: [generation_dir] })));
    for (const line of ["call search", "pack", "serve --http --watch", "dev --inspect", "install . --yes"]) {
      expect(await user.failure(line.split(" "))).toMatchObject({
        code: "not_a_project",
        extensions: [notes, tasks],
        fix: expect.stringContaining("cd extensions/notes"),
      });
    }
    expect(await user.json(["install", "extensions/tasks", "--yes"])).toMatchObject({ name: "tasks" });
  });

  test("a throw in a shared package has its path in the repository, and stops no other extension", async () => {
    const user = await team();
    const thrower = 'export function shout(text: string) {\n  throw new Error("Too loud");\n}\n';
    user.write({ [SHARED_SOURCE]: thrower });
    expect((await user.run(["call", "search", "extensions/notes", ...QUERY])).stderr).toContain(
      `(${SHARED_SOURCE}:2:9)`,
    );

    user.write({ [SHARED_SOURCE]: `${thrower}shout("");\n` });
    const { code, stdout, stderr } = await user.run(["build"]);
    expect(code).toBe(1);
    expect(stderr).toMatch(new RegExp(`^${SHARED_SOURCE}:2:9 error import-threw`));
    expect(stdout).toMatch(/^Failed extensions\/notes\s+Built tasks 0.1.0 in extensions\/tasks/);
    expect(await failing(user, ["validate", "--strict"])).toMatchObject([
      { status: "invalid", issues: [{ code: "source-newer", path: `../../${SHARED_SOURCE}` }] },
      { status: "valid" },
    ]);
  });

  test("two extensions of one name do not replace each other in silence", async () => {
    const source = extensionSource("");
    const user = newUser({ "package.json": { workspaces: ["*"] }, "a/src/index.ts": source, "b/src/index.ts": source });
    for (const verb of ["build", "dev"])
      expect((await failing(user, [verb])).flatMap(({ error }) => error?.code ?? [])).toEqual(["name_taken"]);
  });

  test("dev --watch rebuilds those that use what was saved, and only those", async () => {
    const user = await layOutMonorepo(newUser());
    const watch = user.start(["dev", "--watch", "--build-command", "echo built >> .tenon/builds"]);
    const buildsOf = (name) => textOf(user, `extensions/${name}/.tenon/builds`);
    const answer = async () => (await user.run(["tool", "invoke", "ext__notes__search", ...QUERY])).stdout;
    await expect.poll(() => watch.stdout).toContain("Linked tasks");
    await expect.poll(() => watch.stderr).toMatch(/^extensions\/notes\/src\/index.ts:3:\d+ error import-not-found/m);

    linkShared(user);
    user.write({ "node_modules/.package-lock.json": {} });
    await expect.poll(() => watch.stdout).toContain("Linked notes");
    await expect.poll(() => buildsOf("tasks")).toBe("built\n".repeat(2));
    user.write({ [SHARED_SOURCE]: 'export const shout = (text) => (console.error("Hush"), text.toLowerCase());\n' });
    await expect.poll(answer).toContain("no results for tea");
    await expect.poll(() => watch.stderr).toMatch(/ notes .*Hush/);
    user.write({
      "packages/shared/other.ts": 'export const shout = () => "other";\n',
      "packages/shared/package.json": { name: "@acme/shared", exports: "./other.ts" },
    });
    await expect.poll(answer).toContain("other");
    expect(buildsOf("tasks")).toBe("built\n".repeat(2));

    for (const path of [SHARED_SKILL, "skills/house-style/references/new.md"]) {
      user.write({ [path]: `${textOf(user, SHARED_SKILL)}Be kind.\n` });
      for (const name of ["notes", "tasks"]) {
        const served = async () => {
          const { generation_hash } = await user.json(["status", name]);
          return textOf(user, `extensions/${name}/dist/gen-${generation_hash}/${path}`);
        };
        await expect.poll(served).toContain("Be kind.");
      }
    }
    watch.child.kill();
    expect((await watch.exited).code).toBe(0);
  });
});

describe("a link to a shared component", () => {
  const skill = (name) => `---\nname: ${name}\ndescription: Does it.\n---\nSee [more](references/more.md).\n`;
  const parts = ["skills/b", "commands/b.md", "agents/b.md", "rules"];
  const files = {
    "package.json": { workspaces: ["x/*"] },
    "skills/b/SKILL.md": skill("b"),
    "skills/b/references/more.md": "More.",
    "commands/b.md": "---\ndescription: Does it.\n---\nDo $ARGUMENTS.\n",
    "agents/b.md": "---\nname: b\ndescription: Does it.\n---\nDo it.\n",
    "rules/b.md": "Be brief.\n",
    "x/a/skills/c/SKILL.md": skill("c"),
  };

  test.each([
    ["an extension", { "x/a/src/index.ts": extensionSource("") }],
    ["a plugin", { "x/a/.claude-plugin/plugin.json": { name: "demo", version: "1.0.0" } }],
  ])("gives %s the generation that a copy does", async (_, own) => {
    const [linked, copied] = [newUser({ ...files, ...own }), newUser({ ...files, ...own })];
    for (const part of parts) {
      link(linked, `x/a/${part}`, join(linked.dir, part));
      cpSync(join(copied.dir, part), join(copied.dir, "x/a", part), { recursive: true });
    }
    const { generation_hash } = await copied.json(["build", "x/a"]);
    expect(await linked.json(["pack", "x/a"])).toMatchObject({ generation_hash });
    expect(await linked.json(["validate"])).toMatchObject([
      { status: "valid", skills: expect.arrayContaining(["b", "c"]) },
    ]);
  });

  test("is checked like the project's own, and may lead only to what the monorepo shares", async () => {
    const user = newUser({ ...files, "x/a/src/index.ts": extensionSource(""), ".env": "A=1", ".git/config": "" });
    const errors = async () =>
      (await user.failure(["build", "x/a"])).issues.map(({ path, code }) => `${path} ${code}`).sort();
    const targets = { env: "../../../.env", git: "../../../.git", out: newUser().dir, up: "../../.." };
    for (const [name, target] of Object.entries(targets)) link(user, `x/a/assets/${name}`, target);
    expect(await errors()).toEqual(Object.keys(targets).map((name) => `assets/${name} link-outside`));
    rmSync(join(user.dir, "x/a/assets"), { recursive: true });

    link(user, "x/a/skills/b", "../../../skills/b");
    user.write({ "skills/b/SKILL.md": "---\nname: b\n---\n", "x/a/skills/flat": "../../../skills/b" });
    expect(await errors()).toEqual(["skills/b/SKILL.md field-missing", "skills/flat link-broken"]);
  });
});
