import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  McpOffers,
  clientCapabilities,
  completeRounds,
  elicit,
  healthyIfAnswered,
  listAll,
  newestCall,
  rootsOf,
  shakeHands,
  toolResultOf
} from "./chunk-YVLOQEMX.js";
import {
  discard,
  hashInName,
  isAltered,
  isRunning
} from "./chunk-SWDUBROD.js";
import {
  listTree,
  namesIn,
  piecesOf
} from "./chunk-5QLBZWZH.js";
import {
  processError
} from "./chunk-7CPC6YYK.js";
import {
  DEFAULT_GRACE_MS,
  spawnChild
} from "./chunk-CX7K3SGA.js";
import {
  TIMED_OUT,
  within
} from "./chunk-4WONVAIY.js";
import {
  launchOf,
  toolOfDescriptor
} from "./chunk-RL6QTBVG.js";
import {
  filledIn,
  inherit,
  layerEnv,
  placeholders
} from "./chunk-NEQZZUQD.js";
import {
  writeFileAtomic
} from "./chunk-3I6WJIL2.js";
import {
  toolId
} from "./chunk-MRAPPLXC.js";
import {
  UNATTENDED_KEY,
  streamPeer
} from "./chunk-ZXA3FTKP.js";
import {
  MCP_CANCELLATION
} from "./chunk-KRVGNNTP.js";
import {
  COMPOZY_CANCELLATION
} from "./chunk-ULFJAVEO.js";
import {
  RpcError,
  answerOf,
  inability,
  invalidParams,
  isRpcError,
  methodNotFound,
  questionForm
} from "./chunk-57G2423H.js";
import {
  redactor
} from "./chunk-BFVSRII4.js";
import {
  CAPABILITY_DENIED,
  COMPOZY_PROTOCOL,
  NOT_FOUND,
  PROVIDE_METHODS,
  TOOL_FAILED,
  UNAVAILABLE
} from "./chunk-B46XDYIF.js";
import {
  rename
} from "./chunk-KZCALBPU.js";
import {
  fieldsIn,
  textIn,
  textsIn
} from "./chunk-PJIKPPCT.js";
import {
  COMPOZY_MESSAGE_BYTES,
  INHERITED_VARIABLES,
  LONGEST_WAIT_MS,
  MCP_MESSAGE_BYTES,
  NETWORK_VARIABLES,
  TenonError,
  declaredVariables,
  init_always_loaded,
  init_error,
  init_json,
  init_limits,
  init_variables,
  isFields,
  isTenonError,
  messageOf
} from "./chunk-HGA3LSQY.js";

