import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { afterAll, inject } from "vitest";
import { scratch, writeFiles } from "./files.ts";

export const packageDir = inject("packageDir");
export const cliPath = join(packageDir, "dist", "cli.js");

const users = [];
const children = new Set();

afterAll(async () => {
  for (const child of children) child.kill("SIGKILL");
  const withDaemon = users.filter(({ home }) => existsSync(join(home, "daemon.log")));
  await Promise.all(withDaemon.map((user) => user.run(["daemon", "stop"])));
});

/** Starts a program. `stdout` and `stderr` grow while it runs, and `exited` gives both with its exit code. */
export function start(command, args, { input, ...options } = {}) {
  const child = spawn(command, args, options);
  children.add(child);
  const running = { child, stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      running[name] += text;
    });
  }
  child.stdin.on("error", () => {});
  if (input !== undefined) child.stdin.end(input);
  running.exited = new Promise((resolve, reject) => {
    child.on("error", reject).on("close", (code, signal) => {
      children.delete(child);
      resolve({ code, signal, stdout: running.stdout, stderr: running.stderr });
    });
  });
  return running;
}

/** What a package manager needs of this machine's variables to reach its registry. */
export function registryVariables() {
  const needed = /^(?:NODE_EXTRA_CA_CERTS|SSL_CERT_\w+|https?_proxy|no_proxy|npm_config_(?:registry|cache))$/i;
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => needed.test(name)));
}

/** Someone with tenon installed, an empty home, and a working folder `dir` that holds `files`. */
export function newUser(files = {}) {
  const base = scratch();
  const dir = writeFiles(scratch(), files);
  const home = join(base, ".tenon");
  const env = { PATH: process.env.PATH, HOME: base, TENON_HOME: home };
  const user = {
    dir,
    home,
    env,
    write: (more) => writeFiles(dir, more),
    /** `cwd` is relative to `dir`, and `env` adds to the user's. */
    start: (args, { cwd = ".", env: more, ...options } = {}) =>
      start(process.execPath, [cliPath, ...args], { ...options, cwd: join(dir, cwd), env: { ...env, ...more } }),
    run: (args, options) => user.start(args, { input: "", ...options }).exited,
    /** The JSON result of a command that must succeed. */
    json: (args, options) => jsonOf(0, args, options),
    /** The `error` of a command that must fail. */
    failure: async (args, options) => (await jsonOf(1, args, options)).error,
  };
  async function jsonOf(expected, args, options) {
    const { code, stdout, stderr } = await user.run([...args, "--json"], options);
    if (code !== expected) throw new Error(`tenon ${args.join(" ")} exited with ${code}\n${stdout}\n${stderr}`);
    return JSON.parse(stdout);
  }
  users.push(user);
  return user;
}

/** The variables under which `fs.watch` succeeds and then reports nothing, as on a network drive. */
export function withoutFileEvents() {
  const deafen = `const fs = require("node:fs");
    const { watch } = fs;
    fs.watch = (path) => Object.assign(watch(path), { emit: () => false });
    require("node:module").syncBuiltinESMExports();`;
  return { NODE_OPTIONS: `--require ${JSON.stringify(join(scratch({ "deafen.cjs": deafen }), "deafen.cjs"))}` };
}

/** The text of a src/index.ts. `members` is the inside of the definition, after its name and version. */
export function extensionSource(members, { name = "demo", version = "0.1.0", head = "" } = {}) {
  return `import { defineExtension, tool } from "tenon";
import { z } from "zod";
${head}
export default defineExtension({
  name: "${name}",
  version: "${version}",
  description: "An extension under test.",
  ${members}
});
`;
}
