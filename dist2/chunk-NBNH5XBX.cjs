"use strict";const ownUrl="file://"+__filename;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  daemonStatus: () => daemonStatus,
  isDaemonGone: () => isDaemonGone,
  openDaemon: () => openDaemon,
  stopDaemon: () => stopDaemon,
  untilStopped: () => untilStopped
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_GSEGUC22 = require("./chunk-GSEGUC22.cjs");
var import_chunk_CIM3KGCD = require("./chunk-CIM3KGCD.cjs");
var import_chunk_ZGCWHV4I = require("./chunk-ZGCWHV4I.cjs");
var import_chunk_3B2JPJ5A = require("./chunk-3B2JPJ5A.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
var import_node_path = require("node:path");
var import_promises = require("node:timers/promises");
var import_node_child_process = require("node:child_process");
var import_node_fs = require("node:fs");
var import_node_http = require("node:http");
var import_node_net = require("node:net");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
(0, import_chunk_HGA3LSQY.init_variables)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
(0, import_chunk_HGA3LSQY.init_variables)();
var LOG_BYTES_KEPT = 1024 * 1024;
function startDaemon(home) {
  const logPath = (0, import_chunk_HGA3LSQY.homePath)((0, import_chunk_3B2JPJ5A.makePrivateDir)(home), "daemonLog");
  const isLarge = ((0, import_node_fs.statSync)(logPath, { throwIfNoEntry: false })?.size ?? 0) > LOG_BYTES_KEPT;
  const log = (0, import_node_fs.openSync)(logPath, isLarge ? "w" : "a", 384);
  const child = (0, import_node_child_process.spawn)(process.execPath, [(0, import_chunk_CIM3KGCD.daemonScript)()], {
    cwd: home,
    env: { ...(0, import_chunk_HGA3LSQY.pickVariables)(process.env, import_chunk_HGA3LSQY.BASIC_VARIABLES), TENON_HOME: home },
    stdio: ["ignore", log, log, "ipc"],
    detached: true,
    windowsHide: true
  });
  (0, import_node_fs.closeSync)(log);
  return new Promise((resolve2, reject) => {
    child.on("error", reject);
    child.on("message", ({ error }) => {
      child.disconnect();
      child.unref();
      if (error) reject((0, import_chunk_HGA3LSQY.fromFailure)(error));
      else resolve2();
    });
    child.on("close", (code) => {
      if (!code) resolve2();
      else reject(new import_chunk_HGA3LSQY.TenonError("daemon_failed", `The daemon exited with code ${code}.`, { fix: `See ${logPath}.` }));
    });
  });
}
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
var ANSWER_MS = 6e4;
async function send(socketPath2, { body, headers, ...options }) {
  const response = await new Promise((resolve2, reject) => {
    (0, import_node_http.request)(
      { ...options, ...over(socketPath2), headers: { host: "tenon", "content-type": "application/json", ...headers } },
      resolve2
    ).on("error", (error) => reject(explain(error))).end(body === void 0 ? void 0 : JSON.stringify(body));
  });
  if ((response.statusCode ?? 500) < 400) return response;
  throw (0, import_chunk_HGA3LSQY.fromFailure)((await jsonOf(response)).error);
}
async function askDaemon(socketPath2, exchange, limitMs = ANSWER_MS) {
  const signal = AbortSignal.timeout(limitMs);
  try {
    return await jsonOf(await send(socketPath2, { ...exchange, signal }));
  } catch (error) {
    if (!signal.aborted) throw error;
    throw new import_chunk_HGA3LSQY.TenonError("daemon_unresponsive", `The daemon at ${socketPath2} gave no answer in ${limitMs / 1e3} s.`, {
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
  const parser = (0, import_chunk_GSEGUC22.createParser)({ onEvent: (message) => parsed.push(message) });
  for await (const chunk of chunksOf(response)) {
    parser.feed(chunk);
    for (const { event = "", data } of parsed.splice(0)) {
      if (event === "error") throw (0, import_chunk_HGA3LSQY.fromFailure)(JSON.parse(data).error);
      yield { event, data: JSON.parse(data) };
    }
  }
}
function upgrade(socketPath2, { path, headers }) {
  return new Promise((resolve2, reject) => {
    (0, import_node_http.request)({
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
  return { createConnection: () => (0, import_node_net.connect)(socketPath2), setHost: false };
}
async function* chunksOf(response) {
  try {
    yield* response.setEncoding("utf8");
  } catch (error) {
    throw explain(error);
  }
}
function explain(error) {
  const code = (0, import_chunk_HGA3LSQY.codeOf)(error) ?? "";
  if (["ENOENT", "ECONNREFUSED", "ENOTSOCK"].includes(code)) {
    return new import_chunk_HGA3LSQY.TenonError("daemon_not_running", "The daemon is not running.", { fix: "Run the command again." });
  }
  if (!["ECONNRESET", "EPIPE", "EAGAIN"].includes(code)) return error;
  return new import_chunk_HGA3LSQY.TenonError("daemon_lost", "The daemon ended before it had answered.", {
    fix: "Run the command again: it starts a new one.",
    cause: error
  });
}
var AUTHORITY_PATH = /^(NODE_EXTRA_CA_CERTS|SSL_CERT_FILE|(REQUESTS|CURL)_CA_BUNDLE)$/;
var PATIENCE_MS = 6e4;
var RECONNECT_MS = 250;
function isDaemonGone(error) {
  return ["daemon_not_running", "daemon_lost", "daemon_stopping"].includes((0, import_chunk_HGA3LSQY.codeOf)(error) ?? "");
}
async function openDaemon({ workspace, global }) {
  if (global && workspace)
    throw new import_chunk_HGA3LSQY.TenonError("usage", "--global and --workspace exclude each other.", { fix: "Give one of them." });
  const home = (0, import_chunk_HGA3LSQY.homeDir)();
  const socket = (0, import_chunk_CIM3KGCD.socketPath)(home);
  const where = global ? {} : workspace ? { workspace: (0, import_node_path.resolve)(workspace) } : { cwd: process.cwd() };
  const hello = { method: "POST", path: "/api/daemon/hello", body: { ...(0, import_chunk_CIM3KGCD.ownEdition)(), ...where } };
  for (const giveUpAt = Date.now() + PATIENCE_MS; ; ) {
    try {
      return new Daemon(socket, await askDaemon(socket, hello));
    } catch (error) {
      if (!isDaemonGone(error) || Date.now() > giveUpAt) throw error;
      if ((0, import_chunk_HGA3LSQY.codeOf)(error) === "daemon_not_running") await startDaemon(home);
      else await (0, import_promises.setTimeout)(25);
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
    this.offer([...import_chunk_HGA3LSQY.INHERITED_VARIABLES, ...greeting.wanted.global, ...greeting.wanted.workspace]);
  }
  /** Adds to `variables`, and says whether any of them was new. */
  offer(names) {
    const added = (0, import_chunk_HGA3LSQY.pickVariables)(
      process.env,
      names.filter((name) => !Object.hasOwn(this.variables, name))
    );
    for (const [name, value] of Object.entries(added)) if (AUTHORITY_PATH.test(name)) added[name] = (0, import_node_path.resolve)(value);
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
    const headers = { accept, [import_chunk_ZGCWHV4I.VARIABLES_HEADER]: Buffer.from(JSON.stringify(this.variables)).toString("base64url") };
    return { method, path: `${path}?${search}`, headers, body, signal };
  }
};
async function untilStopped(signal, session) {
  while (!signal.aborted) {
    await session().catch((error) => {
      if (!signal.aborted && !isDaemonGone(error)) throw error;
    });
    await (0, import_promises.setTimeout)(RECONNECT_MS, void 0, { signal }).catch(() => {
    });
  }
}
async function daemonStatus() {
  for (; ; ) {
    try {
      return await askDaemon((0, import_chunk_CIM3KGCD.socketPath)((0, import_chunk_HGA3LSQY.homeDir)()), { method: "GET", path: "/api/daemon" });
    } catch (error) {
      if ((0, import_chunk_HGA3LSQY.codeOf)(error) === "daemon_not_running") return void 0;
      if (!isDaemonGone(error)) throw error;
      await (0, import_promises.setTimeout)(25);
    }
  }
}
async function stopDaemon() {
  const running = await daemonStatus();
  if (!running) return false;
  await askDaemon((0, import_chunk_CIM3KGCD.socketPath)((0, import_chunk_HGA3LSQY.homeDir)()), { method: "POST", path: "/api/daemon/stop" }).catch((error) => {
    if (!isDaemonGone(error)) throw error;
  });
  while ((await daemonStatus())?.pid === running.pid) await (0, import_promises.setTimeout)(25);
  return true;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  daemonStatus,
  isDaemonGone,
  openDaemon,
  stopDaemon,
  untilStopped
});
