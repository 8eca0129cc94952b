// The steps that need an agent are left out here. test/hosts/tutorials.test.ts takes them.
import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { list } from "tar";
import { expect, test } from "vitest";
import { git, repositoryOf, userOf } from "./release/support.ts";
import { scratch } from "./support/files.ts";
import { GitHub } from "./support/github.ts";
import { follow, pageOf } from "./support/tutorial.ts";
import { cliPath, newUser, packageDir, start } from "./support/user.ts";

const posix = test.skipIf(process.platform === "win32");

function readerOf({ dir, env }) {
  const bin = scratch();
  symlinkSync(cliPath, join(bin, "tenon"));
  const shell = (line, cwd) => {
    if (/^npm |^tenon connect /.test(line)) return undefined;
    return start("sh", ["-c", line.replace(/ --into \S+/, "")], {
      cwd,
      env: { ...env, PATH: bin + delimiter + env.PATH },
    });
  };
  return { dir, shell };
}

posix("the README's quick start runs the README's example", async () => {
  const user = newUser();
  const readme = readFileSync(join(packageDir, "README.md"), "utf8");
  const [, commands, example] = /```sh\n(tenon init .*?)```.*?```ts\n\/\/ src\/index.ts\n(.*?)```/s.exec(readme);
  const project = await follow(`\`\`\`sh\n${commands}\`\`\``, readerOf(user));
  expect(readFileSync(join(project, "src/index.ts"), "utf8")).toBe(example);
});

posix("the tutorial leads from an empty folder to a release that another user can install", async () => {
  const root = scratch();
  git(root, "clone", "--bare", repositoryOf({ "README.md": "The source." }), "hello.git");
  const github = await GitHub.start({ cloneUrl: `${root}/hello.git` });
  await follow(pageOf("tutorial.md"), readerOf(userOf(github)));

  const other = userOf(github);
  await other.json(["install", "github:acme/hello", "--yes"]);
  // The test that `init` wrote asks this, and the release workflow runs it.
  const searched = await other.run(["tool", "invoke", "ext__notes__search", "--input", '{"query":"compozy"}']);
  expect(searched.stdout).toContain("No results for compozy");
  expect((await other.run(["skill", "show", "notes:notes"])).stdout).toContain("Search the notes first.");
  expect((await other.run(["hook", "list"])).stdout).toContain("beforeTool");
});

posix("the second tutorial leads from a plugin to its archives", async () => {
  const project = await follow(pageOf("tutorial-plugin.md"), readerOf(newUser()));
  for (const path of ["dist/review-v1.0.0.tar.gz", ".github/workflows/release.yml"])
    expect(existsSync(join(project, path)), path).toBe(true);
});

test("a new project points its coding agent to the guide, which both its copies of tenon hold", async () => {
  const user = newUser();
  await user.json(["init", "hello"]);
  const project = join(user.dir, "hello");
  expect(readFileSync(join(project, "CLAUDE.md"), "utf8")).toBe("@AGENTS.md\n");
  const [, guide, home] = /`(docs\/.*?)`.*?`(.*?)`/s.exec(readFileSync(join(project, "AGENTS.md"), "utf8"));
  expect(existsSync(join(project, home, guide))).toBe(true);

  const vendored = [];
  const { version } = JSON.parse(readFileSync(join(packageDir, "package.json"), "utf8"));
  await list({ file: join(project, `vendor/tenon-${version}.tgz`), onReadEntry: ({ path }) => vendored.push(path) });
  expect(vendored).toEqual(expect.arrayContaining([`package/${guide}`, "package/README.md"]));
});
