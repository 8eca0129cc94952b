import type { Setting } from "./description.ts";
import type { Package } from "./package.ts";

/** An environment, such as `process.env`. */
export type Variables = Readonly<Record<string, string | undefined>>;

/** Where programs and the user's files are, and what Windows cannot start a process without. Nothing secret. */
export const BASIC_VARIABLES: readonly string[] = [
  ...["PATH", "HOME", "USER", "LOGNAME", "SHELL", "LANG", "LC_ALL", "TERM", "TMPDIR", "TZ"],
  ...["PATHEXT", "SystemRoot", "ComSpec", "TEMP", "TMP", "USERPROFILE", "APPDATA", "LOCALAPPDATA"],
];

/** How to reach the network: the proxy, and the certificate authorities as Node, OpenSSL, Python and curl name them. */
export const NETWORK_VARIABLES: readonly string[] = [
  ...["HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY", "NO_PROXY", "http_proxy", "https_proxy", "all_proxy", "no_proxy"],
  ...["NODE_USE_ENV_PROXY", "NODE_USE_SYSTEM_CA", "NODE_EXTRA_CA_CERTS"],
  ...["SSL_CERT_FILE", "SSL_CERT_DIR", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE"],
];

/** All that a process gets without having declared it. */
export const INHERITED_VARIABLES: readonly string[] = [...BASIC_VARIABLES, ...NETWORK_VARIABLES];

export function pickVariables(env: Variables, names: readonly string[]): Record<string, string> {
  return Object.fromEntries(names.flatMap((name) => (env[name] ? [[name, env[name]]] : [])));
}

export type SettingOrigin = "variable" | "stored" | "activation" | "default";

export interface SettingSources {
  /** Those of the command that asks. */
  variables: Variables;
  /** What `tenon secrets` has kept. It is not looked at for a setting that has a variable. */
  stored?: Readonly<Record<string, unknown>>;
  /** Those of the command that linked, approved or enabled the extension. */
  activation?: Variables;
}

/** The asking command's own variable, else the stored value, else the activation's, else the default. A blank value counts as none. */
export function settingValue(
  name: string,
  setting: Setting,
  sources: SettingSources,
): { value: string; origin: SettingOrigin } | undefined {
  const variable = sources.variables[name];
  if (isGiven(variable)) return { value: variable, origin: "variable" };
  const stored = sources.stored?.[name];
  if (isGiven(stored)) return { value: stored, origin: "stored" };
  const lent = sources.activation?.[name];
  if (isGiven(lent)) return { value: lent, origin: "activation" };
  return setting.default === undefined ? undefined : { value: setting.default, origin: "default" };
}

/** The value of each setting that has one. */
export function settingValues(settings: Record<string, Setting>, sources: SettingSources): Record<string, string> {
  const found = Object.entries(settings).map(([name, setting]) => [name, settingValue(name, setting, sources)?.value]);
  return Object.fromEntries(found.filter(([, value]) => value !== undefined));
}

/** By the same rule, for what is not a setting, such as a proxy or the variable in a header. */
export function variableValues({ variables, stored, activation }: SettingSources): Variables {
  const entries = [activation, stored, variables].flatMap((source) => Object.entries({ ...source }));
  return Object.fromEntries(entries.filter((entry): entry is [string, string] => isGiven(entry[1])));
}

/** The variables that a package declares: its settings, and those that its commands refer to. */
export function declaredVariables({ settings, servers, hooks }: Package): string[] {
  return [...new Set([...Object.keys(settings), ...variablesReferredTo([...servers, ...hooks])])];
}

/** The names in `{{env:NAME}}` placeholders and `env:NAME` references. */
export function variablesReferredTo(commands: readonly object[]): string[] {
  const references = JSON.stringify(commands).matchAll(/(?:\{\{|")env:([A-Za-z_]\w*)(?:\}\}|")/g);
  return [...references].map(([, name = ""]) => name);
}

function isGiven(value: unknown): value is string {
  return typeof value === "string" && value.trim() !== "";
}
