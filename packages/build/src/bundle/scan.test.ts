import { posix } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { scanModule } from "./scan.ts";

const scan = (text) => scanModule(text, "/p/src/module.ts", true);

test.each([
  ['import { z } from "zod"; z.object({ z: z.number() });', ["object", "number"]],
  ['import { z } from "zod"; let a: z.infer<B> = z.any(); (z) => use(z);', ["any"]],
  ['import * as zod from "zod"; zod.string(); point.zod;', ["string"]],
  ['import z, { ZodError as E, type ZodType } from "zod"; z.url();', ["url", "ZodError"]],
  ['import { z as s } from "zod"; s.iso.date();', ["iso"]],
  ['import type { z } from "zod";', undefined],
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
  ['new URL("./a.txt", import.meta.url)', "/p/src/a.txt"],
  ['join(__dirname, "..", "data", "a.json")', "/p/data/a.json"],
  ['join(import.meta.dirname, "pages", name)', "/p/src/pages/"],
  ['resolve(__filename, "../a.txt")', "/p/src/a.txt"],
  ['join(fileURLToPath(import.meta.url), "..", "..", "a.txt")', "/p/a.txt"],
  ['new URL("./a%20b.txt", import.meta.url).pathname', "/p/src/a b.txt"],
  ['__dirname + "/pages/" + name', "/p/src/pages/"],
  ["`${__dirname}/a.txt`", "/p/src/a.txt"],
  ["new URL(`./pages/x-${name}.md`, import.meta.url)", "/p/src/pages/"],
  ['const a = fileURLToPath(import.meta.url), b = dirname(a), c = "a.txt"; read(resolve(b, c))', "/p/src/a.txt"],
  ['(0, path_1.join)(__dirname as string, "a.txt")', "/p/src/a.txt"],
  ['let a; a = given || __dirname; read(join(a, "a.txt"))', "/p/src/a.txt"],
  ['function page(dir) { return join(dir, "a.txt"); } page(__dirname)', "/p/src/a.txt"],
  ['export const root = join(__dirname, "..")', "/p"],
  ["join(__dirname, name)", "/p/src/"],
  ["helper(import.meta)", "/p/src/module.ts"],
])("%s names %s", (text, path) => {
  expect(scan(text).namedPaths).toMatchObject([{ path }]);
});

test.each([
  "const here = dirname(fileURLToPath(import.meta.url));",
  "if (import.meta.url === pathToFileURL(process.argv[1]).href) main();",
  'typeof __dirname; basename(__filename); "__dirname"; (__dirname) => use(__dirname);',
])("%s names no path", (text) => {
  expect(scan(text).namedPaths).toEqual([]);
});

test("a path made in any number of steps is the one that Node makes", () => {
  const step = fc.constantFrom("a", "b/c", "..", "d.txt");
  fc.assert(
    fc.property(fc.array(step, { maxLength: 6 }), (steps) => {
      const lines = steps.map((text, index) => `const v${index + 1} = path.join(v${index}, "${text}");`);
      const { namedPaths } = scan(`const v0 = __dirname; ${lines.join("")} use(v${steps.length});`);
      expect(namedPaths).toMatchObject([{ path: posix.join("/p/src", ...steps) }]);
    }),
  );
});

test.each([
  ['process.env.A; process.env["B"]; process.env?.C; process.env.SET = "1";', ["A", "B", "C"]],
  ['const { A, B: b = "x" } = process.env;', ["A", "B"]],
  ['import { env } from "node:process"; env.A; const { env: other } = thing; other.B;', ["A"]],
  ["const env = process.env; env.A; spawn(c, { env: { ...env } });", ["A"]],
  ['const need = (name) => process.env[name]; need("API_KEY"); fetch(url, { method: "POST" });', ["API_KEY"]],
  ["z.object({ API_KEY: z.string() }).parse(process.env)", ["API_KEY"]],
  ["// process.env.A", []],
])("%s reads the variables %j", (text, names) => {
  expect(scan(text).variables).toEqual(names);
});

test.each([
  ["require(name)", 1],
  ['import("plugin-" + name)', 1],
  ["const load = createRequire(import.meta.url); load(name)", 1],
  ["export const require = createRequire(import.meta.url);", 1],
  ['const load = createRequire(new URL("..", import.meta.url)); load("./a.json")', 1],
  ["loadAll(require)", 1],
  ["const load = require; load(name);", 1],
  ['module.require("a"); require.main.require("a");', 2],
  ['eval("require")("a"); new Function("m", "return import(m)");', 2],
  ['require("./locales/" + name)', 1],
  ["require(`./locales/${name}.json`)", 0],
  ['typeof require === "function" && require(a ? "b" : "c")', 0],
  ["function wrapped(require) { require(name); }", 0],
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
  ['readFileSync(require.resolve("pkg/a.txt"))', false],
])("%s takes the working directory for the project: %s", (text, isBare) => {
  expect(scan(text).namedPaths.some(({ path }) => !path.startsWith("/"))).toBe(isBare);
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
