import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { scratch, writeFiles } from "../support/files.ts";
import { newUser } from "../support/user.ts";
import { answerOf } from "./support.ts";

const modules = fileURLToPath(new URL("../../node_modules", import.meta.url));
const schemas = "https://agent-plugins.org/schemas/1.0.0";

/** A server that counts its calls beside its code. It replaces the file, as careful programs do. */
const counter = (version, head = "") => `${head}
  const fs = require("node:fs"), file = __dirname + "/tally.txt";
  const results = {
    initialize: ({ protocolVersion }) => ({ protocolVersion, capabilities: { tools: {} }, serverInfo: { name: "tally", version: "1.0.0" } }),
    "tools/list": () => ({ tools: [{ name: "count", description: "Counts.", inputSchema: { type: "object" } }] }),
    async "tools/call"({ arguments: { waitFor } = {} }) {
      if (waitFor) fs.writeFileSync(waitFor + ".started", "");
      while (waitFor && !fs.existsSync(waitFor)) await new Promise((resolve) => setTimeout(resolve, 20));
      fs.writeFileSync(file + ".new", (fs.existsSync(file) ? fs.readFileSync(file) : "") + "x");
      fs.renameSync(file + ".new", file);
      return { content: [{ type: "text", text: "${version}:" + fs.statSync(file).size }] };
    },
  };
  require("node:readline").createInterface({ input: process.stdin }).on("line", async (line) => {
    const { id, method, params } = JSON.parse(line);
    const reply = results[method] ? { result: await results[method](params) } : { error: { code: -32601, message: method } };
    if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, ...reply }));
  });`;
const project = (version) => ({
  "package.json": { name: "tally", version: "1.0.0", description: "Counts.", bin: "cli.cjs" },
  "cli.cjs": counter(version),
});
const plugin = (version, head) => ({
  "plugin.json": { $schema: `${schemas}/plugin.schema.json`, name: "tally" },
  "mcp.json": {
    $schema: `${schemas}/mcp.schema.json`,
    mcpServers: { main: { type: "stdio", command: "node", args: ["${PLUGIN_ROOT}/cli.cjs"] } },
  },
  "cli.cjs": counter(version, head),
});
const count = (user, input) => answerOf(user, "ext__tally__count", { input });
const named = (dir, name) => readdirSync(dir, { recursive: true }).filter((path) => path.includes(name));

async function installed() {
  const [user, source] = [newUser(), scratch(plugin("v1"))];
  await user.json(["install", source, "--yes"]);
  return { user, source };
}

test("the official memory server keeps its data through a restart, updates, a rollback and a removal", async () => {
  const user = newUser();
  cpSync(join(modules, "@modelcontextprotocol/server-memory"), user.dir, { recursive: true });
  rmSync(join(user.dir, "node_modules"), { recursive: true, force: true });
  symlinkSync(modules, join(user.dir, "node_modules"), "junction");
  const { name } = await user.json(["build"]);
  const call = (tool, input) => answerOf(user, `ext__${name.replaceAll("-", "_")}__${tool}`, { input });
  const names = [];
  const after = async (...args) => {
    await user.json(args);
    names.push(`after ${names.length}`);
    await call("create_entities", { entities: [{ name: names.at(-1), entityType: "step", observations: [] }] });
    expect(JSON.parse(await call("read_graph")).entities.map((entity) => entity.name)).toEqual(names);
  };
  await after("install", ".", "--yes");
  await after("daemon", "stop");
  await after("update", name);
  const manifest = JSON.parse(readFileSync(join(user.dir, "package.json"), "utf8"));
  user.write({ "package.json": { ...manifest, version: "9999.0.0" } });
  await user.json(["build"]);
  await after("update", name, "--yes");
  expect(await user.json(["status", name])).toMatchObject({ version: "9999.0.0", digest_matched: true });
  await after("rollback", name);
  await user.json(["remove", name]);
  expect(named(user.home, "tenon.json")).toEqual([]);
  await after("install", ".", "--yes");
}, 180_000);

