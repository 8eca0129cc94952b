import fc from "fast-check";
import { expect, test } from "vitest";
import { scanModule } from "./scan.ts";

const scan = (text) => scanModule(text, "module.ts");

test.each([
  ['import { z } from "zod"; z.object({ z: z.number() });', ["object", "number"]],
  ['import * as zod from "zod"; zod.string(); point.zod;', ["string"]],
  ['import z, { ZodError as E, type ZodType } from "zod"; z.url();', ["url", "ZodError"]],
  ['import { z as s } from "zod"; s.iso.date();', ["iso"]],
  ['import type { z } from "zod";', []],
  ['import { z } from "zod"; export { z };', ["*"]],
  ['import { z } from "zod"; const all = { ...z };', ["*"]],
  ['import { z } from "zod"; z[name]();', ["*"]],
  ['import { z } from "zod"; const s = ok ? z : other;', ["*"]],
  ['export { z } from "zod";', ["*"]],
  ['const { z } = require("zod");', ["*"]],
])("%s uses these members of Zod: %j", (text, members) => {
  expect(scan(text).zodMembers.get("zod")).toEqual(members);
});

test.each([
  ['new URL("./a.txt", import.meta.url)', "./a.txt"],
  ['join(__dirname, "..", "data", "a.json")', "../data/a.json"],
  ['join(import.meta.dirname, "pages", name)', "pages"],
  ['resolve(__filename, "../a.txt")', "a.txt"],
  ['join(fileURLToPath(import.meta.url), "..", "..", "a.txt")', "../a.txt"],
  ['new URL("./a%20b.txt", import.meta.url)', "./a b.txt"],
  ['__dirname + "/pages/" + name', "pages/"],
  ["`${__dirname}/a.txt`", "a.txt"],
  ["new URL(`./pages/${name}.md`, import.meta.url)", "./pages/"],
])("%s names %s", (text, path) => {
  expect(scan(text).namedPaths[0]).toMatchObject({ path, isJoined: true });
  expect(scan(text).seeksFilesAt).toBeDefined();
});

test.each([
  ["require(name)", 1],
  ['import("plugin-" + name)', 1],
  ["const load = createRequire(import.meta.url); load(name)", 1],
  ["export const require = createRequire(import.meta.url);", 1],
  ['const load = createRequire(new URL("..", import.meta.url)); load("./a.json")', 1],
  ['import("./plugins/" + name)', 0],
  ['import("a", { with: { type: "json" } })', 0],
  ["registry.require(name); class A { require(name) {} }", 0],
  ['const text = "require(name)"; // import(name)', 0],
])("%s computes %i module names", (text, count) => {
  expect(scan(text).computed).toHaveLength(count);
});

test.each([
  ["use(__dirname)", ["__dirname"]],
  ["const __filename = f(), __dirname = g(__filename);", []],
  ['import { __dirname } from "./paths.js"; use(__dirname);', []],
  ["function f() { const __dirname = 1; } use(__dirname);", ["__dirname"]],
])("%s expects Node to supply %j", (text, names) => {
  expect(scan(text).pathGlobals).toEqual(names);
});

test.each([
  'const { version } = createRequire(import.meta.url)("./a.json");',
  'const { version } = createRequire(fileURLToPath(import.meta.url))("./a.json");',
  'const load = require("module").createRequire(pathToFileURL(__filename).href); load("./a.json");',
  'const load: NodeJS.Require = module.createRequire(import.meta.url); load("./a.json");',
  'import { createRequire as make } from "module"; const load = make(import.meta.url); load("./a.json");',
])("%s is turned into a require that esbuild follows", (text) => {
  expect(scan(text).edits).toMatchObject([{ text: "require", end: text.indexOf('("./a.json")') }]);
});

test.each([
  ['readFileSync("a.txt")', true],
  ['readFileSync(path.resolve("data/a.txt"))', true],
  ['readFileSync(join(process.cwd(), "data", "a.txt"))', true],
  ['readFileSync(join(process.cwd(), "package.json"))', false],
  ['readFileSync(join(process.cwd(), ".git/HEAD"))', false],
  ['readFileSync(resolve(root, "data/a.txt"))', false],
  ['readFileSync(require.resolve("pkg/a.txt"))', undefined],
])("%s takes the working directory for the project: %s", (text, isBare) => {
  expect(scan(text).namedPaths[0]?.isBare).toBe(isBare);
});

test("half-typed code is scanned without a throw", () => {
  const words = [
    "import",
    "require",
    "createRequire",
    "meta",
    "url",
    "from",
    '"zod"',
    '"./a"',
    "__dirname",
    "resolve",
    "main",
    ..."(){}.,=*`",
  ];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...words), { maxLength: 14 }), (typed) => {
      const text = typed.join(" ");
      for (const { start, end } of scan(text).edits) expect(start <= end && end <= text.length).toBe(true);
    }),
    { numRuns: 1000 },
  );
});
