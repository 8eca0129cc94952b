import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __require = /* @__PURE__ */ ((x) => typeof require !== "undefined" ? require : typeof Proxy !== "undefined" ? new Proxy(x, {
  get: (a, b) => (typeof require !== "undefined" ? require : a)[b]
}) : x)(function(x) {
  if (typeof require !== "undefined") return require.apply(this, arguments);
  throw Error('Dynamic require of "' + x + '" is not supported');
});
var __esm = (fn, res, err) => function __init() {
  if (err) throw err[0];
  try {
    return fn && (res = (0, fn[__getOwnPropNames(fn)[0]])(fn = 0)), res;
  } catch (e) {
    throw err = [e], e;
  }
};
var __commonJS = (cb, mod) => function __require2() {
  try {
    return mod || (0, cb[__getOwnPropNames(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
  } catch (e) {
    throw mod = 0, e;
  }
};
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

// packages/contract/src/json.ts
function isFields(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
function wellFormedJson(json) {
  if (!json.includes("\\ud") && !json.includes("\u2028") && !json.includes("\u2029")) return json;
  return json.replace(/\\\\|\\ud[89a-f]..|[\u2028\u2029]/g, (found) => {
    if (found.length === 1) return `\\u${found.charCodeAt(0).toString(16)}`;
    return found.length === 2 ? found : "\uFFFD";
  });
}
function wellFormed(data) {
  return JSON.parse(wellFormedJson(JSON.stringify(data)));
}
function roundedInteger(text, members) {
  if (!/\d{16}/.test(text)) return void 0;
  const written = /* @__PURE__ */ new Map();
  for (const [, digits = ""] of text.matchAll(LONG_INTEGER)) {
    if (String(Number(digits)) !== digits) written.set(Number(digits), digits);
  }
  const places = written.size > 0 ? Object.entries(members) : [];
  for (const [path2, value] of places) {
    if (written.has(value)) return `${path2} is ${written.get(value)}, an integer too large to pass on exactly.`;
    if (typeof value !== "object" || value === null) continue;
    for (const [key, member] of Object.entries(value)) {
      places.push([Array.isArray(value) ? `${path2}[${key}]` : `${path2}.${key}`, member]);
    }
  }
  return void 0;
}
function pointedAt(reference, root) {
  const [origin, ...steps] = reference.split("/").map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
  return origin === "#" ? steps.reduce((at, step) => isFields(at) ? at[step] : void 0, root) : void 0;
}
var LONG_INTEGER;
var init_json = __esm({
  "packages/contract/src/json.ts"() {
    "use strict";
    init_always_loaded();
    LONG_INTEGER = /[:,[]\s*(-?\d{16,})(?=\s*[,\]}])/g;
  }
});

// packages/contract/src/error.ts
function isTenonError(error) {
  return error instanceof Error && error.name === "TenonError";
}
function messageOf(error) {
  const seen = /* @__PURE__ */ new Set();
  function tell(thrown) {
    seen.add(thrown);
    if (!isFields(thrown) || typeof thrown.message !== "string" && !(thrown instanceof Error)) {
      return thrown === error || typeof thrown !== "object" ? String(thrown) : "";
    }
    const { message, name, cause, errors } = thrown;
    const own = String(message || name || "");
    const inner = isTenonError(thrown) ? [] : [cause, Array.isArray(errors) ? errors : []].flat();
    const reasons = /* @__PURE__ */ new Set();
    for (const reason of inner) {
      if (reason === void 0 || seen.has(reason)) continue;
      reasons.add(seen.size > REASONS_SHOWN ? "and more" : tell(reason));
    }
    const news = [...reasons].filter((reason) => !own.includes(reason));
    return news.length > 0 ? `${own.replace(/[.:]$/, "")}: ${news.join("; ")}` : own;
  }
  return tell(error);
}
function codeOf(error) {
  return error instanceof Error && "code" in error && typeof error.code === "string" ? error.code : void 0;
}
function toFailure(error) {
  if (isTenonError(error)) {
    return { code: error.code, message: error.message, fix: error.fix, issues: error.issues, ...error.details };
  }
  const fix = systemFixes[codeOf(error) ?? ""];
  return { code: fix ? "file_error" : "internal_error", message: messageOf(error), fix };
}
function fromFailure({ code, message, fix, issues, ...details }) {
  return new TenonError(code, message, { fix, issues, details });
}
var TenonError, REASONS_SHOWN, systemFixes;
var init_error = __esm({
  "packages/contract/src/error.ts"() {
    "use strict";
    init_always_loaded();
    init_json();
    TenonError = class extends Error {
      name = "TenonError";
      code;
      fix;
      issues;
      details;
      constructor(code, message, options = {}) {
        super(message, options.cause === void 0 ? void 0 : { cause: options.cause });
        this.code = code;
        this.fix = options.fix;
        this.issues = options.issues;
        this.details = options.details;
      }
    };
    REASONS_SHOWN = 10;
    systemFixes = {
      EACCES: "Check the permissions of that path.",
      EPERM: "Check the permissions of that path.",
      ENOENT: "Check that the path exists.",
      ENOTDIR: "A part of that path is a file. Give a folder.",
      EISDIR: "That path is a folder. Give a file.",
      EEXIST: "A file is in the way at that path. Move it.",
      ELOOP: "A link on that path leads back to itself. Remove it.",
      ENOSPC: "Free some disk space and try again.",
      EDQUOT: "Free some disk space and try again.",
      EROFS: "Choose a folder that can be written to."
    };
  }
});

// packages/contract/src/limits.ts
function parseDuration(text) {
  if (text === "0") return 0;
  let total = 0;
  let read = 0;
  for (const [whole, amount, unit = ""] of text.matchAll(part)) {
    total += Number(amount) * (unitMs[unit] ?? 0);
    read += whole.length;
  }
  return read > 0 && read === text.length ? Math.min(total, LONGEST_WAIT_MS) : void 0;
}
var KIB, MIB, MCP_MESSAGE_BYTES, COMPOZY_MESSAGE_BYTES, UNREAD_BYTES, MANIFEST_BYTES, NESTING_LEVELS, ARCHIVE_PACKED_BYTES, ARCHIVE_UNPACKED_BYTES, ARCHIVE_ENTRIES, LOG_BYTES, DESCRIBE_TIMEOUT_MS, unitMs, part, LONGEST_WAIT_MS;
var init_limits = __esm({
  "packages/contract/src/limits.ts"() {
    "use strict";
    init_always_loaded();
    KIB = 1024;
    MIB = 1024 * KIB;
    MCP_MESSAGE_BYTES = 32 * MIB;
    COMPOZY_MESSAGE_BYTES = 10 * MIB;
    UNREAD_BYTES = 64 * MIB;
    MANIFEST_BYTES = MIB;
    NESTING_LEVELS = 64;
    ARCHIVE_PACKED_BYTES = 50 * MIB;
    ARCHIVE_UNPACKED_BYTES = 500 * MIB;
    ARCHIVE_ENTRIES = 1e4;
    LOG_BYTES = 256 * KIB;
    DESCRIBE_TIMEOUT_MS = 6e4;
    unitMs = { ns: 1e-6, us: 1e-3, \u00B5s: 1e-3, ms: 1, s: 1e3, m: 6e4, h: 36e5 };
    part = /(\d+(?:\.\d*)?|\.\d+)(ns|us|µs|ms|s|m|h)/gy;
    LONGEST_WAIT_MS = 2 ** 31 - 1;
  }
});

// packages/contract/src/variables.ts
function pickVariables(env, names) {
  return Object.fromEntries(names.flatMap((name) => env[name] ? [[name, env[name]]] : []));
}
function settingValue(name, setting, sources) {
  const variable = sources.variables[name];
  if (isGiven(variable)) return { value: variable, origin: "variable" };
  const stored = sources.stored?.[name];
  if (isGiven(stored)) return { value: stored, origin: "stored" };
  const lent = sources.activation?.[name];
  if (isGiven(lent)) return { value: lent, origin: "activation" };
  return setting.default === void 0 ? void 0 : { value: setting.default, origin: "default" };
}
function settingValues(settings, sources) {
  const found = Object.entries(settings).map(([name, setting]) => [name, settingValue(name, setting, sources)?.value]);
  return Object.fromEntries(found.filter(([, value]) => value !== void 0));
}
function variableValues({ variables, stored, activation }) {
  const entries = [activation, stored, variables].flatMap((source) => Object.entries({ ...source }));
  return Object.fromEntries(entries.filter((entry) => isGiven(entry[1])));
}
function declaredVariables({ settings, servers, hooks }) {
  return [.../* @__PURE__ */ new Set([...Object.keys(settings), ...variablesReferredTo([...servers, ...hooks])])];
}
function variablesReferredTo(commands) {
  const references = JSON.stringify(commands).matchAll(/(?:\{\{|")env:([A-Za-z_]\w*)(?:\}\}|")/g);
  return [...references].map(([, name = ""]) => name);
}
function isGiven(value) {
  return typeof value === "string" && value.trim() !== "";
}
var BASIC_VARIABLES, NETWORK_VARIABLES, INHERITED_VARIABLES;
var init_variables = __esm({
  "packages/contract/src/variables.ts"() {
    "use strict";
    init_always_loaded();
    BASIC_VARIABLES = [
      ...["PATH", "HOME", "USER", "LOGNAME", "SHELL", "LANG", "LC_ALL", "TERM", "TMPDIR", "TZ"],
      ...["PATHEXT", "SystemRoot", "ComSpec", "TEMP", "TMP", "USERPROFILE", "APPDATA", "LOCALAPPDATA"]
    ];
    NETWORK_VARIABLES = [
      ...["HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY", "NO_PROXY", "http_proxy", "https_proxy", "all_proxy", "no_proxy"],
      ...["NODE_USE_ENV_PROXY", "NODE_USE_SYSTEM_CA", "NODE_EXTRA_CA_CERTS"],
      ...["SSL_CERT_FILE", "SSL_CERT_DIR", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE"]
    ];
    INHERITED_VARIABLES = [...BASIC_VARIABLES, ...NETWORK_VARIABLES];
  }
});

// packages/contract/src/generation.ts
function platformProblem({ platform }, machine) {
  if (!platform || platform.os === machine.os && platform.cpu === machine.cpu) return void 0;
  return `This generation was built for ${platform.os}-${platform.cpu}, and this machine is ${machine.os}-${machine.cpu}.`;
}
var GENERATION_FORMAT, GENERATION_FILE, PROGRAM_ENTRY, SERVER_LAUNCHER, HOST_FACTS_FILE, TENON_VERSION;
var init_generation = __esm({
  "packages/contract/src/generation.ts"() {
    "use strict";
    init_always_loaded();
    GENERATION_FORMAT = 1;
    GENERATION_FILE = "tenon.json";
    PROGRAM_ENTRY = "server.cjs";
    SERVER_LAUNCHER = "lib/launch.cjs";
    HOST_FACTS_FILE = "lib/hosts.json";
    TENON_VERSION = "0.1.0";
  }
});

// packages/runtime/src/node.ts
function crypto() {
  return process.getBuiltinModule("node:crypto");
}
function sha256(text) {
  return crypto().createHash("sha256").update(text).digest("hex");
}
function isSameSecret(given, expected) {
  return crypto().timingSafeEqual(Buffer.from(sha256(given)), Buffer.from(sha256(expected)));
}
var fs, path;
var init_node = __esm({
  "packages/runtime/src/node.ts"() {
    "use strict";
    init_always_loaded();
    fs = process.getBuiltinModule("node:fs");
    path = process.getBuiltinModule("node:path");
  }
});

// packages/runtime/src/home.ts
function homeDir(env = process.env) {
  return path.resolve(env.TENON_HOME || path.join(process.getBuiltinModule("node:os").homedir(), ".tenon"));
}
function homePath(home, entry) {
  return path.join(home, ENTRIES[entry]);
}
function instancePaths(home, folder) {
  const dir = path.join(homePath(home, "instances"), folder);
  return { data: path.join(dir, "data"), secrets: path.join(dir, "secrets.json"), logins: path.join(dir, "logins") };
}
function sharedPaths(home, name) {
  const own = encodeURIComponent(name);
  return { data: path.join(home, "data", own), secrets: path.join(home, "secrets", `${own}.json`) };
}
var ENTRIES;
var init_home = __esm({
  "packages/runtime/src/home.ts"() {
    "use strict";
    init_always_loaded();
    init_node();
    ENTRIES = {
      config: "config.toml",
      socket: "daemon.sock",
      daemonLog: "daemon.log",
      links: "links.json",
      installs: "installs",
      agents: "agents",
      connections: "connections",
      instances: "instances",
      plugins: "plugins",
      pluginChoices: "plugins.json",
      pluginData: "plugin-data",
      bundles: "bundles.json",
      memory: "memory.json"
    };
  }
});

// packages/cli/scripts/always-loaded.mjs
var init_always_loaded = __esm({
  "packages/cli/scripts/always-loaded.mjs"() {
    "use strict";
    init_error();
    init_issue();
    init_json();
    init_limits();
    init_variables();
    init_generation();
    init_home();
  }
});

// packages/contract/src/issue.ts
function hasErrors(issues) {
  return issues.some((issue) => issue.severity === "error");
}
function placeOf({ path: path2, line, column }) {
  return [path2, line, line === void 0 ? void 0 : column].filter((part2) => part2 !== void 0).join(":");
}
function hasPlace({ path: path2 }) {
  return path2 !== ".";
}
function summaryOf(issue) {
  return hasPlace(issue) ? `${placeOf(issue)}: ${issue.message}` : issue.message;
}
var init_issue = __esm({
  "packages/contract/src/issue.ts"() {
    "use strict";
    init_always_loaded();
  }
});

export {
  __require,
  __commonJS,
  __export,
  __toESM,
  hasErrors,
  placeOf,
  hasPlace,
  summaryOf,
  init_issue,
  MCP_MESSAGE_BYTES,
  COMPOZY_MESSAGE_BYTES,
  UNREAD_BYTES,
  MANIFEST_BYTES,
  NESTING_LEVELS,
  ARCHIVE_PACKED_BYTES,
  ARCHIVE_UNPACKED_BYTES,
  ARCHIVE_ENTRIES,
  LOG_BYTES,
  DESCRIBE_TIMEOUT_MS,
  LONGEST_WAIT_MS,
  parseDuration,
  init_limits,
  BASIC_VARIABLES,
  NETWORK_VARIABLES,
  INHERITED_VARIABLES,
  pickVariables,
  settingValue,
  settingValues,
  variableValues,
  declaredVariables,
  variablesReferredTo,
  init_variables,
  GENERATION_FORMAT,
  GENERATION_FILE,
  PROGRAM_ENTRY,
  SERVER_LAUNCHER,
  platformProblem,
  HOST_FACTS_FILE,
  TENON_VERSION,
  init_generation,
  fs,
  path,
  crypto,
  sha256,
  isSameSecret,
  init_node,
  homeDir,
  homePath,
  instancePaths,
  sharedPaths,
  init_home,
  init_always_loaded,
  isFields,
  wellFormedJson,
  wellFormed,
  roundedInteger,
  pointedAt,
  init_json,
  TenonError,
  isTenonError,
  messageOf,
  codeOf,
  toFailure,
  fromFailure,
  init_error
};
