import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  settingFrom
} from "./chunk-4IKK7XG6.js";
import {
  openStore
} from "./chunk-73INLMIB.js";
import {
  appendToLogFile,
  logTo,
  withSourcePositions
} from "./chunk-CNZK7BOR.js";
import {
  redactor
} from "./chunk-BFVSRII4.js";
import {
  badValueText
} from "./chunk-VO4YPQCZ.js";
import {
  HOST_FACTS_FILE,
  TenonError,
  codeOf,
  fs,
  homeDir,
  init_always_loaded,
  init_error,
  init_generation,
  init_home,
  init_json,
  init_node,
  init_variables,
  isFields,
  path,
  settingValues,
  sharedPaths
} from "./chunk-HGA3LSQY.js";

// packages/runtime/src/context/environment.ts
init_always_loaded();
init_error();
init_generation();
init_json();
init_variables();
init_home();
init_node();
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
    const clean = (text) => this.redact(withSourcePositions(text, options.root));
    this.log = logTo(clean, (text) => {
      options.writeLog(text);
      this.record(text);
    });
  }
  get settings() {
    return this.#readSettings().values;
  }
  get dataDir() {
    const dir = this.#dataPath;
    fs.mkdirSync(dir, { recursive: true, mode: 448 });
    return dir;
  }
  get store() {
    this.#store ??= openStore(path.join(this.#dataPath, "store"));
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
    if (this.#facts.logToFile) appendToLogFile(this.#dataPath, text);
  }
  /** Throws unless every setting has a good value, or needs none. After a fault they are read again. */
  requireSettings() {
    if (this.#readSettings().problems.length === 0) return;
    this.#settings = void 0;
    const { problems } = this.#readSettings();
    if (problems.length > 0) refuse(problems.join("\n"));
  }
  asset(name) {
    const root = path.resolve(this.#options.root);
    const found = [path.resolve(root, "assets", name), path.resolve(root, name)].find(
      (file) => file.startsWith(root + path.sep) && fs.existsSync(file)
    );
    if (found) return found;
    throw new TenonError(
      "asset_not_found",
      `There is no asset "${name}". Put the file in the project's assets/ folder.`
    );
  }
  get #shared() {
    return sharedPaths(homeDir({ TENON_HOME: this.variable("TENON_HOME") }), this.#options.name);
  }
  get #dataPath() {
    const chosen = this.variable("TENON_DATA_DIR") ?? this.variable(this.#facts.dataDirEnv);
    return path.resolve(chosen ?? this.#shared.data);
  }
  get #facts() {
    const { root, host } = this.#options;
    if (this.#hostFacts) return this.#hostFacts;
    const file = path.join(root, HOST_FACTS_FILE);
    const known = host !== void 0 && fs.existsSync(file) && JSON.parse(fs.readFileSync(file, "utf8"))[host];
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
    const texts = settingValues(settings, { variables, stored: stored ?? {} });
    const values = {};
    const problems = [];
    for (const [name, setting] of Object.entries(settings)) {
      const text = texts[name];
      values[name] = text === void 0 ? text : settingFrom(setting, text, setting.type && this.workspace);
      if (values[name] !== void 0 || text === void 0 && !setting.required) continue;
      const problem = this.#problem(name, setting, text);
      problems.push(problem);
      if (text !== void 0) Object.defineProperty(values, name, { get: () => refuse(problem) });
    }
    const redact = redactor(names.flatMap((name) => settings[name]?.secret && texts[name] || []));
    this.#settings = { values: Object.freeze(values), problems, redact };
    const advice = 'cannot be read as a secrets file. Delete it and run "tenon secrets set" again.';
    if (!stored) this.log.write("warning", ["%s %s", this.#shared.secrets, advice]);
    return this.#settings;
  }
  #problem(name, setting, text) {
    const how = (this.#facts.settingHelp ?? SECRETS_HELP).replaceAll("{name}", this.#options.name).replaceAll("{setting}", name);
    if (text !== void 0) return `${badValueText(name, setting, text)} ${how}`;
    const about = setting.description?.replace(/\.$/, "");
    return `The required setting ${name}${about ? ` (${about})` : ""} is not set. ${how}`;
  }
};
function refuse(problem) {
  throw new TenonError("tool_unavailable", problem);
}
function readSecrets(file) {
  try {
    const { values } = JSON.parse(fs.readFileSync(file, "utf8"));
    return isFields(values) ? values : void 0;
  } catch (error) {
    return codeOf(error) === "ENOENT" ? {} : void 0;
  }
}

export {
  Environment
};
