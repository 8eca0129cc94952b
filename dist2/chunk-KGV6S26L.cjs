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
  Deployment: () => Deployment,
  GATEWAY_ROUTE: () => GATEWAY_ROUTE,
  NAME_ROOM: () => NAME_ROOM,
  STOPPING: () => STOPPING,
  asToolError: () => asToolError,
  catalogOf: () => catalogOf,
  expectedId: () => expectedId,
  fitName: () => fitName,
  skillsOf: () => skillsOf,
  withSuffix: () => withSuffix
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_4WONVAIY = require("./chunk-4WONVAIY.cjs");
var import_chunk_H6ZAPCLR = require("./chunk-H6ZAPCLR.cjs");
var import_chunk_E7FZES5X = require("./chunk-E7FZES5X.cjs");
var import_chunk_3B2JPJ5A = require("./chunk-3B2JPJ5A.cjs");
var import_chunk_MRAPPLXC = require("./chunk-MRAPPLXC.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
var import_node_buffer = require("node:buffer");
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
var GATEWAY_ROUTE = "/api/gateway";
var NAME_ROOM = 64 - "mcp__tenon__".length;
var STOPPING = -32004;
function asToolError(error) {
  const { message, fix } = (0, import_chunk_HGA3LSQY.toFailure)(error);
  return { isError: true, content: [{ type: "text", text: fix ? `${message}
${fix}` : message }] };
}
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
var MISSED_PROBES = 2;
var Supervisor = class {
  /** One that is `locked` waits for a login, which no retry would bring. */
  state = "idle";
  connection;
  /** The newest that it has had. */
  latest;
  health = "unknown";
  failures = 0;
  backoffMs = 0;
  lastError;
  startedAt = 0;
  #options;
  #stopping = new AbortController();
  #ending = /* @__PURE__ */ new Set();
  #starting;
  #timer;
  constructor(options) {
    this.#options = options;
  }
  /** One attempt. Pass its error to {@link recover} to have it tried again. */
  start() {
    this.#starting = this.#open();
    return this.#starting;
  }
  /** Settles when no attempt is under way. */
  async settled() {
    await this.#starting?.catch(() => {
    });
  }
  recover(error) {
    this.#fail((0, import_chunk_HGA3LSQY.codeOf)(error) ?? "start_failed", (0, import_chunk_HGA3LSQY.messageOf)(error));
  }
  /** Drops what it has, and makes a fresh attempt now. */
  async reconnect() {
    await this.settled();
    if (this.state === "starting" || this.#stopping.signal.aborted) return this.settled();
    this.#disconnect();
    this.failures = 0;
    this.lastError = void 0;
    await this.start().catch((error) => this.recover(error));
  }
  /** It has shown that it works. */
  forgive() {
    if (this.failures === 0) return;
    this.failures = 0;
    this.lastError = void 0;
    this.#options.onChange();
  }
  async stop() {
    this.#stopping.abort();
    await this.settled();
    this.state = "stopped";
    this.#disconnect();
    await Promise.all(this.#ending);
  }
  async #open() {
    this.#stopping.signal.throwIfAborted();
    this.state = "starting";
    const connection = await this.#options.open(this.#stopping.signal);
    this.connection = this.latest = connection;
    this.state = "running";
    this.health = "healthy";
    this.backoffMs = 0;
    this.startedAt = Date.now();
    void connection.closed.then(({ message, wantsLogin }) => {
      if (this.connection === connection) this.#fail(wantsLogin ? "login_required" : "process_exited", message);
    });
    this.#scheduleProbe(connection, 0);
    this.#options.onChange();
  }
  #scheduleProbe(connection, missed) {
    const interval = this.#options.timings().healthCheckIntervalMs;
    this.#timer = setTimeout(() => void this.#probe(connection, missed), interval);
  }
  async #probe(connection, missed) {
    const deadline = AbortSignal.timeout(this.#options.timings().healthCheckTimeoutMs);
    const wasBusy = this.#options.isBusy();
    const answer2 = await connection.health(deadline).catch((error) => (0, import_chunk_HGA3LSQY.messageOf)(error));
    if (this.connection !== connection) return;
    if (typeof answer2 === "string") {
      if (wasBusy || this.#options.isBusy()) this.#scheduleProbe(connection, missed);
      else if (missed + 1 < MISSED_PROBES) this.#scheduleProbe(connection, missed + 1);
      else this.#fail("unhealthy", `It missed ${MISSED_PROBES} health checks in a row: ${answer2}`);
    } else if (answer2.healthy) {
      this.forgive();
      this.#scheduleProbe(connection, 0);
    } else {
      this.#fail("unhealthy", `It reported itself unhealthy: ${answer2.message || "no reason given"}`);
    }
  }
  #fail(code, message) {
    if (this.#stopping.signal.aborted) return;
    const { maxFailures, restartBackoffMs, restartBackoffMaxMs } = this.#options.timings();
    this.#disconnect();
    this.failures++;
    this.health = "unhealthy";
    this.lastError = { code, message: this.#options.redact(message) };
    const givesUp = this.failures >= maxFailures;
    this.state = code === "login_required" ? "locked" : givesUp ? "failed" : "waiting";
    const retries = this.state === "waiting";
    this.backoffMs = retries ? Math.min(restartBackoffMs * 2 ** (this.failures - 1), restartBackoffMaxMs) : 0;
    if (retries) this.#timer = setTimeout(() => void this.#restart(), this.backoffMs);
    this.#options.onChange();
  }
  /** The old process may hold a port or a lock that the new one needs. */
  async #restart() {
    await Promise.all(this.#ending);
    if (this.state === "waiting") await this.start().catch((error) => this.recover(error));
  }
  #disconnect() {
    clearTimeout(this.#timer);
    const { connection } = this;
    if (!connection) return;
    this.connection = void 0;
    const ending = connection.stop({ graceMs: this.#options.timings().shutdownTimeoutMs });
    this.#ending.add(ending);
    void ending.then(() => this.#ending.delete(ending));
  }
};
var ServerSupervisor = class extends Supervisor {
  server;
  constructor(server, options) {
    const { healthIntervalMs, shutdownTimeoutMs } = server.transport === "stdio" ? server : {};
    const timings = () => {
      const usual = options.timings();
      return {
        ...usual,
        healthCheckIntervalMs: healthIntervalMs ?? usual.healthCheckIntervalMs,
        shutdownTimeoutMs: shutdownTimeoutMs ?? usual.shutdownTimeoutMs
      };
    };
    super({ ...options, timings });
    this.server = server;
  }
  get isRemote() {
    return this.server.transport !== "stdio";
  }
  /** Tools stay listed across a restart, since some clients never ask twice. */
  get tools() {
    return this.state === "failed" ? [] : this.latest?.tools ?? [];
  }
};
var Deployment = class {
  release;
  pkg;
  scope;
  /** Those of the package's that are allowed. */
  hooks;
  supervisors;
  hookProcesses = /* @__PURE__ */ new Map();
  /** Where each remote server was last sought, by its name. The package may have a setting in that address. */
  addresses = /* @__PURE__ */ new Map();
  /** True until every process has had its first attempt. */
  starting = true;
  #calls = 0;
  #onIdle;
  constructor({ release, pkg, scope }, hooks, options) {
    const watching = { ...options, isBusy: () => this.isBusy };
    this.release = release;
    this.pkg = pkg;
    this.scope = scope;
    this.hooks = hooks;
    this.supervisors = pkg.servers.map(
      (server) => new ServerSupervisor(server, { ...watching, open: (signal) => options.openServer(server, signal) })
    );
    for (const hook of hooks.filter((each) => each.kind === "process")) {
      this.hookProcesses.set(hook, new Supervisor({ ...watching, open: (signal) => options.openHook(hook, signal) }));
    }
  }
  /** The server whose state is the instance's: its own program, or else the one that is doing best. */
  get main() {
    const [first] = this.supervisors;
    if (first && this.isOwnProgram(first)) return first;
    const withState = (wanted, state) => this.supervisors.find((supervisor) => supervisor.state === state === wanted);
    return withState(true, "running") ?? withState(false, "failed") ?? first;
  }
  get isBusy() {
    return this.#calls > 0;
  }
  get isWhole() {
    return this.#all.every(({ state }) => state === "running");
  }
  get #all() {
    return [...this.supervisors, ...this.hookProcesses.values()];
  }
  serverNamed(name) {
    return this.supervisors.find(({ server }) => server.name === name);
  }
  isOwnProgram({ server }) {
    return isOwnProgram(this.pkg, server.name);
  }
  prefixOf({ server }) {
    return prefixOf(this.pkg, server.name);
  }
  /** With `prove`, rejects unless the main server runs or only lacks a login. Other failures are left to the supervisors. */
  async start(prove) {
    const errors = /* @__PURE__ */ new Map();
    const attempt = async (supervisor) => {
      await supervisor.start().catch((error) => {
        errors.set(supervisor, error);
        supervisor.recover(error);
      });
    };
    await Promise.all(this.#all.map(attempt));
    this.starting = false;
    const { main } = this;
    if (!prove || !main?.lastError || main.state === "running" || main.state === "locked") return;
    throw errors.get(main) ?? (0, import_chunk_HGA3LSQY.fromFailure)(main.lastError);
  }
  /** Keeps the deployment from retiring until `work` is done. */
  async track(work) {
    this.#calls++;
    try {
      return await work;
    } finally {
      if (--this.#calls === 0) this.#onIdle?.();
    }
  }
  /** Stops once the calls in flight have finished, or after `drainMs`. */
  async retire(drainMs) {
    if (this.isBusy) {
      const idle = new Promise((resolve) => {
        this.#onIdle = resolve;
      });
      await (0, import_chunk_4WONVAIY.within)(idle, drainMs);
    }
    await this.stop();
  }
  async stop() {
    this.#onIdle?.();
    await Promise.all(this.#all.map((supervisor) => supervisor.stop()));
  }
};
function isOwnProgram({ servers: [first], declared, name }, server) {
  const isFirst = first?.name === server && first.transport === "stdio";
  return isFirst && (first.protocol !== "mcp" || declared !== void 0 && server === name);
}
function prefixOf(pkg, server) {
  return isOwnProgram(pkg, server) || pkg.servers.length === 1 ? [] : [server];
}
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_json)();
function skillsOf({ name: extension, livePkg }, reader) {
  return (0, import_chunk_H6ZAPCLR.componentsOf)(livePkg, "skill").map(({ name, description = "", path, text }) => {
    const folder = import_node_path.posix.dirname(path);
    const note = reader ? `To read a file that this skill mentions, call the tool ${reader} with its path, such as ${folder}/references/<file>.` : `This skill's files are in ${import_node_path.posix.join(livePkg?.root ?? "", folder)}.`;
    return { name: `${extension}:${name}`, description, extension, text: `${text.trimEnd()}

---
${note}
` };
  });
}
var RESOURCE_BYTES = 2 * 1024 * 1024;
var FOLDERS = ["skills", "references"];
var SKILLS_LISTED = 40;
var SUMMARY_LENGTH = 200;
function resourceTools(id, pkg) {
  if ((0, import_chunk_H6ZAPCLR.componentsOf)(pkg, "skill").length === 0 && !(0, import_node_fs.existsSync)((0, import_node_path.join)(pkg.root, "references"))) return [];
  const path = { type: "string", description: "From the plugin's root, starting with skills/ or references/." };
  return [
    {
      name: "read_resource",
      description: describe(id, pkg),
      inputSchema: { type: "object", properties: { path }, required: ["path"], additionalProperties: false },
      readOnly: true,
      run: (input) => read(pkg, (0, import_chunk_HGA3LSQY.isFields)(input) ? input.path : void 0)
    }
  ];
}
function describe(id, pkg) {
  const skills = (0, import_chunk_H6ZAPCLR.componentsOf)(pkg, "skill");
  const listed = skills.slice(0, SKILLS_LISTED).map(({ path, description = "" }) => `- ${path}: ${description.replace(/\s+/g, " ").slice(0, SUMMARY_LENGTH)}`);
  const more = skills.length > SKILLS_LISTED ? [`- and ${skills.length - SKILLS_LISTED} more`] : [];
  const heading = skills.length > 0 ? ["When one of its skills fits the task, read that skill first:"] : [];
  return [`Read a text file of the ${id} plugin.`, ...heading, ...listed, ...more].join("\n");
}
function read({ root, components }, requested) {
  if (typeof requested !== "string" || requested.includes("\0")) return refusal(`"path" must be a file's path.`);
  const path = import_node_path.posix.normalize(requested);
  const snapshot = components.find((component) => component.path === path);
  if (snapshot) return answer(snapshot.text);
  const real = isOffered(path) ? (0, import_chunk_E7FZES5X.resolveInside)(root, path) : void 0;
  if (real === void 0 || !isOffered((0, import_node_path.relative)(root, real).replaceAll(import_node_path.sep, "/"))) {
    return refusal(`${requested} is not inside the plugin's skills/ or references/ folder.`);
  }
  const stats = (0, import_node_fs.existsSync)(real) ? (0, import_node_fs.statSync)(real) : void 0;
  if (!stats?.isFile()) return refusal(`The plugin has no file ${path}.`);
  if (stats.size > RESOURCE_BYTES) return refusal(`${path} has ${stats.size} bytes; the limit is 2 MiB.`);
  const bytes = (0, import_node_fs.readFileSync)(real);
  return (0, import_node_buffer.isUtf8)(bytes) && !bytes.includes(0) ? answer(bytes.toString()) : refusal(`${path} is not UTF-8 text.`);
}
function isOffered(path) {
  return FOLDERS.some((folder) => path.startsWith(`${folder}/`));
}
function answer(text) {
  return { content: [{ type: "text", text }] };
}
function refusal(text) {
  return { ...answer(text), isError: true };
}
var SUFFIX_DIGITS = 8;
function catalogOf(instances) {
  const catalog = /* @__PURE__ */ new Map();
  const owners = /* @__PURE__ */ new Set();
  for (const instance of [...instances].sort((a, b) => precedence(a) - precedence(b))) {
    const isShadowed = owners.has((0, import_chunk_MRAPPLXC.idSegment)(instance.name));
    owners.add((0, import_chunk_MRAPPLXC.idSegment)(instance.name));
    for (const { tool, path, ...entry } of offeredBy(instance)) {
      const plain = tool.id ?? plainId(instance.name, path);
      const isTaken = isShadowed || catalog.has(plain);
      const id = isTaken ? withSuffix(plain, import_chunk_MRAPPLXC.TOOL_ID_LENGTH, instance.name, ...path) : fitName(plain, import_chunk_MRAPPLXC.TOOL_ID_LENGTH, instance.name, ...path);
      if (!catalog.has(id)) catalog.set(id, { ...entry, instance, tool: { ...tool, id, extension: instance.name } });
    }
  }
  return catalog;
}
function expectedId(extension, pkg, server, tool) {
  const path = [...prefixOf(pkg, server), tool];
  const declared = isOwnProgram(pkg, server) ? pkg.declared?.tools.find(({ name }) => name === tool) : void 0;
  return fitName(declared?.id ?? plainId(extension, path), import_chunk_MRAPPLXC.TOOL_ID_LENGTH, extension, ...path);
}
function plainId(extension, path) {
  return ["ext", extension, ...path].map((part) => (0, import_chunk_MRAPPLXC.idSegment)(part) || "x").join("__");
}
function fitName(name, limit, ...identity) {
  return name.length <= limit ? name : withSuffix(name, limit, ...identity);
}
function withSuffix(name, limit, ...identity) {
  const start = name.slice(0, limit - SUFFIX_DIGITS - 1).replace(/_+$/, "");
  return `${start}_${(0, import_chunk_3B2JPJ5A.shortDigest)(SUFFIX_DIGITS, ...identity)}`;
}
function precedence({ extension: { source } }) {
  return ["install", "dev", "plugin"].indexOf(source.kind);
}
function offeredBy({ deployment, livePkg, extension }) {
  if (!deployment || !livePkg) return [];
  const own = resourceTools(extension.name, livePkg).map(({ run, ...tool }) => ({
    tool,
    path: [tool.name],
    deployment,
    run
  }));
  const served = deployment.supervisors.flatMap((supervisor) => {
    const isOwn = deployment.isOwnProgram(supervisor);
    const declared = new Map(isOwn ? livePkg.declared?.tools.map((tool) => [tool.name, tool]) : []);
    return supervisor.tools.map((tool) => ({
      tool: { ...tool, ...declared.get(tool.name) },
      path: [...deployment.prefixOf(supervisor), tool.name],
      deployment,
      supervisor
    }));
  });
  return extension.source.kind === "plugin" ? [...own, ...served] : [...served, ...own];
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  Deployment,
  GATEWAY_ROUTE,
  NAME_ROOM,
  STOPPING,
  asToolError,
  catalogOf,
  expectedId,
  fitName,
  skillsOf,
  withSuffix
});