// packages/client/src/debugger.ts
init_always_loaded();
init_error();
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
var LOOPBACK = "127.0.0.1";
var RETRY_MS = 100;
function withDebugger(launch, { port, waits }) {
  if (!/(?:^|[\\/])node(?:\.exe)?$/.test(launch.command)) {
    throw new TenonError("not_debuggable", `--inspect debugs Node programs, and this one runs ${launch.command}.`, {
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
  throw new TenonError("listen_failed", `The debugger cannot listen on ${LOOPBACK}:${port}.`, {
    fix: "Stop what listens there, which may be an earlier `tenon dev --inspect`, or choose another with --inspect-port."
  });
}
async function listenWhenFree({ pid, closed }, port) {
  let isRunning2 = true;
  void closed.then(() => {
    isRunning2 = false;
  });
  while (isRunning2 && await freePort(port) === void 0) await sleep(RETRY_MS);
  if (isRunning2 && pid) process._debugProcess(pid);
}
function freePort(port) {
  return new Promise((resolve2) => {
    const server = createServer((socket) => socket.destroy()).on("error", () => resolve2(void 0));
    server.listen(port, LOOPBACK, () => {
      const taken = server.address().port;
      server.close(() => resolve2(taken));
    });
  });
}

// packages/artifact/src/working-copy.ts
init_always_loaded();
init_error();
import { createHash, randomUUID } from "node:crypto";
import fs, { existsSync, mkdirSync, readdirSync, readlinkSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
var FORMAT = 1;
var DATA = /(?<!node_modules\/.*|(?:^|\/)package)\.(?:json|jsonl|ndjson|csv|tsv|txt|log|db|sqlite3?)$/;
var chunk = Buffer.allocUnsafe(64 * 1024);
var WorkingCopy = class _WorkingCopy {
  #parent;
  #name;
  #root;
  constructor(dataDir, hash) {
    this.#parent = resolve(dataDir, "working-copy");
    this.#name = hash.slice(0, 12);
    this.#root = join(this.#parent, this.#name);
  }
  static allIn(dataDir) {
    const names = namesIn(join(dataDir, "working-copy")).flatMap((name) => /^(\w{12})\.json$/.exec(name)?.[1] ?? []);
    return names.map((name) => new _WorkingCopy(dataDir, name));
  }
  /** Gives the folder to run from: the files of `source`, and all that any version wrote. It is held until `handOver`. */
  enter(source) {
    mkdirSync(this.#root, { recursive: true, mode: 448 });
    for (const pid of this.#holders()) if (!isRunning(pid)) fs.rmSync(`${this.#root}.${pid}`, { force: true });
    fs.writeFileSync(`${this.#root}.${process.pid}`, "");
    this.#update(({ shipped }) => {
      for (const { path, kind } of listTree(source)) {
        const [from, to] = [join(source, path), join(this.#root, path)];
        const target = kind === "symlink" ? targetOf(source, from) : void 0;
        const file = shipped[path] ?? { digest: target ?? digestOf(from) };
        shipped[path] = file;
        if (!isAsShipped(to, file)) {
          if (statOf(to) && DATA.test(path)) continue;
          if (statOf(to)) rename(fs, to, this.#aside(path));
          this.#put(to, (draft) => target ? fs.symlinkSync(target, draft) : fs.copyFileSync(from, draft));
        }
        file.mark = markOf(to);
      }
    });
    this.#collect();
    if (!hashInName(source)) this.#linkPackagesAbove(source);
    return fs.realpathSync(this.#root);
  }
  /** Gives what was written here to the versions that are running, and lets go unless this process still runs it. */
  handOver(stillRuns) {
    if (!existsSync(this.#root)) return;
    if (!stillRuns) fs.rmSync(`${this.#root}.${process.pid}`, { force: true });
    for (const other of this.#others()) if (other.#holders().some(isRunning)) other.#collect();
  }
  /** Deletes the shipped files, and keeps what was written. */
  strip() {
    for (const [path, file] of Object.entries(this.#read().shipped)) {
      if (isAsShipped(join(this.#root, path), file)) fs.rmSync(join(this.#root, path));
    }
  }
  /** Takes out of its generation all that changed after `sinceMs`. Additions alone are what the program goes on with. */
  rescue(generation, sinceMs) {
    const written = filesIn(generation).filter((path) => fs.lstatSync(join(generation, path)).ctimeMs > sinceMs);
    const wereAdded = !isAltered(generation, (path) => written.includes(path));
    this.#update(() => {
    });
    for (const path of written) {
      const [from, to] = [join(generation, path), join(this.#root, path)];
      const isKnown = _WorkingCopy.allIn(dirname(this.#parent)).some((copy) => statOf(join(copy.#root, path)));
      this.#put(wereAdded && !isKnown ? to : this.#aside(path), (draft) => rename(fs, from, draft));
    }
  }
  /** Takes over what was written in the other copies, and deletes those that no process holds. */
  #collect() {
    for (const other of this.#others()) {
      const isHeld = other.#holders().some(isRunning);
      const theirs = other.#read().shipped;
      this.#update(({ shipped, taken }) => {
        for (const path of filesIn(other.#root)) {
          const [from, key] = [join(other.#root, path), `${other.#name}/${path}`];
          const mark = markOf(from, "mtimeMs");
          if (taken[key] === mark || isAsShipped(from, theirs[path])) continue;
          this.#take(from, path, shipped[path], Boolean(shipped[path] ?? theirs[path]) && !DATA.test(path));
          taken[key] = mark;
        }
        if (isHeld) return;
        for (const key of Object.keys(taken)) if (key.startsWith(other.#name)) delete taken[key];
        for (const name of namesIn(this.#parent).filter((each) => each.startsWith(other.#name)).sort().reverse())
          discard(join(this.#parent, name));
      });
    }
  }
  /** Of two files that were written apart, the older is set aside. */
  #take(from, path, shipped, isCode) {
    const to = join(this.#root, path);
    const [theirs, ours] = [statOf(from), isAsShipped(to, shipped) ? void 0 : statOf(to)];
    if (!theirs || theirs.ino === ours?.ino) return;
    try {
      if (!isCode && theirs.mtimeMs >= (ours?.mtimeMs ?? 0)) {
        if (ours) fs.linkSync(to, this.#aside(path));
        this.#put(to, (draft) => fs.linkSync(from, draft));
        return;
      }
    } catch {
    }
    if (statOf(from)) fs.linkSync(from, this.#aside(path));
  }
  /** By a rename, since another process may be reading that file. */
  #put(path, make) {
    const draft = join(this.#parent, `.${randomUUID()}`);
    mkdirSync(dirname(path), { recursive: true });
    make(draft);
    rename(fs, draft, path);
  }
  #aside(path) {
    const kept = join(this.#parent, "set-aside", `${path}.${Date.now()}-${randomUUID().slice(0, 4)}`);
    mkdirSync(dirname(kept), { recursive: true });
    return kept;
  }
  /** A plugin in a workspace finds that workspace's packages, as it would in its own place. */
  #linkPackagesAbove(folder) {
    const [packages, link] = [join(dirname(folder), "node_modules"), join(this.#parent, "node_modules")];
    if (statOf(link) || dirname(folder) === folder) return;
    if (existsSync(packages)) fs.symlinkSync(packages, link, "junction");
    else this.#linkPackagesAbove(dirname(folder));
  }
  #others() {
    return _WorkingCopy.allIn(dirname(this.#parent)).filter((other) => other.#name !== this.#name);
  }
  #holders() {
    return namesIn(this.#parent).flatMap((name) => Number(name.match(`^${this.#name}\\.(\\d+)$`)?.[1]) || []);
  }
  #update(change) {
    const contents = this.#read();
    const before = existsSync(`${this.#root}.json`) && JSON.stringify(contents);
    change(contents);
    if (JSON.stringify(contents) !== before) writeFileAtomic(`${this.#root}.json`, JSON.stringify(contents));
  }
  #read() {
    const contents = { format: FORMAT, shipped: {}, taken: {} };
    try {
      Object.assign(contents, JSON.parse(fs.readFileSync(`${this.#root}.json`, "utf8")));
    } catch {
    }
    Object.setPrototypeOf(contents.shipped, null);
    if (contents.format <= FORMAT) return contents;
    throw new TenonError("state_too_new", `${this.#root}.json comes from a later tenon.`, { fix: "Upgrade tenon." });
  }
};
function isAsShipped(path, file) {
  return file !== void 0 && (file.mark === markOf(path) || file.digest === digestOf(path));
}
function targetOf(source, link) {
  const target = resolve(dirname(link), readlinkSync(link));
  return target.startsWith(source + sep) ? readlinkSync(link) : target;
}
function filesIn(root) {
  return (existsSync(root) ? readdirSync(root, { recursive: true, withFileTypes: true }) : []).filter((entry) => entry.isFile() || entry.isSymbolicLink()).map(({ parentPath, name }) => relative(root, join(parentPath, name)).replaceAll(sep, "/"));
}
function statOf(path) {
  try {
    return fs.lstatSync(path);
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
  if (!stats?.isFile()) return stats?.isSymbolicLink() ? readlinkSync(path) : void 0;
  const hash = createHash("sha256");
  for (const piece of piecesOf(path, chunk)) hash.update(piece);
  return hash.digest("base64");
}

// packages/client/src/start.ts
init_always_loaded();
init_limits();
init_variables();

// packages/client/src/connect.ts
init_always_loaded();

// packages/client/src/stdio.ts
init_always_loaded();
init_error();
init_limits();

// packages/client/src/compozy/session.ts
init_always_loaded();

// packages/client/src/health.ts
init_always_loaded();
function healthOf(result) {
  const { healthy, message } = fieldsIn(result) ?? {};
  return { healthy: healthy === true, message: textIn(message) };
}

// packages/client/src/compozy/clarifications.ts
init_always_loaded();
import { randomUUID as randomUUID2 } from "node:crypto";
var CONFLICT = 409;
var MAX_CHOICES = 4;
var Clarifications = class {
  #open = /* @__PURE__ */ new Map();
  async during(call, work) {
    const id = randomUUID2();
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
      throw new RpcError(NOT_FOUND, "Not found", { resource: "invocation", id, error: "no call has that id" });
    }
    if (invocation.asking) throw new RpcError(CONFLICT, "Conflict", { error: "a question is already open" });
    invocation.asking = new AbortController();
    const withdrawn = AbortSignal.any([signal, invocation.asking.signal]);
    try {
      return answerOf(question, await elicit(invocation.call, questionForm(question), withdrawn));
    } catch (error) {
      throw withdrawn.aborted ? new RpcError(UNAVAILABLE, "Unavailable", { error: "the call has ended" }) : error;
    } finally {
      invocation.asking = void 0;
    }
  }
};
function questionIn({ question, choices }) {
  const refuse = (error) => invalidParams("Invalid params", { error });
  if (typeof question !== "string" || question.trim() === "") throw refuse("question must not be blank");
  const given = choices ?? [];
  const usable = [...new Set(textsIn(given).map((choice) => choice.trim()))].filter(Boolean);
  if (!Array.isArray(given) || usable.length !== given.length || usable.length > MAX_CHOICES) {
    throw refuse(`choices must be at most ${MAX_CHOICES} distinct strings, none of them blank`);
  }
  return { question, choices: usable.length > 0 ? usable : void 0 };
}

// packages/client/src/compozy/handshake.ts
init_always_loaded();
import { randomBytes } from "node:crypto";
var COMPOZY_VERSION = "0.3.0-beta.19";
var LIFE_CYCLE = ["health_check", "shutdown"];
function initializeParams(target, grants) {
  const provides = providesOf(target);
  return {
    protocol_version: COMPOZY_PROTOCOL,
    supported_protocol_versions: [COMPOZY_PROTOCOL],
    compozy_version: COMPOZY_VERSION,
    session_nonce: randomBytes(16).toString("hex"),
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
  const result = fieldsIn(reply) ?? {};
  if (result.protocol_version !== COMPOZY_PROTOCOL) {
    throw new Error(`it answered with protocol_version ${JSON.stringify(result.protocol_version)}, not "1"`);
  }
  const accepted = fieldsIn(result.accepted_capabilities) ?? {};
  const provides = textsIn(accepted.provides);
  requireAll(provides, providesOf(target), "it provides what its manifest does not declare");
  requireAll(textsIn(accepted.permissions), grants?.permissions ?? [], "it took permissions that were not granted");
  requireAll([...LIFE_CYCLE, ...servicesOf(provides)], textsIn(result.implemented_methods), "it does not implement");
  if (fieldsIn(result.supports)?.health_check !== true) throw new Error("it does not support health_check");
  return { provides, watchSourceKinds: textsIn(result.watch_source_kinds), info: fieldsIn(result.extension_info) };
}
function providesOf({ provides }) {
  return provides ?? ["tool.provider"];
}
function servicesOf(provides) {
  return Object.entries(PROVIDE_METHODS).flatMap(([provide, methods]) => provides.includes(provide) ? methods : []);
}
function requireAll(wanted, present, complaint) {
  const missing = wanted.filter((item) => !present.includes(item));
  if (missing.length > 0) throw new Error(`${complaint}: ${missing.join(", ")}`);
}

// packages/client/src/compozy/results.ts
init_always_loaded();
init_json();
function fromCompozyResult(reply) {
  const { content, structured, artifacts, preview } = fieldsIn(fieldsIn(reply)?.result) ?? {};
  const blocks = objectsIn(content).map(blockOf);
  const hasStructure = structured !== void 0 && structured !== null;
  const standIn = hasStructure ? JSON.stringify(structured) : textIn(preview);
  if (blocks.length === 0 && standIn) blocks.push({ type: "text", text: standIn });
  blocks.push(...objectsIn(artifacts).map(linkOf));
  return hasStructure ? { content: blocks, structuredContent: structured } : { content: blocks };
}
function failedResultOf(error) {
  if (!isRpcError(error) || error.code !== TOOL_FAILED && !textIn(fieldsIn(error.data)?.code)) throw error;
  return { content: [{ type: "text", text: detailOf(error) ?? error.message }], isError: true };
}
function explain(error) {
  if (!isRpcError(error)) throw error;
  const detail = detailOf(error);
  throw detail ? new RpcError(error.code, `${error.message}: ${detail}`, error.data) : error;
}
function detailOf({ data }) {
  const { error, message, required, method } = fieldsIn(data) ?? {};
  const lacking = textsIn(required).join(", ");
  return textIn(error) ?? textIn(message) ?? (lacking ? `it needs ${lacking}` : textIn(method));
}
function blockOf({ type, text, data, mime_type }) {
  if ((type === "image" || type === "audio") && typeof data === "string" && typeof mime_type === "string") {
    return { type, data, mimeType: mime_type };
  }
  return { type: "text", text: textIn(text) ?? (data === void 0 ? "" : JSON.stringify(data)) };
}
function linkOf({ uri, name, mime_type }) {
  return { type: "resource_link", uri: String(uri), name: textIn(name) ?? String(uri), mimeType: textIn(mime_type) };
}
function objectsIn(list) {
  return Array.isArray(list) ? list.filter(isFields) : [];
}

// packages/client/src/compozy/session.ts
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
    const descriptors = await listAll(this.request, "provide_tools", "tools");
    this.tools = descriptors.map((descriptor) => toolOfDescriptor(descriptor, this.#target.name));
  }
  request = (method, params = {}, signal) => this.#peer.request(method, params, { signal }).catch(explain);
  callTool(name, input, call = {}) {
    const params = {
      tool_id: this.tools.find((tool) => tool.name === name)?.id ?? toolId(this.#target.name, name),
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
      throw new RpcError(CAPABILITY_DENIED, "Capability denied", { method, required: [method], granted });
    }
    this.#options.admit?.(method);
    return this.#clarifications.ask(params, request.signal);
  }
};

// packages/client/src/mcp/session.ts
init_always_loaded();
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
    this.offers = new McpOffers({ request: this.request, call: this.#call.bind(this), listen }, options.onToolsChanged);
  }
  get tools() {
    return this.offers.tools;
  }
  async open() {
    const { workspace, grants } = this.#options;
    const capabilities = clientCapabilities(workspace);
    if (this.#isTenon) {
      capabilities.experimental = { "dev.tenon/host": { granted_permissions: grants?.permissions ?? [] } };
    }
    const { server, envelope } = await shakeHands(this.#peer, capabilities);
    this.server = server;
    this.#envelope = envelope;
    const listing = this.offers.start(server.capabilities, envelope !== void 0);
    await Promise.all([listing, this.#isTenon && this.#requireHealth()]);
  }
  request = (method, params = {}, signal) => this.#send(method, params, { signal });
  callTool(name, input, call) {
    return this.#call("tools/call", { name, arguments: input }, call).then(toolResultOf);
  }
  async health(signal) {
    if (this.#isTenon) return healthOf(await this.request("health_check", {}, signal));
    return healthyIfAnswered(this.request(this.#envelope ? "server/discover" : "ping", {}, signal));
  }
  onRequest(method, params, request) {
    if (method === "ping") return {};
    if (this.#isTenon && !/^(?:elicitation|roots|sampling)\//.test(method)) {
      const { _meta, ...own } = params;
      return this.#options.onRequest?.(method, own, request.signal);
    }
    const cause = fieldsIn(params._meta)?.["dev.tenon/request"];
    const call = cause === void 0 ? newestCall(this.#calls.values()) : this.#calls.get(cause);
    return this.#answer(method, params, call, request.signal);
  }
  onNotification(method, params) {
    if (method !== "notifications/progress") this.offers.notified(method, params);
    if (method !== "notifications/progress" || typeof params.progress !== "number") return;
    const total = typeof params.total === "number" ? params.total : void 0;
    const progress = { progress: params.progress, total, message: textIn(params.message) };
    this.#watchers.get(params.progressToken)?.onProgress?.(progress);
  }
  async #call(method, params, call = {}) {
    const progressToken = call.onProgress && ++this.#lastToken;
    const told = this.#isTenon ? {
      progressToken,
      "dev.tenon/workspace": call.workspace?.root,
      [UNATTENDED_KEY]: call.onElicit ? void 0 : true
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
    const _meta = { ...fieldsIn(params._meta), ...this.#envelope };
    return completeRounds(
      (answers) => this.#peer.request(method, { ...params, ...answers, _meta }, options),
      (asked, question) => this.#answer(asked, question, call, new AbortController().signal)
    );
  }
  #answer(method, params, call, signal) {
    if (method === "elicitation/create") {
      if (this.#isTenon && !call?.onElicit) throw new Error(inability(method));
      return elicit(call, params, signal);
    }
    if (method === "roots/list") return rootsOf(this.#options.workspace);
    throw methodNotFound(method);
  }
};

// packages/client/src/stdio.ts
var LAST_WORDS_MS = 100;
var STRAY_OUTPUT_KEPT = 4096;
var fixes = {
  start_failed: "Correct what its output shows. To try it alone, run the command in its folder.",
  start_timeout: "It must read JSON-RPC from stdin and flush each answer to stdout. Check that nothing blocks it at start-up.",
  connection_closed: "Its last output may show why."
};
async function connectStdio(target, options, timeoutMs) {
  const child = spawnChild(target.launch, options);
  const isCompozy = target.protocol === "compozy";
  let strayOutput = "";
  const { peer, flush, ended } = streamPeer(child.stdout, child.stdin, {
    limit: isCompozy ? COMPOZY_MESSAGE_BYTES : MCP_MESSAGE_BYTES,
    cancellation: isCompozy ? COMPOZY_CANCELLATION : MCP_CANCELLATION,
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
    return processError(code, target.launch, fault, { subject: target.name, fix: fixes[code], redact: options.redact });
  }
  const closed = child.closed.then((exit) => {
    const error = failure("connection_closed", exit);
    peer.close(error);
    return { ...exit, message: error.message };
  });
  void ended.then(() => child.stop());
  async function stop({ graceMs = DEFAULT_GRACE_MS } = {}) {
    if (session.farewell) await within(session.farewell(graceMs), graceMs).catch(() => {
    });
    flush();
    await child.stop({ graceMs });
    await closed;
  }
  const opened = await within(session.open(), timeoutMs, options.signal).catch(async (error) => {
    if (options.signal?.aborted) {
      await child.kill();
      throw error;
    }
    const exit = await child.stop({ graceMs: LAST_WORDS_MS });
    throw failure("start_failed", exit, isTenonError(error) ? void 0 : `failed to start: ${messageOf(error)}`);
  });
  if (opened === TIMED_OUT) {
    throw failure("start_timeout", await child.kill(), `did not answer within ${timeoutMs / 1e3} s`);
  }
  return Object.assign(session, { pid: child.pid, closed, stop });
}
function withoutHost(method) {
  const error = `${method} needs a host, and this program was started without one. Link it with "tenon dev".`;
  throw new RpcError(UNAVAILABLE, error, { error });
}

// packages/client/src/connect.ts
var START_TIMEOUT_MS = 15e3;
async function connect(target, options = {}) {
  options.signal?.throwIfAborted();
  const timeoutMs = options.timeoutMs ?? START_TIMEOUT_MS;
  if ("launch" in target) return connectStdio(target, options, timeoutMs);
  const { RemoteSession } = await import("./session-NG4E6EXT.js");
  return new RemoteSession(target, options, timeoutMs).open();
}

// packages/client/src/start.ts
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
  const hide = redactor(secrets);
  const connection = await connect(
    { name, version, provides, ...target },
    {
      workspace: surroundings.workspace,
      variables: surroundings.variables,
      login: server.transport === "stdio" ? void 0 : await surroundings.loginFor?.(server),
      grants: { permissions },
      ...options,
      // A process that was started ahead would be listed to debuggers with no name.
      ...debugging && { timeoutMs: LONGEST_WAIT_MS, spare: void 0 },
      redact: (text) => hide(options.redact?.(text) ?? text)
    }
  );
  if (debugging?.waits === false) listenWhenFree(connection, debugging.port).catch(() => {
  });
  return connection;
}
function launchFor(pkg, command, { settings, variables, alsoInherits = [], dataDir, workspace, hash, onSecrets }, kind = "server") {
  const env = layerEnv([
    inherit(variables, [...INHERITED_VARIABLES, ...alsoInherits, ...declaredVariables(pkg)]),
    settings
  ]);
  const root = isOurs(pkg, command) ? void 0 : workingCopyOf(pkg, dataDir, hash)?.enter(pkg.root);
  const launch = launchOf(root ? { ...pkg, root } : pkg, command, { settings, env, dataDir, workspace }, kind);
  onSecrets?.([
    ...secretsAmong(settings, pkg),
    ...Object.keys(command.secretEnv ?? {}).flatMap((name) => launch.env[name] ?? [])
  ]);
  const network = inherit(variables, NETWORK_VARIABLES);
  if (Object.keys(network).some((name) => /^https?_proxy$/i.test(name))) network.NODE_USE_ENV_PROXY ??= "1";
  const origin = root && hashInName(pkg.root) ? { TENON_COPIED_FROM: pkg.root } : {};
  return { ...launch, env: layerEnv([network, launch.env, origin]) };
}
function withSettings(server, pkg, { settings, onSecrets }) {
  if (server.transport === "stdio" || pkg.format === "agent-plugins") return server;
  onSecrets?.(secretsAmong(settings, pkg));
  const names = Object.keys(pkg.settings);
  const values = names.flatMap((name) => [name, `user_config.${name}`].map((key) => [key, settings[name] ?? ""]));
  return filledIn(server, placeholders(Object.fromEntries(values)));
}
function secretsAmong(settings, pkg) {
  return Object.entries(settings).flatMap(([name, value]) => pkg.settings[name]?.secret ? value : []);
}
function workingCopyOf({ root }, dataDir, hash = hashInName(root)) {
  return hash === void 0 ? void 0 : new WorkingCopy(dataDir, hash);
}
function isOurs(pkg, command) {
  const program = "protocol" in command ? command : pkg.servers[0];
  return program !== void 0 && "protocol" in program && program.protocol === "tenon";
}
function launchStaged({ command, args, env = {} }, cwd, inherits = INHERITED_VARIABLES) {
  return { command, args, cwd, env: layerEnv([inherit(process.env, inherits), env]) };
}
var followsWorkspace = /* @__PURE__ */ new WeakMap();
function startsInWorkspace(pkg, dataDir) {
  const context = { dataDir, workspace: "\0workspace", env: {}, settings: {} };
  const follows = (server) => {
    try {
      const launch = server.transport === "stdio" && launchOf(pkg, server, context);
      return launch && [launch.cwd, ...launch.args].some((word) => word.includes(context.workspace));
    } catch {
      return false;
    }
  };
  if (!followsWorkspace.has(pkg)) followsWorkspace.set(pkg, pkg.servers.some(follows));
  return followsWorkspace.get(pkg) === true;
}

export {
  fromCompozyResult,
  connect,
  WorkingCopy,
  requireFreePort,
  startServer,
  launchFor,
  workingCopyOf,
  launchStaged,
  startsInWorkspace
};
