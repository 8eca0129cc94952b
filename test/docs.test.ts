import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { extract } from "tar";
import { expect, test } from "vitest";
import { listedName, sections } from "../packages/cli/src/verbs/index.ts";
import { readConfig } from "../packages/host/src/config.ts";
import { daemonRoutes } from "../packages/host/src/daemon/routes.ts";
import { Host } from "../packages/host/src/host.ts";
import { addHostRoutes, createApp } from "../packages/host/src/routes/app.ts";
import { scratch } from "./support/files.ts";
import { newUser, packageDir, start } from "./support/user.ts";

const root = fileURLToPath(new URL("..", import.meta.url));
const pages = [
  "README.md",
  "CONTRIBUTING.md",
  ...readdirSync(join(root, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const textOf = (page) => readFileSync(join(root, page), "utf8");
const blocksOf = (page, language) =>
  [...textOf(page).matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\`$`, "gms"))].map(([, code]) => code);
const proseOf = (page) => textOf(page).replace(/^```.*?^```$/gms, "");

const snippets = pages.flatMap((page) =>
  blocksOf(page, "ts")
    .filter((code) => code.startsWith("// src/index.ts"))
    .map((code, index) => ({ name: `${page} #${index + 1}`, code })),
);

test.each(snippets)("the extension in $name builds with no warning", async ({ code }) => {
  expect((await newUser({ "src/index.ts": code }).json(["build"])).issues).toEqual([]);
});

test("those extensions pass the type checker", async () => {
  const paths = { tenon: [join(packageDir, "dist/types/sdk/index.d.ts")], zod: [join(root, "node_modules/zod")] };
  const typeRoots = [join(root, "node_modules/@types")];
  const compilerOptions = {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    module: "preserve",
    target: "es2023",
    types: ["node"],
    typeRoots,
    paths,
  };
  const files = Object.fromEntries(snippets.map(({ name, code }) => [`${name.replace(/\W+/g, "-")}.ts`, code]));
  const { dir } = newUser({ ...files, "tsconfig.json": { compilerOptions } });
  const checked = await start(process.execPath, [join(root, "node_modules/typescript/bin/tsc"), "-p", dir]).exited;
  expect(checked).toMatchObject({ code: 0, stdout: "" });
});

/** The copy of tenon that `init` gives a project. */
async function vendored() {
  const user = newUser();
  const { files } = await user.json(["init", "hello"]);
  const tarball = files.find((path) => path.endsWith(".tgz"));
  await extract({ file: join(user.dir, "hello", tarball), cwd: user.dir });
  return join(user.dir, "package");
}

test.each([
  ["the installed package", () => packageDir],
  ["a project's copy", vendored],
])("in %s, every link leads to a file, and to a heading in it", async (_, find) => {
  const copy = await find();
  const anchorsOf = (page) =>
    [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const broken = [...pages, "examples/README.md"].flatMap((page) =>
    [...proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].flatMap(([link, file, anchor]) => {
      const target = file ? join(dirname(page), file) : page;
      return existsSync(join(copy, target)) && (!anchor || anchorsOf(target).includes(anchor))
        ? []
        : [`${page} ${link}`];
    }),
  );
  expect(broken).toEqual([]);
});

test("the README lists every page", () => {
  expect(pages.slice(1).filter((page) => !textOf("README.md").includes(`(${page})`))).toEqual([]);
});

test("the manual has at most 36,000 words", () => {
  expect(pages.flatMap((page) => textOf(page).match(/\S+/g)).length).toBeLessThanOrEqual(36_000);
});

test("docs/daemon.md lists every route, and no other", async () => {
  const home = scratch();
  const host = new Host(home, readConfig(home), {});
  const app = createApp();
  daemonRoutes(app, host, {});
  addHostRoutes(app, host);
  await host.close();
  const served = app.routes.filter(({ method }) => method !== "ALL").map(({ method, path }) => `${method} ${path}`);
  expect(new Set(textOf("docs/daemon.md").match(/(?<=`)[A-Z]+ \/api[^`]+/g))).toEqual(new Set(served));
});

test("every command line in the manual uses commands and flags that exist", () => {
  const verbs = Object.values(sections).flat();
  const lines = pages.flatMap((page) =>
    blocksOf(page, "sh").flatMap(
      (code) => code.replace(/'[^'\n]*'/g, "''").match(/(?<=^|&& |\| )tenon [a-z][^#&|\n]*/gm) ?? [],
    ),
  );
  const wrong = lines.filter((line) => {
    const verb = verbs.find((verb) =>
      [verb.name, listedName(verb)].some((name) => `${line} `.startsWith(`tenon ${name} `)),
    );
    const known = `${Object.keys(verb?.options ?? {}).join(" ")} --json --output --help`.split(/[ ,]+/);
    return (
      !verb ||
      (!verb.passUnknownOptions && (line.match(/(?<= )--[a-z0-9-]+/g) ?? []).some((flag) => !known.includes(flag)))
    );
  });
  expect(lines.length).toBeGreaterThan(0);
  expect(wrong).toEqual([]);
});
