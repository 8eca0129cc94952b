import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  createParser
} from "./chunk-GSEGUC22.js";
import {
  daemonScript,
  ownEdition,
  socketPath
} from "./chunk-CIM3KGCD.js";
import {
  VARIABLES_HEADER
} from "./chunk-ZGCWHV4I.js";
import {
  makePrivateDir
} from "./chunk-3B2JPJ5A.js";
import {
  BASIC_VARIABLES,
  INHERITED_VARIABLES,
  TenonError,
  codeOf,
  fromFailure,
  homeDir,
  homePath,
  init_always_loaded,
  init_error,
  init_variables,
  pickVariables
} from "./chunk-HGA3LSQY.js";

// packages/host/src/remote/daemon.ts
init_always_loaded();
init_error();
init_variables();
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

// packages/host/src/remote/start-daemon.ts
init_always_loaded();
init_error();
init_variables();
import { spawn } from "node:child_process";
import { closeSync, openSync, statSync } from "node:fs";
var LOG_BYTES_KEPT = 1024 * 1024;
function startDaemon(home) {
  const logPath = homePath(makePrivateDir(home), "daemonLog");
  const isLarge = (statSync(logPath, { throwIfNoEntry: false })?.size ?? 0) > LOG_BYTES_KEPT;
  const log = openSync(logPath, isLarge ? "w" : "a", 384);
  const child = spawn(process.execPath, [daemonScript()], {
    cwd: home,
    env: { ...pickVariables(process.env, BASIC_VARIABLES), TENON_HOME: home },
    stdio: ["ignore", log, log, "ipc"],
    detached: true,
    windowsHide: true
  });
  closeSync(log);
  return new Promise((resolve2, reject) => {
    child.on("error", reject);
    child.on("message", ({ error }) => {
      child.disconnect();
      child.unref();
      if (error) reject(fromFailure(error));
      else resolve2();
    });
    child.on("close", (code) => {
      if (!code) resolve2();
      else reject(new TenonError("daemon_failed", `The daemon exited with code ${code}.`, { fix: `See ${logPath}.` }));
    });
  });
}

// packages/host/src/remote/wire.ts
init_always_loaded();
init_error();
import { request } from "node:http";
import { connect } from "node:net";
var ANSWER_MS = 6e4;
async function send(socketPath2, { body, headers, ...options }) {
  const response = await new Promise((resolve2, reject) => {
    request(
      { ...options, ...over(socketPath2), headers: { host: "tenon", "content-type": "application/json", ...headers } },
      resolve2
    ).on("error", (error) => reject(explain(error))).end(body === void 0 ? void 0 : JSON.stringify(body));
  });
  if ((response.statusCode ?? 500) < 400) return response;
  throw fromFailure((await jsonOf(response)).error);
}
async function askDaemon(socketPath2, exchange, limitMs = ANSWER_MS) {
  const signal = AbortSignal.timeout(limitMs);
  try {
    return await jsonOf(await send(socketPath2, { ...exchange, signal }));
  } catch (error) {
    if (!signal.aborted) throw error;
    throw new TenonError("daemon_unresponsive", `The daemon at ${socketPath2} gave no answer in ${limitMs / 1e3} s.`, {
      fix: "Kill the Node process that runs tenon's daemon.js. The next command starts a new one, and no link is lost."
    });
  }
}
async function jsonOf(response) {
  let text = "";
  for await (const chunk of chunksOf(response)) text += chunk;
  return text === "" ? void 0 : JSON.parse(text);
}
async function* streamedEvents(response) {
  const parsed = [];
  const parser = createParser({ onEvent: (message) => parsed.push(message) });
  for await (const chunk of chunksOf(response)) {
    parser.feed(chunk);
    for (const { event = "", data } of parsed.splice(0)) {
      if (event === "error") throw fromFailure(JSON.parse(data).error);
      yield { event, data: JSON.parse(data) };
    }
  }
}
function upgrade(socketPath2, { path, headers }) {
  return new Promise((resolve2, reject) => {
    request({
      ...over(socketPath2),
      path,
      headers: { ...headers, host: "tenon", connection: "upgrade", upgrade: "tenon" }
    }).on("upgrade", (_, socket, head) => {
      socket.unshift(head);
      resolve2(socket);
    }).on("error", (error) => reject(explain(error))).end();
  });
}
function over(socketPath2) {
  return { createConnection: () => connect(socketPath2), setHost: false };
}
async function* chunksOf(response) {
  try {
    yield* response.setEncoding("utf8");
  } catch (error) {
    throw explain(error);
  }
}
function explain(error) {
  const code = codeOf(error) ?? "";
  if (["ENOENT", "ECONNREFUSED", "ENOTSOCK"].includes(code)) {
    return new TenonError("daemon_not_running", "The daemon is not running.", { fix: "Run the command again." });
  }
  if (!["ECONNRESET", "EPIPE", "EAGAIN"].includes(code)) return error;
  return new TenonError("daemon_lost", "The daemon ended before it had answered.", {
    fix: "Run the command again: it starts a new one.",
    cause: error
  });
}

