import { join, relative } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../../../test/support/files.ts";
import { extensionsAt, monorepoOf } from "./monorepo.ts";

const DEFINITION = 'import { defineExtension } from "tenon";\nexport default defineExtension({});';
const extensions = (...dirs) => Object.fromEntries(dirs.map((dir) => [`${dir}/src/index.ts`, DEFINITION]));
const SERVER = { dependencies: { "@modelcontextprotocol/sdk": "1" }, scripts: { build: "tsc" } };

function found(files) {
  const root = scratch(files);
  return extensionsAt(root).map((dir) => relative(root, dir));
}

test.each([
  ["a list", { "package.json": { workspaces: ["x/*", "!x/old"] } }],
  ["Yarn's object", { "package.json": { workspaces: { packages: ["./x/*/", "!./x/old"] } } }],
  ["braces", { "package.json": { workspaces: ["x/{a,b}"] } }],
  ["a BOM and CRLF", { "package.json": '\uFEFF{\r\n"workspaces": ["x/a", "x/b"]\r\n}' }],
  ["pnpm's file", { "pnpm-workspace.yaml": "\uFEFF# Ours\r\npackages:\r\n  - x/**\r\n  - '!**/old/**'\r\n" }],
  ["pnpm's file first", { "pnpm-workspace.yaml": "packages: [x/a, x/b]", "package.json": { workspaces: ["x/*"] } }],
  ["pnpm's settings", { "pnpm-workspace.yaml": "hoist: false", "package.json": { workspaces: ["x/?"] } }],
])("finds the extensions by %s", (_, files) => {
  const hidden = ["x/a/test/fixture", "x/node_modules/c", "x/b/dist/gen-1/native"];
  expect(found({ ...files, ...extensions("x/a", "x/b", "x/old", "y/c", ...hidden) })).toEqual(["x/a", "x/b"]);
});

test.each([
  [true, "a definition and npm's default main", { "src/index.ts": DEFINITION, "package.json": { main: "index.js" } }],
  [true, "a definition that is not exported", { "src/index.ts": DEFINITION.replace("export default", "") }],
  [true, "init's files and an empty entry", { "src/index.ts": "", ".gitignore": ".tenon/\n" }],
  [true, "a plugin", { "plugin.json": { name: "a" } }],
  [true, "a server that names its entry", { "package.json": { tenon: { entry: "a.js" } } }],
  [true, "an adopted server", { "package.json": SERVER, ".gitignore": "dist/\r\n.tenon/\r\n" }],
  [false, "a server that was not adopted", { "package.json": SERVER }],
  [false, "a library", { "src/index.ts": "export default 1;", "package.json": { scripts: { build: "tsc" } } }],
  [false, "a plain source folder", { "src/index.ts": "export default 1;" }],
  [false, "shared tools", { "src/index.ts": 'import { tool } from "tenon";\nexport const a = tool({});' }],
  [
    false,
    "one shared tool",
    { "src/index.ts": 'import { tool } from "tenon";\nexport default tool({});', "package.json": { exports: "./a" } },
  ],
  [false, "shared skills", { "skills/a/SKILL.md": "" }],
])("a package counts (%s) with %s", (counts, _, files) => {
  const own = Object.fromEntries(Object.entries(files).map(([path, text]) => [`x/a/${path}`, text]));
  expect(found({ "package.json": { workspaces: ["x/*"] }, ...own })).toEqual(counts ? ["x/a"] : []);
});

test.each([
  [[], "a definition", { "src/index.ts": DEFINITION }],
  [[], "a plugin's manifest", { "plugin.json": { name: "a" } }],
  [[], "a server", { "index.js": "" }],
  [["x/a"], "shared skills, a build script and a server's library", { "skills/a/SKILL.md": "" }],
])("a root stands for %j when it has %s", (expected, _, files) => {
  expect(found({ "package.json": { ...SERVER, workspaces: ["x/*"] }, ...extensions("x/a"), ...files })).toEqual(
    expected,
  );
});

test("a folder belongs to the nearest monorepo that lists it", () => {
  const root = scratch({
    "package.json": { workspaces: ["x/*", "x/a/b"] },
    "x/a/package.json": { workspaces: ["c"] },
    ...extensions("x/a/b", "x/a/c", "y"),
  });
  const rootOf = (dir) => monorepoOf(join(root, dir))?.root;
  expect(["x/a/b", "x/a/c", "y"].map(rootOf)).toEqual([root, join(root, "x/a"), undefined]);
});

test.each([
  ["pnpm-workspace.yaml", "packages:\n  - */a\n"],
  ["package.json", '{\n"workspaces": ["x/*" "y"] }'],
])("names the line at which %s is broken", (file, text) => {
  expect(() => found({ [file]: text })).toThrow(`${file} at line 2`);
});
