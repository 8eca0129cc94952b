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
  isMarkAlive: () => isMarkAlive,
  isStandardSchema: () => isStandardSchema,
  issuesText: () => issuesText,
  openStore: () => openStore,
  ownJsonSchema: () => ownJsonSchema,
  pathOf: () => pathOf,
  processMark: () => processMark,
  toJson: () => toJson
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_ICY32HSX = require("./chunk-ICY32HSX.cjs");
var import_chunk_KZCALBPU = require("./chunk-KZCALBPU.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
var ISSUES_SHOWN = 10;
function isStandardSchema(schema) {
  return "~standard" in schema;
}
function ownJsonSchema(schema, side) {
  if (!isStandardSchema(schema)) return schema;
  const converted = schema["~standard"].jsonSchema?.[side]({ target: "draft-2020-12" });
  return converted && Object.fromEntries(Object.entries(converted).filter(([key]) => key !== "$schema"));
}
function pathOf(issue) {
  return Array.from(issue.path ?? [], (step) => typeof step === "object" ? step.key : step);
}
function pathText(path2) {
  return path2.map((key, at) => typeof key === "number" ? `[${key}]` : `${at ? "." : ""}${String(key)}`).join("");
}
function issuesText(issues) {
  const shown = Array.from(issues).slice(0, ISSUES_SHOWN).map((issue) => [pathText(pathOf(issue)), issue.message].filter(Boolean).join(": "));
  return shown.join("; ") + (issues.length > ISSUES_SHOWN ? `; and ${issues.length - ISSUES_SHOWN} more` : "");
}
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
function toJson(value, name) {
  const path2 = [name];
  const ancestors = [];
  function refuse(what) {
    throw new import_chunk_HGA3LSQY.TenonError("no_json_form", `${pathText(path2)} is ${what}, which has no JSON form.`);
  }
  function member(key, item) {
    path2.push(key);
    const json = convert(item);
    path2.pop();
    return json;
  }
  function convert(item) {
    if (typeof item === "string" || typeof item === "boolean") return item;
    if (typeof item === "number") return Number.isFinite(item) ? item : refuse(String(item));
    if (item === null || item === void 0) return null;
    if (typeof item === "bigint") return String(item);
    if (typeof item !== "object") return refuse(`a ${typeof item}`);
    if (ancestors.includes(item)) refuse("a circular reference");
    ancestors.push(item);
    const json = convertObject(item);
    ancestors.pop();
    return json;
  }
  function convertObject(item) {
    if (Array.isArray(item) || item instanceof Set) return Array.from(item, (element, index) => member(index, element));
    if (ArrayBuffer.isView(item) || item instanceof ArrayBuffer) refuse("binary data");
    if (item instanceof Promise) refuse("a promise that was not awaited");
    if ("toJSON" in item && typeof item.toJSON === "function") return convert(item.toJSON());
    if (item instanceof Error) return { name: item.name, message: item.message };
    const source = item instanceof Map ? fieldsOfMap(item) : item;
    const fields = { ...source };
    for (const key of Object.keys(fields)) {
      if (fields[key] === void 0) delete fields[key];
      else fields[key] = member(key, fields[key]);
    }
    return fields;
  }
  function fieldsOfMap(map) {
    if ([...map.keys()].some((key) => typeof key === "object")) refuse("a Map with objects for keys");
    return Object.fromEntries(map);
  }
  return convert(value);
}
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
(0, import_chunk_HGA3LSQY.init_json)();
(0, import_chunk_HGA3LSQY.init_node)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
(0, import_chunk_HGA3LSQY.init_node)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
(0, import_chunk_HGA3LSQY.init_node)();
function processMark() {
  return `${process.pid}-${ownMark()}-`;
}
function isMarkAlive(name) {
  const [, space, birth] = /-(\d+)\.(\d+\.\d+)-/.exec(name) ?? [];
  if (birth && birthOf(Number.parseInt(birth, 10)) === birth) return true;
  if (birth) return ownMark().startsWith(`${space}.`) ? false : void 0;
  try {
    return process.kill(Number.parseInt(name, 10), 0);
  } catch (error) {
    return (0, import_chunk_HGA3LSQY.codeOf)(error) === "EPERM";
  }
}
var mark;
function ownMark() {
  try {
    mark ??= `${import_chunk_HGA3LSQY.fs.statSync("/proc/self/ns/pid").ino}.${birthOf("self")}`;
  } catch {
    mark = "";
  }
  return mark;
}
function birthOf(pid) {
  try {
    const stat = import_chunk_HGA3LSQY.fs.readFileSync(`/proc/${pid}/stat`, "latin1");
    const [state, ...fields] = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    return state === "Z" ? void 0 : `${Number.parseInt(stat, 10)}.${fields[18]}`;
  } catch {
    return void 0;
  }
}
var LEASE_MS = 6e4;
var LONGEST_PAUSE_MS = 20;
var HEARTBEAT_MS = 500;
var SILENCE_MS = 4 * HEARTBEAT_MS;
async function lockFile(file) {
  const lock = `${file}.lock`;
  const owner = `${processMark()}${Math.random().toString(36).slice(2)}`;
  const made = import_chunk_HGA3LSQY.fs.mkdirSync(import_chunk_HGA3LSQY.path.dirname(file), { recursive: true, mode: 448 });
  for (let attempt = 1; !tryLock(lock, owner); attempt++) {
    if (breakIfStale(lock)) continue;
    await new Promise((resolve) => setTimeout(resolve, Math.random() * Math.min(attempt, LONGEST_PAUSE_MS)));
  }
  const held = import_chunk_HGA3LSQY.path.join(lock, owner);
  const heartbeat = setInterval(() => import_chunk_HGA3LSQY.fs.utimes(held, /* @__PURE__ */ new Date(), /* @__PURE__ */ new Date(), () => {
  }), HEARTBEAT_MS).unref();
  return {
    commit: (content) => inTurn(() => commit(held, file, content, import_chunk_HGA3LSQY.path.dirname(made ?? file))),
    release() {
      clearInterval(heartbeat);
      unlock(lock, owner);
    }
  };
}
async function commit(held, file, content, top) {
  try {
    await synced(
      held,
      "r+",
      (descriptor) => content === void 0 ? import_chunk_HGA3LSQY.fs.rmSync(file, { force: true }) : import_chunk_HGA3LSQY.fs.writeFileSync(descriptor, content)
    );
    if (content !== void 0) (0, import_chunk_KZCALBPU.rename)(import_chunk_HGA3LSQY.fs, held, file);
  } catch (error) {
    if ((0, import_chunk_HGA3LSQY.codeOf)(error) === "ENOENT") return false;
    throw error;
  }
  for (let name = file; name.length > top.length; name = import_chunk_HGA3LSQY.path.dirname(name)) {
    await synced(import_chunk_HGA3LSQY.path.dirname(name), "r").catch(() => {
    });
  }
  return true;
}
async function synced(file, flags, change) {
  const descriptor = import_chunk_HGA3LSQY.fs.openSync(file, flags);
  try {
    change?.(descriptor);
    await new Promise((resolve, reject) => import_chunk_HGA3LSQY.fs.fsync(descriptor, (error) => error ? reject(error) : resolve()));
  } finally {
    import_chunk_HGA3LSQY.fs.closeSync(descriptor);
  }
}
var lanes = Array(8).fill(Promise.resolve());
function inTurn(work) {
  const turn = lanes.shift().then(work, work);
  lanes.push(turn);
  return turn;
}
function tryLock(lock, owner) {
  const draft = `${lock}.${owner}`;
  import_chunk_HGA3LSQY.fs.mkdirSync(draft, { recursive: true, mode: 448 });
  try {
    import_chunk_HGA3LSQY.fs.writeFileSync(import_chunk_HGA3LSQY.path.join(draft, owner), "", { mode: 384 });
    import_chunk_HGA3LSQY.fs.renameSync(draft, lock);
    return true;
  } catch (error) {
    import_chunk_HGA3LSQY.fs.rmSync(draft, { recursive: true, force: true });
    const code = (0, import_chunk_HGA3LSQY.codeOf)(error);
    if (code === "ENOTEMPTY" || code === "EEXIST" || code === "EPERM" && process.platform === "win32") return false;
    throw error;
  }
}
function breakIfStale(lock) {
  try {
    const [owner] = import_chunk_HGA3LSQY.fs.readdirSync(lock);
    const silentMs = owner === void 0 ? 0 : Math.abs(Date.now() - import_chunk_HGA3LSQY.fs.statSync(import_chunk_HGA3LSQY.path.join(lock, owner)).mtimeMs);
    if (owner !== void 0 && silentMs < LEASE_MS && (isMarkAlive(owner) ?? silentMs < SILENCE_MS)) return false;
    unlock(lock, owner);
    return owner !== void 0;
  } catch (error) {
    if ((0, import_chunk_HGA3LSQY.codeOf)(error) === "ENOENT") return true;
    throw error;
  }
}
function unlock(lock, owner) {
  if (owner !== void 0) import_chunk_HGA3LSQY.fs.rmSync(import_chunk_HGA3LSQY.path.join(lock, owner), { force: true });
  try {
    import_chunk_HGA3LSQY.fs.rmdirSync(lock);
  } catch {
  }
}
var STORE_FORMAT = 1;
var NAME_CHARACTERS = 160;
var CHANGE_TIMEOUT_MS = LEASE_MS / 2;
function openStore(dir) {
  const queues = /* @__PURE__ */ new Map();
  const fileOf = (key) => import_chunk_HGA3LSQY.path.join(dir, fileName(key));
  function update(key, change) {
    const write = () => writeEntry(fileOf(key), key, change);
    const turn = (queues.get(key) ?? Promise.resolve()).then(write, write);
    const leave = () => queues.get(key) === turn && queues.delete(key);
    queues.set(key, turn);
    turn.then(leave, leave);
    return turn;
  }
  return {
    get: async (key) => readEntry(fileOf(key))?.value,
    async set(key, value) {
      await update(key, (file) => {
        readEntry(file, true);
        return value;
      });
    },
    update: (key, change) => update(key, (file) => change(readEntry(file)?.value)),
    async delete(key) {
      let existed = false;
      await update(key, (file) => {
        readEntry(file, true);
        existed = import_chunk_HGA3LSQY.fs.existsSync(file);
      });
      return existed;
    },
    async list(prefix = "") {
      const names = import_chunk_HGA3LSQY.fs.existsSync(dir) ? import_chunk_HGA3LSQY.fs.readdirSync(dir).filter((name) => /^k.*\.json$/.test(name)) : [];
      return names.flatMap((name) => name.includes("~") ? readEntry(import_chunk_HGA3LSQY.path.join(dir, name))?.key ?? [] : keyIn(name)).filter((key) => key.startsWith(prefix)).sort();
    }
  };
}
async function writeEntry(file, key, make) {
  const late = () => new import_chunk_HGA3LSQY.TenonError("store_timeout", `The update of "${key}" took over ${CHANGE_TIMEOUT_MS} ms.`);
  for (; ; ) {
    const lock = await lockFile(file);
    try {
      const value = await (0, import_chunk_ICY32HSX.withDeadline)(make(file), CHANGE_TIMEOUT_MS, late);
      const entry = value === void 0 ? void 0 : { format: STORE_FORMAT, key, value: toJson(value, "value") };
      if (await lock.commit(entry && JSON.stringify(entry))) return value;
    } finally {
      lock.release();
    }
  }
}
function readEntry(file, toReplace = false) {
  let entry;
  try {
    entry = JSON.parse(import_chunk_HGA3LSQY.fs.readFileSync(file, "utf8"));
  } catch (error) {
    if ((0, import_chunk_HGA3LSQY.codeOf)(error) === "ENOENT") return void 0;
    if (!(error instanceof SyntaxError)) throw error;
  }
  const { format, key, value } = (0, import_chunk_HGA3LSQY.isFields)(entry) ? entry : {};
  if (format === STORE_FORMAT) return { key: String(key), value };
  const isLater = Number(format) > STORE_FORMAT;
  if (toReplace && !isLater) return void 0;
  const why = isLater ? "was written by a newer tenon. Use that version" : "is damaged. Restore it";
  throw new import_chunk_HGA3LSQY.TenonError("store_unreadable", `${file} ${why}, or delete the file.`);
}
function fileName(key) {
  if (typeof key !== "string") throw new TypeError(`A store key must be a string, not ${typeof key}.`);
  const name = key.replace(/[^a-z0-9_-]/g, (unit) => `%${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
  if (name.length <= NAME_CHARACTERS) return `k${name}.json`;
  return `k~${(0, import_chunk_HGA3LSQY.sha256)(name)}.json`;
}
function keyIn(name) {
  const escaped = name.slice(1, -".json".length);
  return escaped.replace(/%([0-9a-f]{4})/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  isMarkAlive,
  isStandardSchema,
  issuesText,
  openStore,
  ownJsonSchema,
  pathOf,
  processMark,
  toJson
});
