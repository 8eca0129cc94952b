import { cpSync, existsSync, readFileSync, renameSync, statSync, symlinkSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cliPath, extensionSource, newUser, start } from "../support/user.ts";
import { checkoutModules, installed, serveOrphan, withTools } from "./support.ts";

const onUnix = test.skipIf(process.platform === "win32");

const legacy = installed("legacy", {
  "index.js":
    'exports.eol = () => JSON.stringify(require("os").EOL); exports.data = () => require("fs").readFileSync(__dirname + "/data.txt", "utf8");',
  "data.txt": "packaged",
});

test("module styles mix as they do under Node, with a top-level await", async () => {
  const head = `import { eol, data } from "legacy";
import { createRequire } from "node:module";
const require = createRequire(import.meta.url);
const ready = await Promise.resolve("ready");`;
  const user = newUser({
    ...legacy,
    "src/settings.json": { level: 3 },
    "src/index.ts": withTools(
      { all: '[ready, eol().length > 2, data(), require("./settings.json").level].join()' },
      head,
    ),
  });
  const built = await user.json(["build"]);
  expect(built.issues).toEqual([]);
  const { text } = await serveOrphan(built.generation_dir, user.dir);
  expect(await text("all")).toBe("ready,true,packaged,3");
});

test("what code loads late is carried along", async () => {
  const head = `import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { Worker } from "node:worker_threads";
import { once } from "node:events";
import { inThread } from "./thread.ts";
import { answer } from "umd";
import { counted } from "sloppy";
import { load } from "pluggable";
const __dirname = dirname(fileURLToPath(import.meta.url));
class NotFound extends Error {}
const sample = \`
import { z } from "zod"; import.meta.url\`;`;
  const user = newUser({
    "package.json": { type: "module", version: "4.5.6", dependencies: { extra: "1" } },
    "src/tpl.txt": "template",
    "pages/a.md": "page",
    NOTICE: "notice",
    "src/thread.ts": `import { isMainThread, parentPort, Worker } from "node:worker_threads";
export const inThread = () => new Worker(new URL(import.meta.url));
if (!isMainThread) parentPort.postMessage("!");`,
    "src/double.ts": "export const double = (n: number) => 2 * n;",
    "src/worker.ts":
      'import { parentPort } from "node:worker_threads"; import { double } from "./double.ts"; parentPort.postMessage(double(21));',
    ...installed("umd", {
      "index.js":
        '(function (factory) { factory(require, exports); })(function (require, exports) { exports.answer = require("./impl"); });',
      "impl.js": 'module.exports = "from umd";',
    }),
    ...installed("sloppy", { "index.js": "count = 010; exports.counted = count;" }),
    ...installed(
      "pluggable",
      { "index.js": "exports.load = (name) => require(name);", "own.js": 'module.exports = require("inner");' },
      { dependencies: { inner: "1" } },
    ),
    ...installed("inner", { "index.js": 'module.exports = "inner";' }),
    ...installed("extra", { "index.js": 'module.exports = "extra";' }),
    "src/index.ts": withTools(
      {
        url: 'readFileSync(new URL("./tpl.txt", import.meta.url), "utf8")',
        folder: 'readdirSync(join(__dirname, "..", "pages")).join()',
        version: 'JSON.parse(readFileSync(`${__dirname}/../package.json`, "utf8")).version',
        inline: 'createRequire(import.meta.url)("../package.json").version',
        converted: 'createRequire(fileURLToPath(import.meta.url))("../package.json").type',
        upward: 'readFileSync(join(fileURLToPath(import.meta.url), "../../NOTICE"), "utf8")',
        worker:
          'String(await once(new Worker(new URL("./worker.ts", import.meta.url)), "message")) + (await once(inThread(), "message"))',
        packages: '[answer, counted, load("./own"), load("extra")].join()',
        names: "new NotFound().constructor.name",
        sample: "sample",
      },
      head,
    ),
  });
  const built = await user.json(["build"]);
  expect(built.issues).toMatchObject([
    { code: "shipped-whole", message: expect.stringMatching(/^pluggable .* at node_modules\/pluggable\/index.js:1/) },
    { code: "shipped-whole", fix: expect.stringContaining('"ship": ["extra"]') },
  ]);
  const { text } = await serveOrphan(built.generation_dir, user.dir);
  const answers = await Promise.all(
    ["url", "folder", "version", "inline", "converted", "upward", "worker", "packages", "names", "sample"].map((name) =>
      text(name),
    ),
  );
  expect(answers).toEqual([
    "template",
    "a.md",
    "4.5.6",
    "4.5.6",
    "module",
    "notice",
    "42!",
    "from umd,8,inner,extra",
    "NotFound",
    '\nimport { z } from "zod"; import.meta.url',
  ]);
});