// packages/host/src/remote/daemon.ts
var AUTHORITY_PATH = /^(NODE_EXTRA_CA_CERTS|SSL_CERT_FILE|(REQUESTS|CURL)_CA_BUNDLE)$/;
var PATIENCE_MS = 6e4;
var RECONNECT_MS = 250;
function isDaemonGone(error) {
  return ["daemon_not_running", "daemon_lost", "daemon_stopping"].includes(codeOf(error) ?? "");
}
async function openDaemon({ workspace, global }) {
  if (global && workspace)
    throw new TenonError("usage", "--global and --workspace exclude each other.", { fix: "Give one of them." });
  const home = homeDir();
  const socket = socketPath(home);
  const where = global ? {} : workspace ? { workspace: resolve(workspace) } : { cwd: process.cwd() };
  const hello = { method: "POST", path: "/api/daemon/hello", body: { ...ownEdition(), ...where } };
  for (const giveUpAt = Date.now() + PATIENCE_MS; ; ) {
    try {
      return new Daemon(socket, await askDaemon(socket, hello));
    } catch (error) {
      if (!isDaemonGone(error) || Date.now() > giveUpAt) throw error;
      if (codeOf(error) === "daemon_not_running") await startDaemon(home);
      else await sleep(25);
    }
  }
}
var Daemon = class {
  /** Undefined in the global scope. */
  workspace;
  watchIntervalMs;
  /** Those of this process that the extensions would take. They go with each request, and hold for no other. */
  variables = {};
  #socket;
  constructor(socket, greeting) {
    this.#socket = socket;
    this.workspace = greeting.workspace;
    this.watchIntervalMs = greeting.watch_interval_ms;
    this.offer([...INHERITED_VARIABLES, ...greeting.wanted.global, ...greeting.wanted.workspace]);
  }
  /** Adds to `variables`, and says whether any of them was new. */
  offer(names) {
    const added = pickVariables(
      process.env,
      names.filter((name) => !Object.hasOwn(this.variables, name))
    );
    for (const [name, value] of Object.entries(added)) if (AUTHORITY_PATH.test(name)) added[name] = resolve(value);
    Object.assign(this.variables, added);
    return Object.keys(added).length > 0;
  }
  async request(route, options = {}) {
    return await jsonOf(await send(this.#socket, this.#exchange(route, options)));
  }
  /** Resolves once the stream is open. */
  async events(route, options = {}) {
    return streamedEvents(await send(this.#socket, this.#exchange(route, options, "text/event-stream")));
  }
  upgrade(path, query) {
    return upgrade(this.#socket, this.#exchange(`GET ${path}`, { query }));
  }
  #exchange(route, options, accept = "application/json") {
    const { body, query, signal } = options;
    const [method = "", pattern = ""] = route.split(" ");
    const path = pattern.replace(/:(name|id|key)/g, (_, part) => encodeURIComponent(options[part] ?? ""));
    const given = Object.entries({ workspace: this.workspace, ...query }).filter(([, value]) => value !== void 0);
    const search = new URLSearchParams(given.map(([key, value]) => [key, String(value)]));
    const headers = { accept, [VARIABLES_HEADER]: Buffer.from(JSON.stringify(this.variables)).toString("base64url") };
    return { method, path: `${path}?${search}`, headers, body, signal };
  }
};
async function untilStopped(signal, session) {
  while (!signal.aborted) {
    await session().catch((error) => {
      if (!signal.aborted && !isDaemonGone(error)) throw error;
    });
    await sleep(RECONNECT_MS, void 0, { signal }).catch(() => {
    });
  }
}
async function daemonStatus() {
  for (; ; ) {
    try {
      return await askDaemon(socketPath(homeDir()), { method: "GET", path: "/api/daemon" });
    } catch (error) {
      if (codeOf(error) === "daemon_not_running") return void 0;
      if (!isDaemonGone(error)) throw error;
      await sleep(25);
    }
  }
}
async function stopDaemon() {
  const running = await daemonStatus();
  if (!running) return false;
  await askDaemon(socketPath(homeDir()), { method: "POST", path: "/api/daemon/stop" }).catch((error) => {
    if (!isDaemonGone(error)) throw error;
  });
  while ((await daemonStatus())?.pid === running.pid) await sleep(25);
  return true;
}

export {
  isDaemonGone,
  openDaemon,
  untilStopped,
  daemonStatus,
  stopDaemon
};
