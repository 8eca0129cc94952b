// Usage: node trial.mjs <cli.js> <folder with node_modules> <empty folder> <JSON case>
// Runs a published server under Node, builds it, deletes the project, and runs a copy of the generation. It prints what
// each run gave. Start it with no network but loopback. $API in the case's `env` is the address of a mock.
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";

const [cli, installed, dir, json] = process.argv.slice(2);
const { name, bin, args = [], env = {}, calls, reply = {} } = JSON.parse(json);

const api = createServer((_, response) =>
  response.setHeader("content-type", "application/json").end(JSON.stringify(reply)),
);
await once(api.listen(0, "127.0.0.1"), "listening");
const variables = JSON.parse(JSON.stringify(env).replaceAll("$API", `http://127.0.0.1:${api.address().port}`));

const project = join(dir, "project");
const server = join(project, "server");
spawnSync("cp", ["-a", installed, project]);
cpSync(join(project, "node_modules", name), server, { recursive: true });
const plain = await run(join(project, "node_modules", name, bin));

const build = spawnSync(process.execPath, [cli, "build", "--json"], {
  cwd: server,
  env: surroundings(),
  encoding: "utf8",
});
const built = JSON.parse(build.stdout);
const copy = join(dir, "a copy");
if (built.generation_dir) cpSync(built.generation_dir, copy, { recursive: true });
rmSync(project, { recursive: true });
const { program } = built.generation_dir ? JSON.parse(readFileSync(join(copy, "tenon.json"), "utf8")) : {};
const lone = program && (await run(join(copy, program.entry), ...program.args));
process.stdout.write(JSON.stringify({ plain, built, lone }), () => process.exit());

function surroundings() {
  const home = join(dir, "home");
  rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  mkdirSync(home);
  return { PATH: process.env.PATH, HOME: home, TMPDIR: home };
}

async function run(...words) {
  const client = new Client({ name: "test", version: "1.0.0" });
  const env = { ...surroundings(), ...variables };
  const launch = { command: process.execPath, args: [...words, ...args], env, cwd: env.HOME, stderr: "ignore" };
  try {
    await client.connect(new StdioClientTransport(launch));
    const { tools } = await client.listTools();
    const answers = [];
    for (const [name, input] of calls) answers.push(await client.callTool({ name, arguments: input }));
    return { tools, answers };
  } catch (error) {
    return { error: error.message };
  } finally {
    await client.close();
  }
}