test("what cannot be carried is named, with the line that wants it", async () => {
  const bodies = {
    missing: 'readFileSync(new URL("./gone.txt", import.meta.url))',
    relative: 'readFileSync("data.txt")',
    secret: 'readFileSync(new URL("../.env", import.meta.url))',
    computed: "import(process.title)",
    resolved: 'import.meta.resolve("modern/a.txt")',
  };
  const user = newUser({
    ".env": "KEY=hunter2",
    "data.txt": "x",
    ...installed("modern", { "a.txt": "x" }, { exports: { "./a.txt": { import: "./a.txt" } } }),
    "src/index.ts": withTools(bodies, 'import { readFileSync } from "node:fs";'),
  });
  const { issues, generation_dir } = await user.json(["build"]);
  expect(issues.map(({ code, line }) => [code, line])).toEqual([
    ["file-not-carried", 9],
    ["file-not-carried", 10],
    ["secret-not-carried", 11],
    ["computed-import", 12],
    ["file-not-carried", 13],
  ]);
  expect(existsSync(join(generation_dir, "files/.env"))).toBe(false);
});

test("a native addon is refused with its import chain, and shipped on request for this system only", async () => {
  const user = newUser({
    ...installed("outer", { "index.js": 'exports.open = () => require("addon");' }, { dependencies: { addon: "1" } }),
    ...installed("addon", {
      "index.js": 'module.exports = require("./build/Release/x.node");',
      "build/Release/x.node": "binary",
    }),
    "src/index.ts": withTools({ open: "open()" }, 'import { open } from "outer";'),
  });
  const [issue] = (await user.failure(["build"])).issues;
  expect(issue).toMatchObject({
    code: "native-addon",
    path: "src/index.ts",
    line: 3,
    fix: expect.stringContaining('"native": ["outer"]'),
  });
  expect(issue.message).toContain("src/index.ts > outer/index.js > addon/index.js > addon/build/Release/x.node");

  user.write({ "package.json": { tenon: { native: ["outer"] } } });
  const { generation_dir } = await user.json(["build"]);
  const { program } = JSON.parse(readFileSync(join(generation_dir, "tenon.json"), "utf8"));
  expect(program.platform).toEqual({ os: process.platform, cpu: process.arch, nodeAbi: process.versions.modules });
  const elsewhere = 'Object.defineProperty(process, "arch", { value: "mips" }); import("./extension.mjs")';
  const { stderr } = await start(process.execPath, ["-e", elsewhere], { cwd: generation_dir }).exited;
  expect(stderr).toContain(`and this is ${process.platform}-mips`);
});

