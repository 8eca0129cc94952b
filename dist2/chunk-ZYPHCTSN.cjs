"use strict";const ownUrl="file://"+__filename;
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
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
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  WorkingCopy: () => WorkingCopy,
  connect: () => connect,
  fromCompozyResult: () => fromCompozyResult,
  launchFor: () => launchFor,
  launchStaged: () => launchStaged,
  requireFreePort: () => requireFreePort,
  startServer: () => startServer,
  startsInWorkspace: () => startsInWorkspace,
  workingCopyOf: () => workingCopyOf
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_YVLOQEMX = require("./chunk-YVLOQEMX.cjs");
var import_chunk_SWDUBROD = require("./chunk-SWDUBROD.cjs");
var import_chunk_5QLBZWZH = require("./chunk-5QLBZWZH.cjs");
var import_chunk_7CPC6YYK = require("./chunk-7CPC6YYK.cjs");
var import_chunk_CX7K3SGA = require("./chunk-CX7K3SGA.cjs");
var import_chunk_4WONVAIY = require("./chunk-4WONVAIY.cjs");
var import_chunk_RL6QTBVG = require("./chunk-RL6QTBVG.cjs");
var import_chunk_NEQZZUQD = require("./chunk-NEQZZUQD.cjs");
var import_chunk_3I6WJIL2 = require("./chunk-3I6WJIL2.cjs");
var import_chunk_MRAPPLXC = require("./chunk-MRAPPLXC.cjs");
var import_chunk_ZXA3FTKP = require("./chunk-ZXA3FTKP.cjs");
var import_chunk_KRVGNNTP = require("./chunk-KRVGNNTP.cjs");
var import_chunk_ULFJAVEO = require("./chunk-ULFJAVEO.cjs");
var import_chunk_57G2423H = require("./chunk-57G2423H.cjs");
var import_chunk_BFVSRII4 = require("./chunk-BFVSRII4.cjs");
var import_chunk_B46XDYIF = require("./chunk-B46XDYIF.cjs");
var import_chunk_KZCALBPU = require("./chunk-KZCALBPU.cjs");
var import_chunk_PJIKPPCT = require("./chunk-PJIKPPCT.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
var import_node_net = require("node:net");
var import_promises = require("node:timers/promises");
var import_node_crypto = require("node:crypto");
var import_node_fs = __toESM(require("node:fs"));
var import_node_path = require("node:path");
var import_node_crypto2 = require("node:crypto");
var import_node_crypto3 = require("node:crypto");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
var LOOPBACK = "127.0.0.1";
var RETRY_MS = 100;
function withDebugger(launch, { port, waits }) {
  if (!/(?:^|[\\/])node(?:\.exe)?$/.test(launch.command)) {
    throw new import_chunk_HGA3LSQY.TenonError("not_debuggable", `--inspect debugs Node programs, and this one runs ${launch.command}.`, {
      fix: "Leave the flag out, and attach that language's own debugger to the process."
    });
  }
  return {
    ...launch,
    args: [`--inspect-${waits ? "wait" : "port"}=${LOOPBACK}:${port}`, ...launch.args],
    // The runtime then sets no time limit, and lets Node load each file under its own address.
    env: { ...launch.env, TENON_INSPECT: "1", NODE_DISABLE_COMPILE_CACHE: "1" }
  };
}
async function requireFreePort(port) {
  const free = await freePort(port);
  if (free !== void 0) return free;
  throw new import_chunk_HGA3LSQY.TenonError("listen_failed", `The debugger cannot listen on ${LOOPBACK}:${port}.`, {
    fix: "Stop what listens there, which may be an earlier `tenon dev --inspect`, or choose another with --inspect-port."
  });
}
async function listenWhenFree({ pid, closed }, port) {
  let isRunning2 = true;
  void closed.then(() => {
    isRunning2 = false;
  });
  while (isRunning2 && await freePort(port) === void 0) await (0, import_promises.setTimeout)(RETRY_MS);
  if (isRunning2 && pid) process._debugProcess(pid);
}
function freePort(port) {
  return new Promise((resolve2) => {
    const server = (0, import_node_net.createServer)((socket) => socket.destroy()).on("error", () => resolve2(void 0));
    server.listen(port, LOOPBACK, () => {
      const taken = server.address().port;
      server.close(() => resolve2(taken));
    });
  });
}
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
var FORMAT = 1;
var DATA = /(?<!node_modules\/.*|(?:^|\/)package)\.(?:json|jsonl|ndjson|csv|tsv|txt|log|db|sqlite3?)$/;
var chunk = Buffer.allocUnsafe(64 * 1024);
var WorkingCopy = class _WorkingCopy {
  #parent;
  #name;
  #root;
  constructor(dataDir, hash) {
    this.#parent = (0, import_node_path.resolve)(dataDir, "working-copy");
    this.#name = hash.slice(0, 12);
    this.#root = (0, import_node_path.join)(this.#parent, this.#name);
  }
  static allIn(dataDir) {
    const names = (0, import_chunk_5QLBZWZH.namesIn)((0, import_node_path.join)(dataDir, "working-copy")).flatMap((name) => /^(\w{12})\.json$/.exec(name)?.[1] ?? []);
    return names.map((name) => new _WorkingCopy(dataDir, name));
  }
  /** Gives the folder to run from: the files of `source`, and all that any version wrote. It is held until `handOver`. */
  enter(source) {
    (0, import_node_fs.mkdirSync)(this.#root, { recursive: true, mode: 448 });
    for (const pid of this.#holders()) if (!(0, import_chunk_SWDUBROD.isRunning)(pid)) import_node_fs.default.rmSync(`${this.#root}.${pid}`, { force: true });
    import_node_fs.default.writeFileSync(`${this.#root}.${process.pid}`, "");
    this.#update(({ shipped }) => {
      for (const { path, kind } of (0, import_chunk_5QLBZWZH.listTree)(source)) {
        const [from, to] = [(0, import_node_path.join)(source, path), (0, import_node_path.join)(this.#root, path)];
        const target = kind === "symlink" ? targetOf(source, from) : void 0;
        const file = shipped[path] ?? { digest: target ?? digestOf(from) };
        shipped[path] = file;
        if (!isAsShipped(to, file)) {
          if (statOf(to) && DATA.test(path)) continue;
          if (statOf(to)) (0, import_chunk_KZCALBPU.rename)(import_node_fs.default, to, this.#aside(path));
          this.#put(to, (draft) => target ? import_node_fs.default.symlinkSync(target, draft) : import_node_fs.default.copyFileSync(from, draft));
        }
        file.mark = markOf(to);
      }
    });
    this.#collect();
    if (!(0, import_chunk_SWDUBROD.hashInName)(source)) this.#linkPackagesAbove(source);
    return import_node_fs.default.realpathSync(this.#root);
  }
  /** Gives what was written here to the versions that are running, and lets go unless this process still runs it. */
  handOver(stillRuns) {
    if (!(0, import_node_fs.existsSync)(this.#root)) return;
    if (!stillRuns) import_node_fs.default.rmSync(`${this.#root}.${process.pid}`, { force: true });
    for (const other of this.#others()) if (other.#holders().some(import_chunk_SWDUBROD.isRunning)) other.#collect();
  }
  /** Deletes the shipped files, and keeps what was written. */
  strip() {
    for (const [path, file] of Object.entries(this.#read().shipped)) {
      if (isAsShipped((0, import_node_path.join)(this.#root, path), file)) import_node_fs.default.rmSync((0, import_node_path.join)(this.#root, path));
    }
  }
  /** Takes out of its generation all that changed after `sinceMs`. Additions alone are what the program goes on with. */
  rescue(generation, sinceMs) {
    const written = filesIn(generation).filter((path) => import_node_fs.default.lstatSync((0, import_node_path.join)(generation, path)).ctimeMs > sinceMs);
    const wereAdded = !(0, import_chunk_SWDUBROD.isAltered)(generation, (path) => written.includes(path));
    this.#update(() => {
    });
    for (const path of written) {
      const [from, to] = [(0, import_node_path.join)(generation, path), (0, import_node_path.join)(this.#root, path)];
      const isKnown = _WorkingCopy.allIn((0, import_node_path.dirname)(this.#parent)).some((copy) => statOf((0, import_node_path.join)(copy.#root, path)));
      this.#put(wereAdded && !isKnown ? to : this.#aside(path), (draft) => (0, import_chunk_KZCALBPU.rename)(import_node_fs.default, from, draft));
    }
  }
  /** Takes over what was written in the other copies, and deletes those that no process holds. */
  #collect() {
    for (const other of this.#others()) {
      const isHeld = other.#holders().some(import_chunk_SWDUBROD.isRunning);
      const theirs = other.#read().shipped;
      this.#update(({ shipped, taken }) => {
        for (const path of filesIn(other.#root)) {
          const [from, key] = [(0, import_node_path.join)(other.#root, path), `${other.#name}/${path}`];
          const mark = markOf(from, "mtimeMs");
          if (taken[key] === mark || isAsShipped(from, theirs[path])) continue;
          this.#take(from, path, shipped[path], Boolean(shipped[path] ?? theirs[path]) && !DATA.test(path));
          taken[key] = mark;
        }
        if (isHeld) return;
        for (const key of Object.keys(taken)) if (key.startsWith(other.#name)) delete taken[key];
        for (const name of (0, import_chunk_5QLBZWZH.namesIn)(this.#parent).filter((each) => each.startsWith(other.#name)).sort().reverse())
          (0, import_chunk_SWDUBROD.discard)((0, import_node_path.join)(this.#parent, name));
      });
    }
  }
  /** Of two files that were written apart, the older is set aside. */
  #take(from, path, shipped, isCode) {
    const to = (0, import_node_path.join)(this.#root, path);
    const [theirs, ours] = [statOf(from), isAsShipped(to, shipped) ? void 0 : statOf(to)];
    if (!theirs || theirs.ino === ours?.ino) return;
    try {
      if (!isCode && theirs.mtimeMs >= (ours?.mtimeMs ?? 0)) {
        if (ours) import_node_fs.default.linkSync(to, this.#aside(path));
        this.#put(to, (draft) => import_node_fs.default.linkSync(from, draft));
        return;
      }
    } catch {
    }
    if (statOf(from)) import_node_fs.default.linkSync(from, this.#aside(path));
  }
  /** By a rename, since another process may be reading that file. */
  #put(path, make) {
    const draft = (0, import_node_path.join)(this.#parent, `.${(0, import_node_crypto.randomUUID)()}`);
    (0, import_node_fs.mkdirSync)((0, import_node_path.dirname)(path), { recursive: true });
    make(draft);
    (0, import_chunk_KZCALBPU.rename)(import_node_fs.default, draft, path);
  }
  #aside(path) {
    const kept = (0, import_node_path.join)(this.#parent, "set-aside", `${path}.${Date.now()}-${(0, import_node_crypto.randomUUID)().slice(0, 4)}`);
    (0, import_node_fs.mkdirSync)((0, import_node_path.dirname)(kept), { recursive: true });
    return kept;
  }
  /** A plugin in a workspace finds that workspace's packages, as it would in its own place. */
  #linkPackagesAbove(folder) {
    const [packages, link] = [(0, import_node_path.join)((0, import_node_path.dirname)(folder), "node_modules"), (0, import_node_path.join)(this.#parent, "node_modules")];
    if (statOf(link) || (0, import_node_path.dirname)(folder) === folder) return;
    if ((0, import_node_fs.existsSync)(packages)) import_node_fs.default.symlinkSync(packages, link, "junction");
    else this.#linkPackagesAbove((0, import_node_path.dirname)(folder));
  }
  #others() {
    return _WorkingCopy.allIn((0, import_node_path.dirname)(this.#parent)).filter((other) => other.#name !== this.#name);
  }
  #holders() {
    return (0, import_chunk_5QLBZWZH.namesIn)(this.#parent).flatMap((name) => Number(name.match(`^${this.#name}\\.(\\d+)$`)?.[1]) || []);
  }
  #update(change) {
    const contents = this.#read();
    const before = (0, import_node_fs.existsSync)(`${this.#root}.json`) && JSON.stringify(contents);
    change(contents);
    if (JSON.stringify(contents) !== before) (0, import_chunk_3I6WJIL2.writeFileAtomic)(`${this.#root}.json`, JSON.stringify(contents));
  }
  #read() {
    const contents = { format: FORMAT, shipped: {}, taken: {} };
    try {
      Object.assign(contents, JSON.parse(import_node_fs.default.readFileSync(`${this.#root}.json`, "utf8")));
    } catch {
    }
    Object.setPrototypeOf(contents.shipped, null);
    if (contents.format <= FORMAT) return contents;
    throw new import_chunk_HGA3LSQY.TenonError("state_too_new", `${this.#root}.json comes from a later tenon.`, { fix: "Upgrade tenon." });
  }
};
function isAsShipped(path, file) {
  return file !== void 0 && (file.mark === markOf(path) || file.digest === digestOf(path));
}
function targetOf(source, link) {
  const target = (0, import_node_path.resolve)((0, import_node_path.dirname)(link), (0, import_node_fs.readlinkSync)(link));
  return target.startsWith(source + import_node_path.sep) ? (0, import_node_fs.readlinkSync)(link) : target;
}
function filesIn(root) {
  return ((0, import_node_fs.existsSync)(root) ? (0, import_node_fs.readdirSync)(root, { recursive: true, withFileTypes: true }) : []).filter((entry) => entry.isFile() || entry.isSymbolicLink()).map(({ parentPath, name }) => (0, import_node_path.relative)(root, (0, import_node_path.join)(parentPath, name)).replaceAll(import_node_path.sep, "/"));
}
function statOf(path) {
  try {
    return import_node_fs.default.lstatSync(path);
  } catch {
    return void 0;
  }
}
function markOf(path, time = "ctimeMs") {
  const stats = statOf(path);
  return `${stats?.ino} ${stats?.size} ${stats?.[time]}`;
}
function digestOf(path) {
  const stats = statOf(path);
  if (!stats?.isFile()) return stats?.isSymbolicLink() ? (0, import_node_fs.readlinkSync)(path) : void 0;
  const hash = (0, import_node_crypto.createHash)("sha256");
  for (const piece of (0, import_chunk_5QLBZWZH.piecesOf)(path, chunk)) hash.update(piece);
  return hash.digest("base64");
}
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_limits)();
(0, import_chunk_HGA3LSQY.init_variables)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
(0, import_chunk_HGA3LSQY.init_limits)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
function healthOf(result) {
  const { healthy, message } = (0, import_chunk_PJIKPPCT.fieldsIn)(result) ?? {};
  return { healthy: healthy === true, message: (0, import_chunk_PJIKPPCT.textIn)(message) };
}
(0, import_chunk_HGA3LSQY.init_always_loaded)();
var CONFLICT = 409;
var MAX_CHOICES = 4;
var Clarifications = class {
  #open = /* @__PURE__ */ new Map();
  async during(call, work) {
    const id = (0, import_node_crypto2.randomUUID)();
    const invocation = { call };
    this.#open.set(id, invocation);
    try {
      return await work(id);
    } finally {
      this.#open.delete(id);
      invocation.asking?.abort();
    }
  }
  async ask(params, signal) {
    const question = questionIn(params);
    const id = params.invocation_id;
    const invocation = this.#open.get(id);
    if (!invocation) {
      throw new import_chunk_57G2423H.RpcError(import_chunk_B46XDYIF.NOT_FOUND, "Not found", { resource: "invocation", id, error: "no call has that id" });
    }
    if (invocation.asking) throw new import_chunk_57G2423H.RpcError(CONFLICT, "Conflict", { error: "a question is already open" });
    invocation.asking = new AbortController();
    const withdrawn = AbortSignal.any([signal, invocation.asking.signal]);
    try {
      return (0, import_chunk_57G2423H.answerOf)(question, await (0, import_chunk_YVLOQEMX.elicit)(invocation.call, (0, import_chunk_57G2423H.questionForm)(question), withdrawn));
    } catch (error) {
      throw withdrawn.aborted ? new import_chunk_57G2423H.RpcError(import_chunk_B46XDYIF.UNAVAILABLE, "Unavailable", { error: "the call has ended" }) : error;
    } finally {
      invocation.asking = void 0;
    }
  }
};
function questionIn({ question, choices }) {
  const refuse = (error) => (0, import_chunk_57G2423H.invalidParams)("Invalid params", { error });
  if (typeof question !== "string" || question.trim() === "") throw refuse("question must not be blank");
  const given = choices ?? [];
  const usable = [...new Set((0, import_chunk_PJIKPPCT.textsIn)(given).map((choice) => choice.trim()))].filter(Boolean);
  if (!Array.isArray(given) || usable.length !== given.length || usable.length > MAX_CHOICES) {
    throw refuse(`choices must be at most ${MAX_CHOICES} distinct strings, none of them blank`);
  }
  return { question, choices: usable.length > 0 ? usable : void 0 };
}
(0, import_chunk_HGA3LSQY.init_always_loaded)();
var COMPOZY_VERSION = "0.3.0-beta.19";
var LIFE_CYCLE = ["health_check", "shutdown"];
function initializeParams(target, grants) {
  const provides = providesOf(target);
  return {
    protocol_version: import_chunk_B46XDYIF.COMPOZY_PROTOCOL,
    supported_protocol_versions: [import_chunk_B46XDYIF.COMPOZY_PROTOCOL],
    compozy_version: COMPOZY_VERSION,
    session_nonce: (0, import_node_crypto3.randomBytes)(16).toString("hex"),
    extension: { name: target.name, version: target.version ?? "0.0.0", source_tier: grants?.sourceTier ?? "user" },
    capabilities: {
      provides,
      granted_permissions: grants?.permissions ?? [],
      granted_resource_kinds: grants?.resourceKinds ?? [],
      granted_resource_scopes: grants?.resourceScopes ?? []
    },
    methods: { daemon_requests: LIFE_CYCLE, extension_services: servicesOf(provides) },
    runtime: {
      health_check_interval_ms: 3e4,
      health_check_timeout_ms: 5e3,
      shutdown_timeout_ms: 1e4,
      default_hook_timeout_ms: 5e3,
      default_view_timeout_ms: 3e3
    }
  };
}
function checkAccepted(reply, target, grants) {
  const result = (0, import_chunk_PJIKPPCT.fieldsIn)(reply) ?? {};
  if (result.protocol_version !== import_chunk_B46XDYIF.COMPOZY_PROTOCOL) {
    throw new Error(`it answered with protocol_version ${JSON.stringify(result.protocol_version)}, not "1"`);
  }
  const accepted = (0, import_chunk_PJIKPPCT.fieldsIn)(result.accepted_capabilities) ?? {};
  const provides = (0, import_chunk_PJIKPPCT.textsIn)(accepted.provides);
  requireAll(provides, providesOf(target), "it provides what its manifest does not declare");
  requireAll((0, import_chunk_PJIKPPCT.textsIn)(accepted.permissions), grants?.permissions ?? [], "it took permissions that were not granted");
  requireAll([...LIFE_CYCLE, ...servicesOf(provides)], (0, import_chunk_PJIKPPCT.textsIn)(result.implemented_methods), "it does not implement");
  if ((0, import_chunk_PJIKPPCT.fieldsIn)(result.supports)?.health_check !== true) throw new Error("it does not support health_check");
  return { provides, watchSourceKinds: (0, import_chunk_PJIKPPCT.textsIn)(result.watch_source_kinds), info: (0, import_chunk_PJIKPPCT.fieldsIn)(result.extension_info) };
}
function providesOf({ provides }) {
  return provides ?? ["tool.provider"];
}
function servicesOf(provides) {
  return Object.entries(import_chunk_B46XDYIF.PROVIDE_METHODS).flatMap(([provide, methods]) => provides.includes(provide) ? methods : []);
}
function requireAll(wanted, present, complaint) {
  const missing = wanted.filter((item) => !present.includes(item));
  if (missing.length > 0) throw new Error(`${complaint}: ${missing.join(", ")}`);
}
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_json)();
function fromCompozyResult(reply) {
  const { content, structured, artifacts, preview } = (0, import_chunk_PJIKPPCT.fieldsIn)((0, import_chunk_PJIKPPCT.fieldsIn)(reply)?.result) ?? {};
  const blocks = objectsIn(content).map(blockOf);
  const hasStructure = structured !== void 0 && structured !== null;
  const standIn = hasStructure ? JSON.stringify(structured) : (0, import_chunk_PJIKPPCT.textIn)(preview);
  if (blocks.length === 0 && standIn) blocks.push({ type: "text", text: standIn });
  blocks.push(...objectsIn(artifacts).map(linkOf));
  return hasStructure ? { content: blocks, structuredContent: structured } : { content: blocks };
}
function failedResultOf(error) {
  if (!(0, import_chunk_57G2423H.isRpcError)(error) || error.code !== import_chunk_B46XDYIF.TOOL_FAILED && !(0, import_chunk_PJIKPPCT.textIn)((0, import_chunk_PJIKPPCT.fieldsIn)(error.data)?.code)) throw error;
  return { content: [{ type: "text", text: detailOf(error) ?? error.message }], isError: true };
}
function explain(error) {
  if (!(0, import_chunk_57G2423H.isRpcError)(error)) throw error;
  const detail = detailOf(error);
  throw detail ? new import_chunk_57G2423H.RpcError(error.code, `${error.message}: ${detail}`, error.data) : error;
}
function detailOf({ data }) {
  const { error, message, required, method } = (0, import_chunk_PJIKPPCT.fieldsIn)(data) ?? {};
  const lacking = (0, import_chunk_PJIKPPCT.textsIn)(required).join(", ");
  return (0, import_chunk_PJIKPPCT.textIn)(error) ?? (0, import_chunk_PJIKPPCT.textIn)(message) ?? (lacking ? `it needs ${lacking}` : (0, import_chunk_PJIKPPCT.textIn)(method));
}
function blockOf({ type, text, data, mime_type }) {
  if ((type === "image" || type === "audio") && typeof data === "string" && typeof mime_type === "string") {
    return { type, data, mimeType: mime_type };
  }
  return { type: "text", text: (0, import_chunk_PJIKPPCT.textIn)(text) ?? (data === void 0 ? "" : JSON.stringify(data)) };
}
function linkOf({ uri, name, mime_type }) {
  return { type: "resource_link", uri: String(uri), name: (0, import_chunk_PJIKPPCT.textIn)(name) ?? String(uri), mimeType: (0, import_chunk_PJIKPPCT.textIn)(mime_type) };
}
function objectsIn(list) {
  return Array.isArray(list) ? list.filter(import_chunk_HGA3LSQY.isFields) : [];
}
var CompozySession = class {
  tools = [];
  watchSourceKinds = [];
  server = { capabilities: {} };
  #peer;
  #target;
  #options;
  #clarifications = new Clarifications();
  constructor(peer, target, options) {
    this.#peer = peer;
    this.#target = target;
    this.#options = options;
  }
  async open() {
    const { grants } = this.#options;
    const reply = await this.request("initialize", initializeParams(this.#target, grants));
    const { provides, watchSourceKinds, info } = checkAccepted(reply, this.#target, grants);
    this.watchSourceKinds = watchSourceKinds;
    this.server = { info, capabilities: {} };
    if (!provides.includes("tool.provider")) return;
    const descriptors = await (0, import_chunk_YVLOQEMX.listAll)(this.request, "provide_tools", "tools");
    this.tools = descriptors.map((descriptor) => (0, import_chunk_RL6QTBVG.toolOfDescriptor)(descriptor, this.#target.name));
  }
  request = (method, params = {}, signal) => this.#peer.request(method, params, { signal }).catch(explain);
  callTool(name, input, call = {}) {
    const params = {
      tool_id: this.tools.find((tool) => tool.name === name)?.id ?? (0, import_chunk_MRAPPLXC.toolId)(this.#target.name, name),
      handler: name,
      input,
      session_id: call.sessionId,
      trusted_workspace: call.workspace
    };
    return this.#clarifications.during(call, (invocation_id) => this.request("tools/call", { ...params, invocation_id }, call.signal)).then(fromCompozyResult, failedResultOf);
  }
  async health(signal) {
    return healthOf(await this.request("health_check", {}, signal));
  }
  farewell(graceMs) {
    return this.request("shutdown", { reason: "daemon_shutdown", deadline_ms: Math.max(1, Math.round(graceMs)) });
  }
  onRequest(method, params, request) {
    if (method !== "clarify/ask") return this.#options.onRequest?.(method, params, request.signal);
    const granted = this.#options.grants?.permissions ?? [];
    if (!granted.includes(method)) {
      throw new import_chunk_57G2423H.RpcError(import_chunk_B46XDYIF.CAPABILITY_DENIED, "Capability denied", { method, required: [method], granted });
    }
    this.#options.admit?.(method);
    return this.#clarifications.ask(params, request.signal);
  }
};
(0, import_chunk_HGA3LSQY.init_always_loaded)();
var McpSession = class {
  watchSourceKinds = [];
  server = { capabilities: {} };
  offers;
  #peer;
  #options;
  #isTenon;
  /** The calls in flight, by request id. */
  #calls = /* @__PURE__ */ new Map();
  /** Those of them that want progress, by token. */
  #watchers = /* @__PURE__ */ new Map();
  #lastToken = 0;
  #envelope;
  constructor(peer, target, options) {
    this.#peer = peer;
    this.#options = options;
    this.#isTenon = target.protocol === "tenon";
    const listen = async (notifications, signal) => {
      this.request("subscriptions/listen", { notifications }, signal).catch(() => {
      });
    };
    this.offers = new import_chunk_YVLOQEMX.McpOffers({ request: this.request, call: this.#call.bind(this), listen }, options.onToolsChanged);
  }
  get tools() {
    return this.offers.tools;
  }
  async open() {
    const { workspace, grants } = this.#options;
    const capabilities = (0, import_chunk_YVLOQEMX.clientCapabilities)(workspace);
    if (this.#isTenon) {
      capabilities.experimental = { "dev.tenon/host": { granted_permissions: grants?.permissions ?? [] } };
    }
    const { server, envelope } = await (0, import_chunk_YVLOQEMX.shakeHands)(this.#peer, capabilities);
    this.server = server;
    this.#envelope = envelope;
    const listing = this.offers.start(server.capabilities, envelope !== void 0);
    await Promise.all([listing, this.#isTenon && this.#requireHealth()]);
  }
  request = (method, params = {}, signal) => this.#send(method, params, { signal });
  callTool(name, input, call) {
    return this.#call("tools/call", { name, arguments: input }, call).then(import_chunk_YVLOQEMX.toolResultOf);
  }
  async health(signal) {
    if (this.#isTenon) return healthOf(await this.request("health_check", {}, signal));
    return (0, import_chunk_YVLOQEMX.healthyIfAnswered)(this.request(this.#envelope ? "server/discover" : "ping", {}, signal));
  }
  onRequest(method, params, request) {
    if (method === "ping") return {};
    if (this.#isTenon && !/^(?:elicitation|roots|sampling)\//.test(method)) {
      const { _meta, ...own } = params;
      return this.#options.onRequest?.(method, own, request.signal);
    }
    const cause = (0, import_chunk_PJIKPPCT.fieldsIn)(params._meta)?.["dev.tenon/request"];
    const call = cause === void 0 ? (0, import_chunk_YVLOQEMX.newestCall)(this.#calls.values()) : this.#calls.get(cause);
    return this.#answer(method, params, call, request.signal);
  }
  onNotification(method, params) {
    if (method !== "notifications/progress") this.offers.notified(method, params);
    if (method !== "notifications/progress" || typeof params.progress !== "number") return;
    const total = typeof params.total === "number" ? params.total : void 0;
    const progress = { progress: params.progress, total, message: (0, import_chunk_PJIKPPCT.textIn)(params.message) };
    this.#watchers.get(params.progressToken)?.onProgress?.(progress);
  }
  async #call(method, params, call = {}) {
    const progressToken = call.onProgress && ++this.#lastToken;
    const told = this.#isTenon ? {
      progressToken,
      "dev.tenon/workspace": call.workspace?.root,
      [import_chunk_ZXA3FTKP.UNATTENDED_KEY]: call.onElicit ? void 0 : true
    } : progressToken && { progressToken };
    if (progressToken) this.#watchers.set(progressToken, call);
    let requestId;
    const onId = (id) => {
      this.#calls.delete(requestId);
      this.#calls.set(id, call);
      requestId = id;
    };
    try {
      return await this.#send(method, { ...params, _meta: told }, call, onId);
    } finally {
      this.#calls.delete(requestId);
      this.#watchers.delete(progressToken);
    }
  }
  async #requireHealth() {
    const { healthy, message = "it says that it is not healthy" } = await this.health();
    if (!healthy) throw new Error(message);
  }
  #send(method, params, call, onId) {
    const options = { signal: call.signal, onId };
    if (!this.#envelope) return this.#peer.request(method, params, options);
    const _meta = { ...(0, import_chunk_PJIKPPCT.fieldsIn)(params._meta), ...this.#envelope };
    return (0, import_chunk_YVLOQEMX.completeRounds)(
      (answers) => this.#peer.request(method, { ...params, ...answers, _meta }, options),
      (asked, question) => this.#answer(asked, question, call, new AbortController().signal)
    );
  }
  #answer(method, params, call, signal) {
    if (method === "elicitation/create") {
      if (this.#isTenon && !call?.onElicit) throw new Error((0, import_chunk_57G2423H.inability)(method));
      return (0, import_chunk_YVLOQEMX.elicit)(call, params, signal);
    }
    if (method === "roots/list") return (0, import_chunk_YVLOQEMX.rootsOf)(this.#options.workspace);
    throw (0, import_chunk_57G2423H.methodNotFound)(method);
  }
};
var LAST_WORDS_MS = 100;
var STRAY_OUTPUT_KEPT = 4096;
var fixes = {
  start_failed: "Correct what its output shows. To try it alone, run the command in its folder.",
  start_timeout: "It must read JSON-RPC from stdin and flush each answer to stdout. Check that nothing blocks it at start-up.",
  connection_closed: "Its last output may show why."
};
async function connectStdio(target, options, timeoutMs) {
  const child = (0, import_chunk_CX7K3SGA.spawnChild)(target.launch, options);
  const isCompozy = target.protocol === "compozy";
  let strayOutput = "";
  const { peer, flush, ended } = (0, import_chunk_ZXA3FTKP.streamPeer)(child.stdout, child.stdin, {
    limit: isCompozy ? import_chunk_HGA3LSQY.COMPOZY_MESSAGE_BYTES : import_chunk_HGA3LSQY.MCP_MESSAGE_BYTES,
    cancellation: isCompozy ? import_chunk_ULFJAVEO.COMPOZY_CANCELLATION : import_chunk_KRVGNNTP.MCP_CANCELLATION,
    onRequest: (method, params, request) => session.onRequest(method, params, request),
    onNotification: (method, params) => session.onNotification?.(method, params),
    onMalformed(error, text) {
      const line = `${text || error.message}
`;
      if (strayOutput.length < STRAY_OUTPUT_KEPT) strayOutput += line;
      options.onStderr?.(line);
    }
  });
  const session = new (isCompozy ? CompozySession : McpSession)(peer, target, {
    ...options,
    onRequest: options.onRequest ?? withoutHost
  });
  function failure(code, exit, overran) {
    const fault = { ...exit, overran, stderr: strayOutput + child.stderr() };
    return (0, import_chunk_7CPC6YYK.processError)(code, target.launch, fault, { subject: target.name, fix: fixes[code], redact: options.redact });
  }
  const closed = child.closed.then((exit) => {
    const error = failure("connection_closed", exit);
    peer.close(error);
    return { ...exit, message: error.message };
  });
  void ended.then(() => child.stop());
  async function stop({ graceMs = import_chunk_CX7K3SGA.DEFAULT_GRACE_MS } = {}) {
    if (session.farewell) await (0, import_chunk_4WONVAIY.within)(session.farewell(graceMs), graceMs).catch(() => {
    });
    flush();
    await child.stop({ graceMs });
    await closed;
  }
  const opened = await (0, import_chunk_4WONVAIY.within)(session.open(), timeoutMs, options.signal).catch(async (error) => {
    if (options.signal?.aborted) {
      await child.kill();
      throw error;
    }
    const exit = await child.stop({ graceMs: LAST_WORDS_MS });
    throw failure("start_failed", exit, (0, import_chunk_HGA3LSQY.isTenonError)(error) ? void 0 : `failed to start: ${(0, import_chunk_HGA3LSQY.messageOf)(error)}`);
  });
  if (opened === import_chunk_4WONVAIY.TIMED_OUT) {
    throw failure("start_timeout", await child.kill(), `did not answer within ${timeoutMs / 1e3} s`);
  }
  return Object.assign(session, { pid: child.pid, closed, stop });
}
function withoutHost(method) {
  const error = `${method} needs a host, and this program was started without one. Link it with "tenon dev".`;
  throw new import_chunk_57G2423H.RpcError(import_chunk_B46XDYIF.UNAVAILABLE, error, { error });
}
var START_TIMEOUT_MS = 15e3;
async function connect(target, options = {}) {
  options.signal?.throwIfAborted();
  const timeoutMs = options.timeoutMs ?? START_TIMEOUT_MS;
  if ("launch" in target) return connectStdio(target, options, timeoutMs);
  const { RemoteSession } = await Promise.resolve().then(() => __toESM(require("./session-NG4E6EXT.cjs")));
  return new RemoteSession(target, options, timeoutMs).open();
}
async function startServer(pkg, declared, surroundings, options = {}) {
  const secrets = [];
  const onSecrets = (more) => {
    secrets.push(...more);
    surroundings.onSecrets?.(more);
  };
  const filled = withSettings(declared, pkg, { ...surroundings, onSecrets });
  const { server, secrets: given = [] } = await surroundings.credentials?.(filled) ?? { server: filled };
  onSecrets(given);
  const { name, version } = pkg;
  const { provides = [], permissions = [] } = pkg.compozy ?? {};
  const debugging = declared === pkg.servers[0] ? surroundings.debugging : void 0;
  const debugged = (launch) => debugging ? withDebugger(launch, debugging) : launch;
  const target = server.transport === "stdio" ? { launch: debugged(launchFor(pkg, server, { ...surroundings, onSecrets })), protocol: server.protocol } : server;
  const hide = (0, import_chunk_BFVSRII4.redactor)(secrets);
  const connection = await connect(
    { name, version, provides, ...target },
    {
      workspace: surroundings.workspace,
      variables: surroundings.variables,
      login: server.transport === "stdio" ? void 0 : await surroundings.loginFor?.(server),
      grants: { permissions },
      ...options,
      // A process that was started ahead would be listed to debuggers with no name.
      ...debugging && { timeoutMs: import_chunk_HGA3LSQY.LONGEST_WAIT_MS, spare: void 0 },
      redact: (text) => hide(options.redact?.(text) ?? text)
    }
  );
  if (debugging?.waits === false) listenWhenFree(connection, debugging.port).catch(() => {
  });
  return connection;
}
function launchFor(pkg, command, { settings, variables, alsoInherits = [], dataDir, workspace, hash, onSecrets }, kind = "server") {
  const env = (0, import_chunk_NEQZZUQD.layerEnv)([
    (0, import_chunk_NEQZZUQD.inherit)(variables, [...import_chunk_HGA3LSQY.INHERITED_VARIABLES, ...alsoInherits, ...(0, import_chunk_HGA3LSQY.declaredVariables)(pkg)]),
    settings
  ]);
  const root = isOurs(pkg, command) ? void 0 : workingCopyOf(pkg, dataDir, hash)?.enter(pkg.root);
  const launch = (0, import_chunk_RL6QTBVG.launchOf)(root ? { ...pkg, root } : pkg, command, { settings, env, dataDir, workspace }, kind);
  onSecrets?.([
    ...secretsAmong(settings, pkg),
    ...Object.keys(command.secretEnv ?? {}).flatMap((name) => launch.env[name] ?? [])
  ]);
  const network = (0, import_chunk_NEQZZUQD.inherit)(variables, import_chunk_HGA3LSQY.NETWORK_VARIABLES);
  if (Object.keys(network).some((name) => /^https?_proxy$/i.test(name))) network.NODE_USE_ENV_PROXY ??= "1";
  const origin = root && (0, import_chunk_SWDUBROD.hashInName)(pkg.root) ? { TENON_COPIED_FROM: pkg.root } : {};
  return { ...launch, env: (0, import_chunk_NEQZZUQD.layerEnv)([network, launch.env, origin]) };
}
function withSettings(server, pkg, { settings, onSecrets }) {
  if (server.transport === "stdio" || pkg.format === "agent-plugins") return server;
  onSecrets?.(secretsAmong(settings, pkg));
  const names = Object.keys(pkg.settings);
  const values = names.flatMap((name) => [name, `user_config.${name}`].map((key) => [key, settings[name] ?? ""]));
  return (0, import_chunk_NEQZZUQD.filledIn)(server, (0, import_chunk_NEQZZUQD.placeholders)(Object.fromEntries(values)));
}
function secretsAmong(settings, pkg) {
  return Object.entries(settings).flatMap(([name, value]) => pkg.settings[name]?.secret ? value : []);
}
function workingCopyOf({ root }, dataDir, hash = (0, import_chunk_SWDUBROD.hashInName)(root)) {
  return hash === void 0 ? void 0 : new WorkingCopy(dataDir, hash);
}
function isOurs(pkg, command) {
  const program = "protocol" in command ? command : pkg.servers[0];
  return program !== void 0 && "protocol" in program && program.protocol === "tenon";
}
function launchStaged({ command, args, env = {} }, cwd, inherits = import_chunk_HGA3LSQY.INHERITED_VARIABLES) {
  return { command, args, cwd, env: (0, import_chunk_NEQZZUQD.layerEnv)([(0, import_chunk_NEQZZUQD.inherit)(process.env, inherits), env]) };
}
var followsWorkspace = /* @__PURE__ */ new WeakMap();
function startsInWorkspace(pkg, dataDir) {
  const context = { dataDir, workspace: "\0workspace", env: {}, settings: {} };
  const follows = (server) => {
    try {
      const launch = server.transport === "stdio" && (0, import_chunk_RL6QTBVG.launchOf)(pkg, server, context);
      return launch && [launch.cwd, ...launch.args].some((word) => word.includes(context.workspace));
    } catch {
      return false;
    }
  };
  if (!followsWorkspace.has(pkg)) followsWorkspace.set(pkg, pkg.servers.some(follows));
  return followsWorkspace.get(pkg) === true;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  WorkingCopy,
  connect,
  fromCompozyResult,
  launchFor,
  launchStaged,
  requireFreePort,
  startServer,
  startsInWorkspace,
  workingCopyOf
});
