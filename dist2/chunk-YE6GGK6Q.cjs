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
  Tasks: () => Tasks
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_CHIA3S2O = require("./chunk-CHIA3S2O.cjs");
var import_chunk_XL4SE4DA = require("./chunk-XL4SE4DA.cjs");
var import_chunk_73INLMIB = require("./chunk-73INLMIB.cjs");
var import_chunk_57G2423H = require("./chunk-57G2423H.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
(0, import_chunk_HGA3LSQY.init_json)();
(0, import_chunk_HGA3LSQY.init_node)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
(0, import_chunk_HGA3LSQY.init_node)();
var KEPT_MS = 24 * 60 * 60 * 1e3;
var KEPT_TASKS = 1e3;
var KEPT_BYTES = 256 * 2 ** 20;
var HEARTBEAT_MS = 5e3;
var SILENCE_MS = 6 * HEARTBEAT_MS;
var ID = /^[\da-f-]{36}$/;
function thisRunner() {
  return { machine: process.getBuiltinModule("node:os").hostname(), process: (0, import_chunk_73INLMIB.processMark)(), seenAt: Date.now() };
}
function hasEnded({ task: { status } }) {
  return status !== "working" && status !== "input_required";
}
function failure(error) {
  if (typeof error === "string") return failure({ code: import_chunk_57G2423H.INTERNAL_ERROR, message: error });
  return { status: "failed", statusMessage: error.message, error };
}
function ended(record, outcome) {
  const { taskId, createdAt } = record.task;
  const task = { taskId, createdAt, lastUpdatedAt: (/* @__PURE__ */ new Date()).toISOString(), ...outcome };
  return { ...record, task, answers: void 0 };
}
function expiryOf({ task, runner }) {
  return Math.max(Date.parse(task.lastUpdatedAt), runner.seenAt) + KEPT_MS;
}
var TaskFolder = class {
  #dir;
  #store;
  constructor(dataDir) {
    this.#dir = import_chunk_HGA3LSQY.path.join(dataDir, "tasks");
    this.#store = (0, import_chunk_73INLMIB.openStore)(this.#dir);
  }
  async add(record) {
    if (!await this.makeRoom(1)) {
      throw new import_chunk_HGA3LSQY.TenonError("too_many_tasks", `The limit is ${KEPT_TASKS} tasks at once. Wait for one, or cancel one.`);
    }
    await this.#store.set(record.task.taskId, record);
  }
  /** As its runner reads it. */
  read(id) {
    return this.#store.get(id);
  }
  /** As anyone else reads it: it may have expired, or have lost its runner. Nothing ever takes a task over. */
  async find(id) {
    const record = ID.test(id) ? await this.read(id) : void 0;
    if (!record || !hasEnded(record) && !isGone(record.runner)) return record;
    if (Date.now() >= expiryOf(record)) return this.remove(id);
    if (hasEnded(record)) return record;
    const pid = Number.parseInt(record.runner.process, 10);
    const cause = `The process that ran the task (${pid}) ended before the task did. It was not run again.`;
    return this.change(id, (current) => isGone(current.runner) ? ended(current, failure(cause)) : current);
  }
  /** A task that has ended never changes. */
  change(id, change) {
    return this.#store.update(id, (it) => !it || hasEnded(it) ? it : change(it));
  }
  async remove(id) {
    await this.#store.delete(id);
  }
  /** Drops what has expired, and then the tasks that ended first, until `more` fit. Tells whether they do. */
  async makeRoom(more) {
    const files = (await this.#store.list()).flatMap((id) => {
      const stats = import_chunk_HGA3LSQY.fs.statSync(import_chunk_HGA3LSQY.path.join(this.#dir, `k${id}.json`), { throwIfNoEntry: false });
      return stats ? { id, size: stats.size, changedAt: stats.mtimeMs } : [];
    });
    let count = files.length + more;
    let bytes = files.reduce((sum, { size }) => sum + size, 0);
    for (const { id, size, changedAt } of files.sort((a, b) => a.changedAt - b.changedAt)) {
      if (count <= KEPT_TASKS && bytes <= KEPT_BYTES && Date.now() < changedAt + KEPT_MS) break;
      if (!await this.#drop(id)) continue;
      count--;
      bytes -= size;
    }
    return count <= KEPT_TASKS;
  }
  async #drop(id) {
    const record = await this.read(id).catch(() => void 0);
    if (record && !hasEnded(record) && !isGone(record.runner)) return false;
    return this.#store.delete(id).catch(() => false);
  }
};
function isGone(runner) {
  const isSeenRunning = runner.machine === thisRunner().machine ? (0, import_chunk_73INLMIB.isMarkAlive)(runner.process) : void 0;
  return isSeenRunning === void 0 ? Date.now() - runner.seenAt > SILENCE_MS : !isSeenRunning;
}
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
(0, import_chunk_HGA3LSQY.init_limits)();
var LOOK_MS = 250;
var RESULT_BYTES = import_chunk_HGA3LSQY.MCP_MESSAGE_BYTES - 4096;
var TaskRun = class {
  id;
  /** Resolves once the record says how it ended. */
  done;
  #folder;
  #over = new AbortController();
  #questions = /* @__PURE__ */ new Map();
  #keys = /* @__PURE__ */ new Set();
  #timer = setInterval(() => this.#syncing ?? this.sync(), LOOK_MS).unref();
  #markDone = () => {
  };
  #syncing;
  #hasNews = false;
  #progress;
  #outcome;
  constructor(folder, id) {
    this.id = id;
    this.#folder = folder;
    this.done = new Promise((resolve) => {
      this.#markDone = resolve;
    });
  }
  /** Fires when the task is cancelled, or is ended by anything but its own work. */
  get signal() {
    return this.#over.signal;
  }
  /** Ends the task as `work` ends. A rejection is a protocol error: a tool that fails gives a result. */
  follow(work) {
    work.then(completion).then(
      (outcome) => this.#end(outcome),
      (error) => this.#end(failure((0, import_chunk_57G2423H.toWireError)(error)))
    );
  }
  progress({ progress, total, message }) {
    if (!Number.isFinite(progress)) return;
    const count = Number.isFinite(total) ? `${progress}/${total}` : String(progress);
    this.#progress = message ? `${message} (${count})` : count;
    this.#hasNews = true;
  }
  /** The work waits in place, so nothing before a question runs again. */
  ask(method, params, chosenKey) {
    const base = chosenKey ?? method.slice(0, method.indexOf("/"));
    let key = base;
    for (let repeat = 2; this.#keys.has(key); repeat++) key = `${base}-${repeat}`;
    this.#keys.add(key);
    return new Promise((resolve, reject) => {
      this.signal.throwIfAborted();
      this.#questions.set(key, { request: { method, params }, askedAt: Date.now(), resolve, reject });
      this.#hasNews = true;
    });
  }
  fail(cause) {
    const written = this.#end(failure(cause));
    this.#interrupt(cause);
    return written;
  }
  /** For a task that no client was told of. */
  async discard() {
    await this.#folder.remove(this.id);
    await this.sync();
  }
  /** Writes what is new here, and takes up what is new there. It never rejects: the next look tries again. */
  sync() {
    const turn = (this.#syncing ?? Promise.resolve()).then(() => this.#exchange()).catch((error) => {
      if (this.#outcome?.result) this.#outcome = failure(`The task's result could not be kept: ${(0, import_chunk_HGA3LSQY.messageOf)(error)}`);
    }).finally(() => {
      if (this.#syncing === turn) this.#syncing = void 0;
    });
    this.#syncing = turn;
    return turn;
  }
  #end(outcome) {
    this.#outcome ??= outcome;
    return this.sync();
  }
  async #exchange() {
    const [oldest] = this.#questions.values();
    if (oldest && Date.now() - oldest.askedAt > KEPT_MS) void this.fail("Nobody answered its question in 24 hours.");
    let record = await this.#folder.read(this.id);
    if (record && !hasEnded(record) && this.#isWriteDue(record)) {
      record = await this.#folder.change(this.id, (current) => this.#updated(current));
    }
    if (record && !hasEnded(record)) return;
    clearInterval(this.#timer);
    if (!this.#outcome) this.#interrupt(record?.task.statusMessage ?? "The task is over.");
    this.#markDone();
  }
  #isWriteDue({ answers, runner }) {
    return Boolean(this.#outcome || this.#hasNews || answers) || Date.now() - runner.seenAt >= HEARTBEAT_MS;
  }
  #updated(record) {
    if (this.#outcome) return ended(record, this.#outcome);
    for (const [key, answer] of Object.entries(record.answers ?? {})) {
      this.#questions.get(key)?.resolve(answer);
      this.#questions.delete(key);
    }
    const open = [...this.#questions].map(([key, { request }]) => [key, request]);
    const task = {
      ...record.task,
      status: open.length > 0 ? "input_required" : "working",
      statusMessage: this.#progress,
      inputRequests: open.length > 0 ? Object.fromEntries(open) : void 0,
      lastUpdatedAt: this.#hasNews ? (/* @__PURE__ */ new Date()).toISOString() : record.task.lastUpdatedAt
    };
    this.#hasNews = false;
    return { ...record, task, answers: void 0, runner: thisRunner() };
  }
  #interrupt(why) {
    this.#over.abort(new Error(why));
    for (const { reject } of this.#questions.values()) reject(this.signal.reason);
    this.#questions.clear();
  }
};
function completion(result) {
  if (Buffer.byteLength(JSON.stringify(result)) <= RESULT_BYTES) return { status: "completed", result };
  return failure(`The result is larger than the limit of ${import_chunk_HGA3LSQY.MCP_MESSAGE_BYTES / 2 ** 20} MiB.`);
}
var RUNNING_FOR_CALLER = 100;
var POLL_MS = 1e3;
var Tasks = class {
  #folders = /* @__PURE__ */ new Map();
  #running = /* @__PURE__ */ new Map();
  /** The owner of each task that is being written or is running. */
  #places = /* @__PURE__ */ new Set();
  /** Resolves once the task is on disk. Give the run its work with `follow`. */
  async create({ dataDir, tool, scopes, caller }) {
    const owner = (0, import_chunk_XL4SE4DA.ownerOf)(caller);
    if ([...this.#places].filter((place2) => place2.owner === owner).length >= RUNNING_FOR_CALLER) {
      const message = `The limit is ${RUNNING_FOR_CALLER} running tasks for one caller. Wait for one, or cancel one.`;
      throw new import_chunk_HGA3LSQY.TenonError("too_many_tasks", message);
    }
    const now = (/* @__PURE__ */ new Date()).toISOString();
    const task = { taskId: (0, import_chunk_HGA3LSQY.crypto)().randomUUID(), status: "working", createdAt: now, lastUpdatedAt: now };
    const record = { task, tool, owner, scopes, runner: thisRunner() };
    const folder = this.#folder(dataDir);
    const place = { owner };
    this.#places.add(place);
    await folder.add(record).catch((error) => {
      this.#places.delete(place);
      throw error;
    });
    const run = new TaskRun(folder, task.taskId);
    this.#running.set(run.id, run);
    void run.done.then(() => {
      this.#running.delete(run.id);
      this.#places.delete(place);
      return folder.makeRoom(0).catch(() => {
      });
    });
    return { run, created: { resultType: "task", ...shown(record) } };
  }
  /** Answers a request about a task in one of `dataDirs`. Another caller's task is as unknown as one that never was. */
  async serve(method, params, dataDirs, caller) {
    const id = params.taskId;
    if (typeof id !== "string") throw (0, import_chunk_57G2423H.invalidParams)("params.taskId must be a string.");
    const run = this.#running.get(id);
    await run?.sync();
    for (const folder of dataDirs.map((dir) => this.#folder(dir))) {
      const record = await folder.find(id);
      if (!record || record.owner !== (0, import_chunk_XL4SE4DA.ownerOf)(caller)) continue;
      const lack = (0, import_chunk_XL4SE4DA.lackOfScopes)(record.tool, record.scopes, caller);
      if (lack) throw (0, import_chunk_57G2423H.invalidParams)(lack);
      if (method === "tasks/get") return { ...shown(record) };
      const change = method === "tasks/cancel" ? cancelled : answering(params.inputResponses);
      if (!hasEnded(record)) await folder.change(id, change);
      await run?.sync();
      return {};
    }
    throw (0, import_chunk_57G2423H.invalidParams)("There is no such task, or it has expired.");
  }
  /** Resolves when no task runs here. */
  async idle() {
    while (this.#running.size > 0) await Promise.all([...this.#running.values()].map(({ done }) => done));
  }
  /** Fails the tasks that run here. */
  async abandon(cause) {
    await Promise.all([...this.#running.values()].map((run) => run.fail(`${cause} It was not run again.`)));
  }
  #folder(dataDir) {
    const folder = this.#folders.get(dataDir) ?? new TaskFolder(dataDir);
    this.#folders.set(dataDir, folder);
    return folder;
  }
};
function shown(record) {
  return { ...record.task, ttlMs: expiryOf(record) - Date.parse(record.task.createdAt), pollIntervalMs: POLL_MS };
}
function cancelled(record) {
  return ended(record, { status: "cancelled", statusMessage: "The client cancelled the task." });
}
function answering(given) {
  if (!(0, import_chunk_HGA3LSQY.isFields)(given)) throw (0, import_chunk_57G2423H.invalidParams)("params.inputResponses must be an object.");
  return (record) => {
    const asked = Object.entries(record.task.inputRequests ?? {});
    const open = asked.filter(([key]) => !Object.hasOwn(given, key));
    if (open.length === asked.length) return record;
    const answers = asked.filter(([key]) => Object.hasOwn(given, key)).map(([key, { method }]) => {
      const answer = given[key];
      if ((0, import_chunk_HGA3LSQY.isFields)(answer) && import_chunk_CHIA3S2O.IS_ANSWER[method](answer)) return [key, answer];
      throw (0, import_chunk_57G2423H.invalidParams)(`inputResponses.${key} does not answer ${method}.`);
    });
    const task = {
      ...record.task,
      status: open.length > 0 ? "input_required" : "working",
      inputRequests: open.length > 0 ? Object.fromEntries(open) : void 0,
      lastUpdatedAt: (/* @__PURE__ */ new Date()).toISOString()
    };
    return { ...record, task, answers: { ...record.answers, ...Object.fromEntries(answers) } };
  };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  Tasks
});