onUnix("one source gives one hash, whatever the folder, time, umask and package manager", async () => {
  const files = {
    ...legacy,
    "assets/a.txt": "asset",
    "src/index.ts": extensionSource(
      'tools: { read: tool({ description: "x", input: z.object({ a: z.string().optional() }), run: () => data() }) },',
      { head: 'import { data } from "legacy";' },
    ),
  };
  const buildIn = async (dir, umask) => {
    const script = `umask ${umask}; "$0" "$1" build --json`;
    return JSON.parse((await start("sh", ["-c", script, process.execPath, cliPath], { cwd: dir }).exited).stdout);
  };
  const plain = newUser(files);
  const linked = newUser(
    Object.fromEntries(Object.entries(files).map(([path, content]) => [`deep/My Apps é/${path}`, content])),
  );
  const dir = join(linked.dir, "deep/My Apps é");
  linked.write({ "store/legacy@1.0.0/node_modules/.keep": "" });
  renameSync(join(dir, "node_modules/legacy"), join(linked.dir, "store/legacy@1.0.0/node_modules/legacy"));
  symlinkSync(join(linked.dir, "store/legacy@1.0.0/node_modules/legacy"), join(dir, "node_modules/legacy"));
  cpSync(join(checkoutModules, "zod"), join(dir, "node_modules/zod"), {
    recursive: true,
    filter: (path) => !/\.c?ts$|\.cjs$/.test(path),
  });
  for (const path of ["assets/a.txt", "src/index.ts"]) utimesSync(join(dir, path), 1e9, 1e9);

  const [first, second] = await Promise.all([buildIn(plain.dir, "022"), buildIn(dir, "077")]);
  expect(second.generation_hash).toBe(first.generation_hash);
  const map = JSON.parse(readFileSync(join(second.generation_dir, "extension.cjs.map"), "utf8"));
  expect(map.sources).toEqual(expect.arrayContaining(["legacy/index.js", "src/index.ts"]));
  expect(statSync(join(first.generation_dir, "extension.zod.cjs")).size).toBeLessThan(120_000);
  expect(await (await serveOrphan(second.generation_dir, linked.dir)).text("read")).toBe("packaged");
});

onUnix("a shipped script runs whichever system wrote it, and an extension of files alone has no program", async () => {
  const user = newUser({
    "src/index.ts": extensionSource(""),
    "skills/a/SKILL.md": "---\nname: a\ndescription: Runs a script.\n---\nRun it.\n",
    "skills/a/scripts/run.sh": "\uFEFF#!/bin/sh\r\necho ran\r\n",
    "skills/a/scripts/local.py": "#!/Users/me/.venv/bin/python\n",
    "skills/a/.SKILL.md.swp": "litter",
  });
  symlinkSync("me@host.1", join(user.dir, "skills/a/.#SKILL.md"));
  const { generation_dir, issues } = await user.json(["build"]);
  expect(issues).toMatchObject([
    { code: "script-not-portable", path: "skills/a/scripts/local.py", fix: "Write #!/usr/bin/env python." },
  ]);
  expect((await start(join(generation_dir, "skills/a/scripts/run.sh"), []).exited).stdout).toBe("ran\n");
  for (const path of ["server.cjs", "extension.cjs", "skills/a/.SKILL.md.swp"])
    expect(existsSync(join(generation_dir, path))).toBe(false);

  symlinkSync(newUser({ "private.txt": "x" }).dir, join(user.dir, "skills/a/outside"));
  expect((await user.failure(["build"])).issues).toContainEqual(expect.objectContaining({ code: "link-outside" }));
});

