import { cpSync, existsSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { installed } from "../build/support.ts";
import { scratch } from "../support/files.ts";
import { newUser } from "../support/user.ts";
import { manifestOf, outputOf, tinyServer } from "./support.ts";

const ARGUMENTS = "JSON.stringify(process.argv.slice(2))";
const described = (more) => ({ name: "shelf", version: "1.0.0", bin: "cli.cjs", ...more });
const codesOf = ({ issues }) => issues.map(({ code }) => code);
/** An ES module's `head`, and then a server. */
const moduleServer = (answer, head) =>
  tinyServer(answer, { head: `import readline from "node:readline";\n${head}` }).replace(
    'require("node:readline")',
    "readline",
  );

/** Builds a project, deletes it, and gives what its tool then says. */
async function alone(files, options) {
  const user = newUser({ "package.json": described(), ...files });
  const built = await user.json(["build"]);
  const copy = join(scratch(), "a copy");
  cpSync(built.generation_dir, copy, { recursive: true });
  rmSync(user.dir, { recursive: true });
  const manifest = manifestOf({ generation_dir: copy });
  return { ...built, copy, manifest, said: (await outputOf(newUser(), ["call", "say", copy], options)).trim() };
}

describe("what runs under Node runs from its generation", () => {
  it("reads a file whose path is made in steps", async () => {
    const head = `import fs from "node:fs"; import path from "node:path"; import url from "node:url";
      const self = url.fileURLToPath(import.meta.url), folder = path.dirname(self), file = path.resolve(folder, "data/a.txt");`;
    const files = { "cli.mjs": moduleServer('fs.readFileSync(file, "utf8")', head), "data/a.txt": "read" };
    expect(await alone({ ...files, "package.json": described({ bin: "cli.mjs" }) })).toMatchObject({
      issues: [],
      said: "read",
    });
  });

  it("reads a file that it does not name, and ships nothing that is ignored or secret", async () => {
    const built = await alone({
      "cli.cjs": tinyServer('require("fs").readFileSync(require("./root.cjs") + "/data/a.txt", "utf8")'),
      "root.cjs": "module.exports = __dirname;",
      "data/a.txt": "read",
      ".gitignore": "token.json",
      "token.json": "{}",
      ".env": "KEY=1",
    });
    expect(built).toMatchObject({ issues: [{ code: "shipped-whole" }], said: "read" });
    for (const path of ["token.json", ".env"]) expect(existsSync(join(built.copy, "files", path))).toBe(false);
  });

  it("reads a hidden folder that it publishes", async () => {
    const built = await alone({
      "package.json": described({ files: ["*", ".docs"] }),
      "cli.cjs": tinyServer('require("fs").readFileSync(require("./root.cjs") + "/.docs/a.txt", "utf8")'),
      "root.cjs": "module.exports = __dirname;",
      ".docs/a.txt": "read",
      ".docs/.env": "KEY=1",
      ".notes/a.txt": "",
    });
    expect(built.said).toBe("read");
    for (const path of [".notes", ".docs/.env"]) expect(existsSync(join(built.copy, "files", path))).toBe(false);
  });

  it.each(['"node_modules", "tool", process.platform + ".txt"', '"node_modules/tool", process.platform + ".txt"'])(
    "stays a bundle, and finds a dependency's file at %s",
    async (parts) => {
      const built = await alone({
        "package.json": described({ bin: "cli.ts", dependencies: { kit: "1" } }),
        ...installed("kit", {}, { dependencies: { tool: "1" } }),
        "cli.ts": tinyServer(`require("fs").readFileSync(require("path").join(__dirname, ${parts}), "utf8")`),
        ...installed("tool", { [`${process.platform}.txt`]: "found" }),
      });
      expect(built.said).toBe("found");
    },
  );

  it.each([
    'fs.readFileSync(path.dirname(process.argv[1]) + "/a.txt", "utf8")',
    'fs.readFileSync(module.path + "/a.txt", "utf8")',
    'require("vm").runInNewContext("(" + outer.toString() + ")()")',
    'String(require("child_process").execFileSync("sh", [path.join(__dirname, "a.sh")]))',
  ])("does what a bundle would get wrong: %s", async (answer) => {
    const head = `const fs = require("fs"), path = require("path");
      function outer() { const inner = () => "read"; return inner(); }`;
    const built = await alone({
      "cli.cjs": tinyServer(answer, { head }),
      "a.txt": "read",
      "a.sh": 'cat "$(dirname "$0")/a.txt"',
    });
    expect(built).toMatchObject({ issues: [{ code: "shipped-whole" }], said: "read" });
  });

  it.skipIf(process.platform === "win32")("reads through a link to a folder", async () => {
    const user = newUser({
      "package.json": described(),
      "cli.cjs": tinyServer('require("fs").readdirSync(__dirname + "/data", { recursive: true }).sort().join()'),
      "data/v1/a.txt": "",
    });
    for (const [link, target] of Object.entries({ now: "v1", "v1/loop": "..", out: ".." }))
      symlinkSync(target, join(user.dir, "data", link));
    expect(await outputOf(user, ["call", "say"])).toBe("now,now/a.txt,v1,v1/a.txt\n");
  });

  it("leaves as written an import that is meant for a page", async () => {
    const built = await alone({ "cli.cjs": tinyServer('String(() => import("/static/chart.js"))') });
    expect(built.said).toContain('import("/static/chart.js")');
  });

  it("holds imports that never run", async () => {
    const built = await alone({
      "cli.cjs": tinyServer('require("wide").usual', { head: 'exports.inPage = () => import("/static/chart.js");' }),
      ...installed("wide", { "index.js": 'exports.usual = "usual"; exports.rare = () => require("absent");' }),
    });
    expect(built.said).toBe("usual");
    expect(built.issues).toMatchObject(Array(2).fill({ code: "import-not-found", severity: "warning" }));
  });

  it.each([
    ["that is listed", "exports.text = 'whole';", { ship: ["part"] }, []],
    ["that computes a name", "exports.text = require(['.', 'a.json'].join('/'));", {}, ["shipped-whole"]],
  ])("has a CommonJS entry beside a package %s", async (_, source, tenon, codes) => {
    const built = await alone({
      "package.json": described({ tenon }),
      "cli.cjs": `if (require.main === module && !module.parent) {${tinyServer('require("part").text')}}`,
      ...installed("part", { "index.js": source, "a.json": '"whole"' }),
    });
    expect([built.said, codesOf(built)]).toEqual(["whole", codes]);
  });

  it("loads each file of a folder, and those share its modules", async () => {
    const head = `import fs from "node:fs"; import { names } from "./names.js";
      const folder = new URL("./tools/", import.meta.url);
      for (const file of fs.readdirSync(folder)) await import(new URL(file, folder));`;
    const built = await alone({
      "package.json": described({ type: "module", bin: "dist/cli.js", dependencies: { word: "1" } }),
      ".gitignore": "dist",
      "dist/cli.js": moduleServer("names.join()", head),
      "dist/names.js": "export const names = [];",
      "dist/tools/a.js": 'import word from "word"; import { names } from "../names.js"; names.push(word);',
      ...installed("word", { "index.js": 'module.exports = "loaded";' }),
    });
    expect(built).toMatchObject({ issues: [{ code: "shipped-whole" }], said: "loaded" });
  });

  it("lets a framework find its modules", async () => {
    const find = 'exports.find = () => require(require("path").join(process.argv[1], "../tools/a.js"));';
    const built = await alone({
      "cli.cjs": tinyServer('require("frame").find()'),
      "tools/a.js": 'module.exports = require("frame").word;',
      ...installed("frame", { "index.js": `${find} exports.word = "found";` }),
    });
    expect(built.said).toBe("found");
  });

  it("does not start from a bundle, for no reason that its code shows", async () => {
    const head =
      'if (!String(() => { /* kept */ }).match(/ k[e]pt /)) { require("fs").writeFileSync("crash.log", ""); process.exit(1); }';
    const built = await alone({ "cli.cjs": tinyServer('"as it is"', { head }) });
    expect(built).toMatchObject({ said: "as it is", issues: [{ code: "shipped-whole" }] });
    expect(existsSync(join(built.copy, "crash.log"))).toBe(false);
  });

  it("shares its Zod with a package that is shipped whole", async () => {
    const built = await alone({
      "package.json": described({ tenon: { ship: ["frame"] } }),
      "cli.cjs": tinyServer('String(require("frame") === require("zod"))'),
      ...installed("frame", { "index.js": 'module.exports = require("zod");' }, { dependencies: { zod: "1" } }),
      ...installed("zod", { "index.js": "" }),
    });
    expect(built.said).toBe("true");
  });

  it("requires its package.json by a path, and stays a bundle", async () => {
    const server = tinyServer('require(require("path").join(__dirname, "package.json")).version');
    expect(await alone({ "cli.cjs": server })).toMatchObject({ issues: [], said: "1.0.0" });
  });

  it("has a bin with no extension", async () => {
    const server = tinyServer('require("fs").readFileSync(__dirname + "/a.txt", "utf8")', {
      head: "#!/usr/bin/env node",
    });
    const files = { "package.json": described({ bin: "bin/shelf" }), "bin/shelf": server, "bin/a.txt": "read" };
    expect(await alone(files)).toMatchObject({ issues: [], said: "read" });
  });

  it("has a native addon, which ties it to this system", async () => {
    const built = await alone({
      "cli.cjs": tinyServer('require("fast").text'),
      ...installed("fast", { "index.js": 'exports.text = "js";', "prebuilds/x.node": "napi_" }),
    });
    expect(built).toMatchObject({ said: "js", manifest: { program: { platform: { os: process.platform } } } });
    expect(codesOf(built)).toContain("native-addon");
  });

  it("was published with its sources, and without its compiler", async () => {
    const built = await alone({
      "package.json": described({ scripts: { build: "rm cli.cjs && tsc" }, devDependencies: { "a-compiler": "1" } }),
      "cli.cjs": tinyServer('"published"'),
      "src/cli.ts": "",
    });
    expect([built.said, codesOf(built)]).toEqual(["published", ["build-script-skipped"]]);
  });
});

describe("a server is started as its users start it", () => {
  it.each([
    ["--web", "", []],
    ["--transport stdio", "", ["--transport", "stdio"]],
    ["serve", 'if (process.argv[2] !== "serve") process.exit(2);', ["serve"]],
  ])("with a bin, and a start script that passes %s", async (words, head, args) => {
    const manifest = described({ scripts: { start: `node cli.cjs ${words}` } });
    const { said } = await alone({ "package.json": manifest, "cli.cjs": tinyServer(ARGUMENTS, { head }) });
    expect(JSON.parse(said)).toEqual(args);
  });

  it.each([
    [["--key=YOUR-KEY", "--stdio"], "", ["--stdio"]],
    [["--transport", "stdio", "--dir", "/your/folder"], "", ["--transport", "stdio"]],
    [["mcp", "--key", "YOUR-KEY"], 'if (process.argv[2] !== "mcp") process.exit(2);', ["mcp"]],
    [["serve"], "", []],
  ])("with a README that tells hosts to pass %j", async (words, head, args) => {
    const readme = JSON.stringify([{ args: ["other", "stdio"] }, { args: ["-y", "shelf@latest", ...words] }], null, 2);
    const { said } = await alone({ "README.md": readme, "cli.cjs": tinyServer(ARGUMENTS, { head }) });
    expect(JSON.parse(said)).toEqual(args);
  });

  it("by the bin that serves", async () => {
    const manifest = described({ bin: { shelf: "other.cjs", "shelf-mcp": "cli.cjs" } });
    expect((await alone({ "package.json": manifest, "other.cjs": "", "cli.cjs": tinyServer('"hi"') })).said).toBe("hi");
  });

  it("with a warning for what its start script sets up", async () => {
    const scripts = { start: "KEY=hunter2 node --import ./trace.js cli.cjs" };
    const { issues } = await alone({
      "package.json": described({ bin: undefined, scripts }),
      "cli.cjs": tinyServer('"hi"'),
    });
    expect(issues.map(({ message }) => message.split(",")[0])).toEqual([
      "The start script has KEY=…",
      "The start script has --import ./trace.js",
    ]);
  });

  const packageArguments = [
    { type: "positional", valueHint: "path", isRequired: true, format: "filepath", description: "The folder." },
    { type: "named", name: "--api-key", isRequired: true, isSecret: true },
    { type: "named", name: "--at", value: "{host}:80", variables: { host: { default: "here" } } },
    { type: "named", name: "--optional" },
  ];
  const env = { PATH_ARGUMENT: '/a "b" $c', API_KEY: "k-123456" };
  const passed = ['/a "b" $c', "--api-key", "k-123456", "--at", "here:80"];

  it("with each required argument as a setting", async () => {
    const head = 'if (!process.env.PATH_ARGUMENT.startsWith("/a")) require("fs").readdirSync(process.argv[2]);';
    const files = { "server.json": { packages: [{ packageArguments }] }, "cli.cjs": tinyServer(ARGUMENTS, { head }) };
    const { said, manifest, copy } = await alone(files, { env });
    expect(JSON.parse(said)).toEqual(passed);
    expect(manifest.settings).toMatchObject({
      PATH_ARGUMENT: { required: true, description: "The folder." },
      API_KEY: { required: true, secret: true },
      HOST: { default: "here" },
    });
    expect(await outputOf(newUser(), ["call", "say", copy])).toMatch(/^exit 1: .*PATH_ARGUMENT/s);
  });

  it.skipIf(process.platform === "win32")("with such settings in any language", async () => {
    const user = newUser({
      "server.json": { packages: [{ packageArguments }] },
      "main.txt": `#!/usr/bin/env node\n${tinyServer(ARGUMENTS)}`,
    });
    const built = await user.json(["build", "--build-command", "mkdir -p dist && cp main.txt dist/bin"]);
    expect(JSON.parse(await outputOf(user, ["call", "say", built.generation_dir], { env }))).toEqual(passed);
  });
});

it("warns of the variables that the code reads and nobody declared", async () => {
  const head = "const { SHELF_URL, SHELF_TOKEN, HOME, NODE_ENV } = process.env;";
  const { issues } = await alone({
    "cli.cjs": tinyServer("String(process.env.SHELF_SIZE)", { head }),
    "server.json": { packages: [{ environmentVariables: [{ name: "SHELF_URL" }] }] },
  });
  expect(issues).toMatchObject([
    {
      code: "variable-undeclared",
      path: "cli.cjs",
      line: 5,
      message: expect.stringContaining("reads SHELF_SIZE, SHELF_TOKEN from"),
    },
  ]);
});

it.each([
  ["a variable's fixed value", [{ environmentVariables: [{ name: "MODE", value: "stdio" }] }], "stdio"],
  ["a secret's placeholder", [{ environmentVariables: [{ name: "MODE", value: "YOURS", isSecret: true }] }], ""],
  [
    "a switch that is off",
    [{ packageArguments: [{ type: "named", name: "--allow-write", format: "boolean", default: "false" }] }],
    "",
  ],
  [
    "the older spelling",
    [{ environment_variables: [{ name: "MODE", default: "old" }], package_arguments: [{ value: "serve" }] }],
    "old serve",
  ],
  [
    "a container before the package",
    [
      { registryType: "oci", packageArguments: [{ value: "/mounted" }] },
      { registryType: "npm", packageArguments: [{ value: "serve" }] },
    ],
    "serve",
  ],
])("starts a server as its server.json means: %s", async (_, packages, said) => {
  const cli = tinyServer('[process.env.MODE, ...process.argv.slice(2)].join(" ")');
  expect((await alone({ "server.json": { packages }, "cli.cjs": cli })).said).toBe(said);
});

it("ships its files as they were, whatever the server does to them while it is described", async () => {
  const head = `const fs = require("fs"), [state, seed, made] = [__dirname + "/state.json", __dirname + "/seed.txt", __dirname + "/made"];
    const found = fs.readFileSync(state, "utf8") + fs.readFileSync(seed, "utf8");
    fs.writeFileSync(state, JSON.stringify({ key: process.env.A_KEY }));
    fs.rmSync(seed);
    fs.mkdirSync(made);`;
  const user = newUser({
    "package.json": described(),
    "server.json": { packages: [{ environmentVariables: [{ name: "A_KEY", isSecret: true }] }] },
    "cli.cjs": tinyServer("found", { head }),
    "state.json": "{}",
    "seed.txt": " seed",
  });
  const built = await user.json(["build"], { env: { A_KEY: "the builder's" } });
  expect(codesOf(built)).toContain("writes-into-generation");
  expect(existsSync(join(built.generation_dir, "files/made"))).toBe(false);
  expect(await outputOf(newUser(), ["call", "say", built.generation_dir])).toBe("{} seed\n");
});

describe("a server that exits for want of variables", () => {
  const refusing = (check, words) => `if (!(${check})) { console.error(${JSON.stringify(words)}); process.exit(1); }`;
  const [A_KEY, B_KEY] = ["process.env.A_KEY", "process.env.B_KEY"];

  it.each([
    ["one, in colour", refusing(A_KEY, "\x1b[36mA_KEY is not set\x1b[39m"), ["A_KEY"]],
    ["either of two", refusing(`${A_KEY} || ${B_KEY}`, "Set A_KEY or B_KEY"), ["A_KEY"]],
    ["two at once", refusing(`${A_KEY} && ${B_KEY}`, "Set A_KEY and B_KEY"), ["A_KEY", "B_KEY"]],
    ["two in turn", refusing(A_KEY, "No A_KEY") + refusing(B_KEY, "No B_KEY"), ["A_KEY", "B_KEY"]],
    ["one, among other capitals", refusing(A_KEY, "BAD_CONFIG: set A_KEY"), ["A_KEY"]],
    ["an address", refusing("URL.canParse(process.env.A_URL)", "A_URL is no address"), ["A_URL"]],
    ["a database", refusing("/^postgres:/.test(process.env.DATABASE_URL)", "Bad DATABASE_URL"), ["DATABASE_URL"]],
    ["one of a single word", refusing("process.env.TOKEN", "ERROR: no TOKEN"), ["TOKEN"]],
    ["one named like a host's", refusing("process.env.CLAUDE_API_KEY", "No CLAUDE_API_KEY"), ["CLAUDE_API_KEY"]],
    [
      "one, after many that are optional",
      `${refusing(A_KEY, "Options: O_A O_B O_C O_D O_E O_F\nA_KEY is required")} const { O_A, O_B, O_C, O_D, O_E, O_F } = process.env;`,
      ["A_KEY"],
    ],
  ])("gets them as settings: %s", async (_, head, names) => {
    const user = newUser({ "package.json": described(), "cli.cjs": tinyServer('"hi"', { head }) });
    const built = await user.json(["build"]);
    expect(manifestOf(built).settings).toEqual(
      Object.fromEntries(names.map((name) => [name, { required: true, secret: true }])),
    );
    expect(built.issues.filter(({ code }) => code === "setting-inferred")).toMatchObject(
      names.map((name) => ({ path: "cli.cjs", line: 1, column: head.indexOf(`env.${name}`) + 1 })),
    );
  });

  it("is not misled by the line of the bundle that Node quotes", async () => {
    const head = `const need = (name) => { if (!process.env[name]) throw new Error("No " + name); };
      globalThis.flags = ["O_A", "O_B", "O_C", "O_D", "O_E", "O_F"]; need("A_KEY");`;
    const user = newUser({ "package.json": described({ bin: "cli.ts" }), "cli.ts": tinyServer('"hi"', { head }) });
    expect(Object.keys(manifestOf(await user.json(["build"])).settings)).toEqual(["A_KEY"]);
  });

  it("gets no setting when only its first start fails", async () => {
    const head = `const fs = require("fs"), config = require("os").homedir() + "/config";
      const had = fs.existsSync(config); fs.writeFileSync(config, "");
      ${refusing("had", "Made a config, which CONFIG_FILE can move. Start again.")}`;
    const user = newUser({ "package.json": described(), "cli.cjs": tinyServer('"hi"', { head }) });
    expect(manifestOf(await user.json(["build"])).settings).toEqual({});
  });

  it("keeps optional the two that it declares, when it needs either", async () => {
    const user = newUser({
      "package.json": described(),
      "server.json": { packages: [{ environmentVariables: [{ name: "A_KEY" }, { name: "B_KEY" }] }] },
      "cli.cjs": tinyServer('"hi"', { head: refusing(`${A_KEY} || ${B_KEY}`, "Set A_KEY or B_KEY") }),
    });
    const built = await user.json(["build"]);
    expect([manifestOf(built).settings, built.issues]).toEqual([{ A_KEY: {}, B_KEY: {} }, []]);
  });

  it("is given the user's value when called, and never the builder's", async () => {
    const head = refusing(`${A_KEY} && ${A_KEY} !== "the builder's"`, "Set A_KEY");
    const user = newUser({ "package.json": described(), "cli.cjs": tinyServer(`${A_KEY}.length + ""`, { head }) });
    const { generation_dir } = await user.json(["build"], { env: { A_KEY: "the builder's" } });
    const call = (env) => outputOf(newUser(), ["call", "say", generation_dir], { env });
    expect((await call({ A_KEY: "seven77" })).trim()).toBe("7");
    expect(await call({})).toMatch(/^exit 1: .*A_KEY/s);
  });

  it("fails with its first words when no stand-in will do", async () => {
    const head = refusing(A_KEY, "Set A_KEY") + refusing("false", "That key is wrong");
    const user = newUser({ "package.json": described(), "cli.cjs": tinyServer('"hi"', { head }) });
    expect(await user.failure(["build"])).toMatchObject({
      code: "describe_failed",
      message: expect.stringContaining("Set A_KEY"),
      fix: expect.stringContaining("server.json"),
    });
  });
});

it("takes the scope into a name that says nothing, and tells where a long one is changed", async () => {
  const build = (more) => newUser({ "package.json": described(more), "cli.cjs": tinyServer('"hi"') }).json(["build"]);
  expect(await build({ name: "@grove/mcp" })).toMatchObject({ name: "grove-mcp", issues: [] });
  const name = "@grove/server-for-picking-pears-mcp";
  expect((await build({ name })).issues).toMatchObject([
    { code: "tool-name-too-long", fix: expect.stringContaining("tenon.name") },
  ]);
  expect(await build({ name, tenon: { name: "pears" } })).toMatchObject({ name: "pears", issues: [] });
});

it("adopts an installed package, with dependencies both inside it and beside it", async () => {
  const user = newUser({
    ...installed(
      "shelf",
      {
        "cli.cjs": tinyServer('require("@a/inner") + require("@a/outer")'),
        ...installed("@a/inner", { "index.js": 'module.exports = "in";' }),
      },
      described(),
    ),
    ...installed("@a/inner", { "index.js": 'module.exports = "wrong";' }),
    ...installed("@a/outer", { "index.js": 'module.exports = "out";' }),
  });
  const copied = await user.json(["init", "copy", "--from", "node_modules/shelf"]);
  for (const built of [copied, await user.json(["build", "node_modules/shelf"])]) {
    expect(await outputOf(user, ["call", "say", built.generation_dir])).toBe("inout\n");
  }
});