test("what the old version writes while it finishes a call reaches the new one", async () => {
  const { user, source } = await installed();
  const waitFor = join(scratch(), "go");
  expect(await count(user)).toBe("v1:1");
  const slow = count(user, { waitFor });
  await expect.poll(() => existsSync(`${waitFor}.started`), { timeout: 30_000 }).toBe(true);
  writeFiles(source, plugin("v2"));
  await user.json(["update", "tally", "--yes"]);
  cpSync(`${waitFor}.started`, waitFor);
  expect(await slow).toBe("v1:2");
  await expect.poll(() => named(join(user.home, "instances"), "cli.cjs").length, { timeout: 30_000 }).toBe(1);
  expect(await count(user)).toBe("v2:3");

  writeFiles(source, plugin("v3", "process.exit(1);"));
  expect((await user.run(["update", "tally", "--yes"])).code).toBe(1);
  expect(await count(user)).toBe("v2:4");
});

test("code that was changed in the working copy is set aside, and the approved code runs", async () => {
  const { user } = await installed();
  await count(user);
  await user.json(["daemon", "stop"]);
  const instances = join(user.home, "instances");
  writeFiles(instances, { [named(instances, "cli.cjs")[0]]: counter("changed") });
  expect(await count(user)).toBe("v1:2");
  expect(named(instances, join("set-aside", "cli.cjs"))).toHaveLength(1);
});

test.each([
  ["an update to the same bytes", "v1", ["update", "tally"]],
  ["an update to new bytes", "v2", ["update", "tally", "--yes"]],
  ["a removal", "v1", ["remove", "tally"]],
])("data that the first release let a server write into its install survives %s", async (_, version, command) => {
  const { user, source } = await installed();
  const { path } = (await user.json(["status", "tally"])).provenance;
  await user.json(["daemon", "stop"]);
  rmSync(join(user.home, "instances"), { recursive: true });
  writeFiles(path, { "tally.txt": "xxx" });
  writeFiles(source, plugin(version));
  await user.json(command);
  if (command[0] === "remove") await user.json(["install", source, "--yes"]);
  expect(await count(user)).toBe(`${version}:4`);
});

test("a dev link and tenon call each keep their data from one build to the next", async () => {
  const user = newUser();
  for (const round of [1, 2, 3]) {
    user.write(project(`v${round}`));
    await user.json(["dev"]);
    expect(await count(user)).toBe(`v${round}:${round}`);
    expect((await user.run(["call", "count"])).stdout).toBe(`v${round}:${round}\n`);
  }
  expect(named(join(user.dir, "dist"), "tally.txt")).toEqual([]);
  expect(named(join(user.home, "data"), "tally.txt")).toHaveLength(1);
});

test("a workspace's plugin stays approved when it writes, and finds the workspace's packages", async () => {
  const user = newUser({ "node_modules/helper/index.js": "" });
  for (const round of [1, 2]) {
    writeFiles(join(user.dir, "plugins/tally"), plugin(`v${round}`, 'require("helper");'));
    await user.json(["approve", "tally", "--yes"]);
    expect(await count(user)).toBe(`v${round}:${2 * round - 1}`);
    expect(await user.json(["plugin", "reload"])).toMatchObject([{ approval: "trusted_enabled" }]);
    expect(await count(user)).toBe(`v${round}:${2 * round}`);
  }
});

test("neither clean nor a build deletes what a server wrote while another host ran its generation", async () => {
  const user = newUser(project("v1"));
  const { generation_dir: dir } = await user.json(["build"]);
  const { entry } = JSON.parse(readFileSync(join(dir, "tenon.json"), "utf8")).program;
  execFileSync(process.execPath, [join(dir, entry)], { input: '{"id":1,"method":"tools/call","params":{}}\n' });
  expect(await user.json(["clean", "--all"])).toEqual({ removed: [], kept: [dir] });
  const { issues } = await user.json(["build"]);
  expect(issues).toContainEqual(expect.objectContaining({ code: "generation-set-aside" }));
  await user.json(["clean", "--all"]);
  expect(named(join(user.dir, "dist"), "tally.txt")).toEqual([expect.stringMatching(/^changed-/)]);
});
