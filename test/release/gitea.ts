import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { chownSync, copyFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { scratch, writeFiles } from "../support/files.ts";
import { start } from "../support/user.ts";

const NOBODY = 65534;

/** A real Gitea on loopback with the user `acme`. It asks nothing of any other host. */
export async function startGitea() {
  if (!process.env.TENON_GITEA) throw new Error("Set TENON_GITEA to the gitea program; see .ci/setup/release.sh.");
  const dir = scratch();
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  const [program, config] = ["gitea", "app.ini"].map((name) => join(dir, name));
  // Gitea does not run as root, and an ordinary user may not be able to reach the program where it is installed.
  const user = process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  copyFileSync(process.env.TENON_GITEA, program);
  writeFiles(dir, { "app.ini": configuration(dir, port) });
  if (user.uid) for (const path of [dir, config]) chownSync(path, NOBODY, NOBODY);
  const options = { ...user, cwd: dir, env: { HOME: dir, PATH: "/usr/local/bin:/usr/bin:/bin", USER: "gitea" } };
  const run = (...args) => execFileSync(program, ["--config", config, ...args], { ...options, encoding: "utf8" });
  run("migrate");
  const account = ["--username=acme", "--random-password", "--email=acme@example.com", "--must-change-password=false"];
  const [token] = /\b[0-9a-f]{40}\b/.exec(run("admin", "user", "create", ...account, "--access-token"));

  const server = start(program, ["--config", config, "web"], options);
  async function api(method, path, body) {
    const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
    const response = await fetch(`${origin}/api/v1${path}`, { method, headers, body: JSON.stringify(body) });
    if (!response.ok) throw new Error(`${method} ${path}: ${response.status} ${await response.text()}`);
    return response.json();
  }
  while (!(await api("GET", "/version").catch(() => undefined))) {
    if (server.child.exitCode !== null) throw new Error(`Gitea did not start:\n${server.stdout}${server.stderr}`);
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  return { origin, api, env: { GITHUB_API_URL: `${origin}/api/v1`, GITHUB_TOKEN: token } };
}

function configuration(dir, port) {
  return `WORK_PATH = ${dir}
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
ROOT_URL = http://127.0.0.1:${port}/
DISABLE_SSH = true
OFFLINE_MODE = true
[database]
DB_TYPE = sqlite3
[security]
INSTALL_LOCK = true
[api]
MAX_RESPONSE_ITEMS = 2
[cron]
ENABLED = false
[cron.update_checker]
ENABLED = false
[actions]
ENABLED = false
[log]
LEVEL = Warn
`;
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
