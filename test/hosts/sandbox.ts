import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";
import { scratch, writeFiles } from "../support/files.ts";
import { wanted } from "../support/needs.ts";
import { cliPath, start } from "../support/user.ts";
import { hostModules } from "./launchers.ts";

const isRoot = process.getuid?.() === 0;
const cleanups = [];

afterAll(async () => {
  for (const cleanup of cleanups.reverse()) await cleanup();
});

export function hostsWanted() {
  return wanted("hosts", "Linux and the agent hosts' own CLIs (npm run test:hosts)");
}

/** A machine for other makers' CLIs: an empty home, an empty environment, and no network but its own loopback. */
export async function newSandbox() {
  const home = scratch();
  const [dir, tmp, bin] = ["project", "tmp", "bin"].map((name) => join(home, name));
  for (const folder of [dir, tmp, bin]) mkdirSync(folder);
  symlinkSync(process.execPath, join(bin, "node"));
  symlinkSync(cliPath, join(bin, "tenon"));
  const network = await isolatedNetwork();
  const enter = [`--target=${network.pid}`, "--net", ...(isRoot ? [] : ["--user", "--preserve-credentials"])];
  const PATH = `${bin}:${join(hostModules(), ".bin")}:/usr/bin:/bin`;

  const sandbox = {
    home,
    /** The working directory of every command. */
    dir,
    env: { HOME: home, TMPDIR: tmp, PATH, LANG: "C.UTF-8", TERM: "dumb" },
    /** Paths are relative to the home. */
    write: (files) => writeFiles(home, files),
    start: ([command, ...args], { env, ...options } = {}) =>
      start("nsenter", [...enter, command, ...args], { cwd: dir, ...options, env: { ...sandbox.env, ...env } }),
    /** The output of a command that must succeed. */
    async run(argv, options) {
      const { code, stdout, stderr } = await sandbox.start(argv, { input: "", ...options }).exited;
      if (code !== 0) throw new Error(`${argv.join(" ")} exited with ${code}\n${stdout}\n${stderr}`);
      return { stdout, stderr };
    },
    /** Answers HTTP from the test's process on the sandbox's loopback, and gives the URL. */
    async serve(handler) {
      network.send("listen");
      const [, listener] = await once(network, "message");
      const server = createServer(handler).listen(listener);
      cleanups.push(() => server.close().closeAllConnections());
      await once(server, "listening");
      return `http://127.0.0.1:${server.address().port}`;
    },
  };
  cleanups.push(() => existsSync(join(home, ".tenon", "daemon.log")) && sandbox.run(["tenon", "daemon", "stop"]));
  return sandbox;
}

async function isolatedNetwork() {
  const keeper = [process.execPath, fileURLToPath(new URL("network.mjs", import.meta.url))];
  const argv = [isRoot ? "-n" : "-rn", "sh", "-c", 'ip link set lo up && exec "$@"', "sh", ...keeper];
  const env = { PATH: "/usr/sbin:/usr/bin:/sbin:/bin" };
  const child = spawn("unshare", argv, { env, stdio: ["ignore", "ignore", "inherit", "ipc"] });
  cleanups.push(() => child.kill());
  const [first] = await Promise.race([once(child, "message"), once(child, "exit")]);
  if (first !== "ready") throw new Error("Could not make a network namespace; this needs unshare and ip.");
  return child;
}
