import type { Setting } from "@tenon/contract/description";
import { TenonError } from "@tenon/contract/error";
import { HOST_FACTS_FILE, type HostFacts } from "@tenon/contract/host-facts";
import { homeDir, type OwnPaths, sharedPaths } from "../home.ts";
import { fs, path } from "../node.ts";
import { type Redact, redactor } from "../redact.ts";
import { appendToLogFile, Log, withSourcePositions } from "./log.ts";
import { given, readSettings, type SettingValues } from "./settings.ts";
import { openStore, type Store } from "./store.ts";

export interface EnvironmentOptions {
  /** The generation's folder. */
  root: string;
  name: string;
  settings?: Record<string, Setting>;
  /** The value of `--host`. */
  host?: string;
  env: SettingValues;
  writeLog(text: string): void;
}

/** tenon's own host hands over the settings that belong to the instance, so no file may add to them. */
const OWN_HOST = "tenon";
const SECRETS_HELP = 'Run "tenon secrets set {name} --env {setting}", or set {setting} in the environment.';

/** Where and how an extension runs: the same for its server and its hooks. Nothing is read or made before it is used. */
export class Environment {
  readonly log: Log;
  readonly #options: EnvironmentOptions;
  #hostFacts: HostFacts | undefined;
  #settings: { values: SettingValues; missing: string[]; redact: Redact } | undefined;
  #store: Store | undefined;

  constructor(options: EnvironmentOptions) {
    this.#options = options;
    this.log = new Log({
      clean: (text) => this.redact(withSourcePositions(text, options.root)),
      write: (text) => {
        options.writeLog(text);
        this.record(text);
      },
    });
  }

  get settings(): SettingValues {
    return this.#readSettings().values;
  }

  get dataDir(): string {
    const dir = this.#dataPath;
    fs.mkdirSync(dir, { recursive: true, mode: 0o700 });
    return dir;
  }

  get store(): Store {
    this.#store ??= openStore(path.join(this.#dataPath, "store"));
    return this.#store;
  }

  /** The user's project folder, when the way the process was started tells it. */
  get workspace(): string | undefined {
    return this.variable("TENON_WORKSPACE") ?? (this.#facts.workspace === "cwd" ? process.cwd() : undefined);
  }

  variable(name: string | undefined): string | undefined {
    return given(name && this.#options.env[name]);
  }

  redact(text: string): string {
    return this.#readSettings().redact(text);
  }

  /** Adds to the log file, on a host that discards stderr. */
  record(text: string): void {
    if (this.#facts.logToFile) appendToLogFile(this.#dataPath, text);
  }

  /** Throws unless every required setting has a value. One that was missing is looked for again. */
  requireSettings(): void {
    if (this.#readSettings().missing.length === 0) return;
    this.#settings = undefined;
    const { name, settings } = this.#options;
    const help = this.#facts.settingHelp ?? SECRETS_HELP;
    const lines = this.#readSettings().missing.map((setting) => {
      const about = settings?.[setting]?.description?.replace(/\.$/, "");
      const how = help.replaceAll("{name}", name).replaceAll("{setting}", setting);
      return `The required setting ${setting}${about ? ` (${about})` : ""} is not set. ${how}`;
    });
    if (lines.length > 0) throw new TenonError("tool_unavailable", lines.join("\n"));
  }

  asset(name: string): string {
    const root = path.resolve(this.#options.root);
    const found = [path.resolve(root, "assets", name), path.resolve(root, name)].find(
      (file) => file.startsWith(root + path.sep) && fs.existsSync(file),
    );
    if (found) return found;
    throw new TenonError(
      "asset_not_found",
      `There is no asset "${name}". Put the file in the project's assets/ folder.`,
    );
  }

  get #shared(): OwnPaths {
    return sharedPaths(homeDir({ TENON_HOME: this.variable("TENON_HOME") }), this.#options.name);
  }

  get #dataPath(): string {
    const chosen = this.variable("TENON_DATA_DIR") ?? this.variable(this.#facts.dataDirEnv);
    return path.resolve(chosen ?? this.#shared.data);
  }

  get #facts(): HostFacts {
    const { root, host } = this.#options;
    if (this.#hostFacts) return this.#hostFacts;
    const file = path.join(root, HOST_FACTS_FILE);
    const known = host !== undefined && fs.existsSync(file) && JSON.parse(fs.readFileSync(file, "utf8"))[host];
    this.#hostFacts = (known || {}) as HostFacts;
    return this.#hostFacts;
  }

  #readSettings(): { values: SettingValues; missing: string[]; redact: Redact } {
    if (this.#settings) return this.#settings;
    const { settings = {}, env, host } = this.#options;
    const names = Object.keys(settings);
    const warnings: string[] = [];
    const values =
      names.length === 0
        ? {}
        : readSettings(settings, {
            env,
            envPrefix: this.#facts.settingEnvPrefix,
            secretsFile: host === OWN_HOST ? undefined : this.#shared.secrets,
            warn: (message) => warnings.push(message),
          });
    this.#settings = {
      values: Object.freeze(values),
      missing: names.filter((setting) => settings[setting]?.required && values[setting] === undefined),
      redact: redactor(names.flatMap((setting) => (settings[setting]?.secret && values[setting]) || [])),
    };
    for (const warning of warnings) this.log.write("warning", [warning]);
    return this.#settings;
  }
}
