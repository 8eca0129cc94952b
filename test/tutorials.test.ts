// The steps that need an agent are left out here. test/hosts/tutorials.test.ts takes them.
import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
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

posix("the second tutorial leads from a plugin to a workflow that releases it for every agent", async () => {
  const project = await follow(pageOf("tutorial-plugin.md"), readerOf(newUser()));
  for (const line of ["init", "add .", "commit -m Adopt"]) git(project, ...line.split(" "));

  const root = scratch();
  git(root, "clone", "--bare", project, "hello.git");
  const runner = userOf(await GitHub.start({ cloneUrl: `${root}/hello.git` }));
  Object.assign(runner.env, { GITHUB_REPOSITORY: "acme/hello", GITHUB_REF_NAME: "v1.0.0" });
  git(runner.dir, "clone", project, ".");
  const workflow = readFileSync(join(runner.dir, ".github/workflows/release.yml"), "utf8");
  await follow(`\`\`\`sh\n${workflow.match(/(?<=run: )tenon .*/g).join("\n")}\n\`\`\``, readerOf(runner));

  const released = git(join(root, "hello.git"), "ls-tree", "-r", "--name-only", "release").split("\n");
  expect(released).toEqual(expect.arrayContaining(["gemini-extension.json", "native/.codex-plugin/plugin.json"]));
});

test.each(["tool-provider-ts", "plugin"])("a new %s project points its coding agent to the guide", async (template) => {
  const user = newUser();
  await user.json(["init", "hello", "--template", template]);
  const textOf = (path) => readFileSync(join(user.dir, "hello", path), "utf8");
  expect(textOf("CLAUDE.md")).toBe("@AGENTS.md\n");
  const [, guide, home] = /`(docs\/.*?)`.*?`(.*?)`/s.exec(textOf("AGENTS.md"));
  // A project with no code has no link to tenon, so its agent is sent on to the global copy.
  const tenon = template === "plugin" ? packageDir : join(user.dir, "hello", home);
  expect(existsSync(join(tenon, guide))).toBe(true);
  expect((await user.json(["build", "hello"])).unread).toEqual([]);
});
