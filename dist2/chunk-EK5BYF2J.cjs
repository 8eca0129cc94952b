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
  Environment: () => Environment
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_4IKK7XG6 = require("./chunk-4IKK7XG6.cjs");
var import_chunk_73INLMIB = require("./chunk-73INLMIB.cjs");
var import_chunk_CNZK7BOR = require("./chunk-CNZK7BOR.cjs");
var import_chunk_BFVSRII4 = require("./chunk-BFVSRII4.cjs");
var import_chunk_VO4YPQCZ = require("./chunk-VO4YPQCZ.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
(0, import_chunk_HGA3LSQY.init_generation)();
(0, import_chunk_HGA3LSQY.init_json)();
(0, import_chunk_HGA3LSQY.init_variables)();
(0, import_chunk_HGA3LSQY.init_home)();
(0, import_chunk_HGA3LSQY.init_node)();
var OWN_HOST = "tenon";
var SECRETS_HELP = 'Run "tenon secrets set {name} --env {setting}", or set {setting} in the environment.';
var PLACEHOLDER = /^(?:\$\{[^{}]*\}|\{\{[^{}]*\}\}|\{env:[^{}]*\})$/;
var Environment = class {
  log;
  #options;
  #hostFacts;
  #settings;
  #store;
  constructor(options) {
    this.#options = options;
    const clean = (text) => this.redact((0, import_chunk_CNZK7BOR.withSourcePositions)(text, options.root));
    this.log = (0, import_chunk_CNZK7BOR.logTo)(clean, (text) => {
      options.writeLog(text);
      this.record(text);
    });
  }
  get settings() {
    return this.#readSettings().values;
  }
  get dataDir() {
    const dir = this.#dataPath;
    import_chunk_HGA3LSQY.fs.mkdirSync(dir, { recursive: true, mode: 448 });
    return dir;
  }
  get store() {
    this.#store ??= (0, import_chunk_73INLMIB.openStore)(import_chunk_HGA3LSQY.path.join(this.#dataPath, "store"));
    return this.#store;
  }
  /** The user's project folder, when the way the process was started tells it. */
  get workspace() {
    return this.variable("TENON_WORKSPACE") ?? (this.#facts.workspace === "cwd" ? process.cwd() : void 0);
  }
  /** Its value, unless that is blank or wholly a placeholder that the host did not expand. */
  variable(name) {
    const value = name && this.#options.env[name];
    return value?.trim() && !PLACEHOLDER.test(value.trim()) ? value : void 0;
  }
  redact(text) {
    return this.#readSettings().redact(text);
  }
  /** Adds to the log file, on a host that discards stderr. */
  record(text) {
    if (this.#facts.logToFile) (0, import_chunk_CNZK7BOR.appendToLogFile)(this.#dataPath, text);
  }
  /** Throws unless every setting has a good value, or needs none. After a fault they are read again. */
  requireSettings() {
    if (this.#readSettings().problems.length === 0) return;
    this.#settings = void 0;
    const { problems } = this.#readSettings();
    if (problems.length > 0) refuse(problems.join("\n"));
  }
  asset(name) {
    const root = import_chunk_HGA3LSQY.path.resolve(this.#options.root);
    const found = [import_chunk_HGA3LSQY.path.resolve(root, "assets", name), import_chunk_HGA3LSQY.path.resolve(root, name)].find(
      (file) => file.startsWith(root + import_chunk_HGA3LSQY.path.sep) && import_chunk_HGA3LSQY.fs.existsSync(file)
    );
    if (found) return found;
    throw new import_chunk_HGA3LSQY.TenonError(
      "asset_not_found",
      `There is no asset "${name}". Put the file in the project's assets/ folder.`
    );
  }
  get #shared() {
    return (0, import_chunk_HGA3LSQY.sharedPaths)((0, import_chunk_HGA3LSQY.homeDir)({ TENON_HOME: this.variable("TENON_HOME") }), this.#options.name);
  }
  get #dataPath() {
    const chosen = this.variable("TENON_DATA_DIR") ?? this.variable(this.#facts.dataDirEnv);
    return import_chunk_HGA3LSQY.path.resolve(chosen ?? this.#shared.data);
  }
  get #facts() {
    const { root, host } = this.#options;
    if (this.#hostFacts) return this.#hostFacts;
    const file = import_chunk_HGA3LSQY.path.join(root, import_chunk_HGA3LSQY.HOST_FACTS_FILE);
    const known = host !== void 0 && import_chunk_HGA3LSQY.fs.existsSync(file) && JSON.parse(import_chunk_HGA3LSQY.fs.readFileSync(file, "utf8"))[host];
    this.#hostFacts = known || {};
    return this.#hostFacts;
  }
  /** Each from the environment, also under the host's prefix, else from the secrets file, else its default. */
  #readSettings() {
    if (this.#settings) return this.#settings;
    const { settings = {}, host } = this.#options;
    const names = Object.keys(settings);
    const prefix = names.length > 0 ? this.#facts.settingEnvPrefix : void 0;
    const variableFor = (name) => this.variable(name) ?? this.variable(prefix && prefix + name.toUpperCase());
    const variables = Object.fromEntries(names.map((name) => [name, variableFor(name)]));
    const stored = host === OWN_HOST || names.every((name) => variables[name]) ? {} : readSecrets(this.#shared.secrets);
    const texts = (0, import_chunk_HGA3LSQY.settingValues)(settings, { variables, stored: stored ?? {} });
    const values = {};
    const problems = [];
    for (const [name, setting] of Object.entries(settings)) {
      const text = texts[name];
      values[name] = text === void 0 ? text : (0, import_chunk_4IKK7XG6.settingFrom)(setting, text, setting.type && this.workspace);
      if (values[name] !== void 0 || text === void 0 && !setting.required) continue;
      const problem = this.#problem(name, setting, text);
      problems.push(problem);
      if (text !== void 0) Object.defineProperty(values, name, { get: () => refuse(problem) });
    }
    const redact = (0, import_chunk_BFVSRII4.redactor)(names.flatMap((name) => settings[name]?.secret && texts[name] || []));
    this.#settings = { values: Object.freeze(values), problems, redact };
    const advice = 'cannot be read as a secrets file. Delete it and run "tenon secrets set" again.';
    if (!stored) this.log.write("warning", ["%s %s", this.#shared.secrets, advice]);
    return this.#settings;
  }
  #problem(name, setting, text) {
    const how = (this.#facts.settingHelp ?? SECRETS_HELP).replaceAll("{name}", this.#options.name).replaceAll("{setting}", name);
    if (text !== void 0) return `${(0, import_chunk_VO4YPQCZ.badValueText)(name, setting, text)} ${how}`;
    const about = setting.description?.replace(/\.$/, "");
    return `The required setting ${name}${about ? ` (${about})` : ""} is not set. ${how}`;
  }
};
function refuse(problem) {
  throw new import_chunk_HGA3LSQY.TenonError("tool_unavailable", problem);
}
function readSecrets(file) {
  try {
    const { values } = JSON.parse(import_chunk_HGA3LSQY.fs.readFileSync(file, "utf8"));
    return (0, import_chunk_HGA3LSQY.isFields)(values) ? values : void 0;
  } catch (error) {
    return (0, import_chunk_HGA3LSQY.codeOf)(error) === "ENOENT" ? {} : void 0;
  }
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  Environment
});