test("a package whose loads cannot be seen is shipped whole, in one copy and in Node's order", async () => {
  const head = `import "./first.ts";
import handed from "handed";
import suffix from "suffix";
import hidden from "hidden";
import rooted from "rooted";
import refused from "refused";
import shared from "shared";`;
  const user = newUser({
    "src/first.ts": 'globalThis.mode = "set first";',
    ...installed("shared", { "index.js": "module.exports = {};" }),
    ...installed(
      "handed",
      {
        "index.js": 'module.exports = { mode, shared: require("shared"), part: ((load) => load("./part"))(require) };',
        "part.js": 'module.exports = "handed";',
      },
      { peerDependencies: { shared: "1" } },
    ),
    ...installed("suffix", {
      "index.js": 'module.exports = (name) => require("./in/" + name);',
      "in/pt.js": 'module.exports = "olá";',
    }),
    ...installed("hidden", { "index.js": 'module.exports = eval("require")("./part.json");', "part.json": '"hidden"' }),
    ...installed("rooted", {
      "index.js": 'module.exports = require("fs").readFileSync(require("./where").root + "/a.txt", "utf8");',
      "where.js": "exports.root = __dirname;",
      "a.txt": "rooted",
    }),
    ...installed("refused", {
      "index.js": 'module.exports = require("./a.conf");',
      "a.conf": 'module.exports = "refused";',
    }),
    "src/index.ts": withTools(
      { all: '[handed.mode, handed.shared === shared, handed.part, suffix("pt"), hidden, rooted, refused].join()' },
      head,
    ),
  });
  const built = await user.json(["build"]);
  expect(built.issues.map(({ code, message }) => `${code} ${message.split(" ")[0]}`).sort()).toEqual(
    ["handed", "hidden", "refused", "rooted", "suffix"].map((name) => `shipped-whole ${name}`),
  );
  const { text } = await serveOrphan(built.generation_dir, user.dir);
  expect(await text("all")).toBe("set first,true,handed,olá,hidden,rooted,refused");
});

test("an import that may never run is a warning, and throws as under Node if it does", async () => {
  const user = newUser({
    "src/extra.ts": 'export { extra } from "not-installed";',
    "src/index.ts": withTools({ late: 'import("./extra.ts").catch((error) => error.code)' }),
  });
  const built = await user.json(["build"]);
  expect(built.issues).toMatchObject([{ code: "import-not-found", severity: "warning", path: "src/extra.ts" }]);
  expect(await (await serveOrphan(built.generation_dir, user.dir)).text("late")).toBe("ERR_MODULE_NOT_FOUND");
});

test("ordinary compiler settings and source forms work, and those that cannot are named", async () => {
  const head = `import "dotenv/config";
import { Level, Service } from "@/service.js";
import data from "#data" with { type: "json" };
export const inPage = (page) => page.evaluate(() => { const inner = () => 1; return inner(); });`;
  const user = newUser({
    ".env": "KEY=hunter2",
    "package.json": { imports: { "#data": "./data.json" } },
    "data.json": { n: 7 },
    "base.json": { compilerOptions: { experimentalDecorators: true, emitDecoratorMetadata: true } },
    "tsconfig.json": '// Mine\n{ "extends": "./base.json", "compilerOptions": { "paths": { "@/*": ["./src/*"] }, } }',
    ...installed("dotenv", { "config.js": 'globalThis.loaded = "dotenv";' }),
    "src/service.ts": `export const enum Level { High = 2 }
const marked = (target) => { target.mark = "marked"; };
@marked
export class Service { constructor(readonly level: Level) {} }`,
    "src/index.ts": withTools({ all: "[loaded, Service.mark, new Service(Level.High).level, data.n].join()" }, head),
  });
  const built = await user.json(["build"]);
  expect(built.issues).toMatchObject([
    { code: "secret-not-carried", path: "src/index.ts", line: 3 },
    { code: "not-bundled-alike", path: "src/index.ts", line: 6 },
    {
      code: "not-bundled-alike",
      path: "src/service.ts",
      line: 3,
      message: expect.stringContaining("emitDecoratorMetadata"),
    },
  ]);
  expect(await (await serveOrphan(built.generation_dir, user.dir)).text("all")).toBe("dotenv,marked,2,7");
});

test("a source file is read with a byte order mark, and named when it is not UTF-8", async () => {
  const source = `\uFEFF${withTools({ here: 'import.meta.url.split("/").at(-1)' })}`;
  const user = newUser({
    "package.json": '\uFEFF{"dependencies":{"tenon":"*"}}',
    "src/index.ts": Buffer.from(source, "utf16le"),
  });
  expect((await user.failure(["build"])).issues).toMatchObject([{ code: "source-encoding" }]);
  user.write({ "src/index.ts": source });
  expect(await (await serveOrphan((await user.json(["build"])).generation_dir, user.dir)).text("here")).toBe(
    "index.js",
  );
});
