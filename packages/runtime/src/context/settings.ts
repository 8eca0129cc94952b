import type { Setting } from "@tenon/contract/description";
import { codeOf } from "@tenon/contract/error";
import { type Fields, isFields } from "@tenon/contract/json";
import { settingValues } from "@tenon/contract/variables";
import { fs } from "../node.ts";

export type SettingValues = Record<string, string | undefined>;

interface SettingSources {
  env: SettingValues;
  /** The host also passes each setting under this prefix. */
  envPrefix?: string;
  /** Where `tenon secrets` stores values. */
  secretsFile?: string;
  warn(message: string): void;
}

/** What hosts leave in a variable when the user gave no value: `${user_config.x}`, `{{env:X}}` or `{env:X}`. */
const PLACEHOLDER = /^(?:\$\{[^{}]*\}|\{\{[^{}]*\}\}|\{env:[^{}]*\})$/;

/** The value of a variable, unless it is blank or wholly a placeholder that the host did not expand. */
export function given(value: unknown): string | undefined {
  return typeof value === "string" && value.trim() !== "" && !PLACEHOLDER.test(value.trim()) ? value : undefined;
}

/** Each setting from the environment, else from the secrets file, else its default. */
export function readSettings(declared: Record<string, Setting>, sources: SettingSources): SettingValues {
  const { env, envPrefix } = sources;
  const names = Object.keys(declared);
  const variableFor = (name: string) => given(env[name]) ?? given(envPrefix && env[envPrefix + name.toUpperCase()]);
  const variables = Object.fromEntries(names.map((name) => [name, variableFor(name)]));
  const stored = names.every((name) => variables[name]) ? {} : readSecretsFile(sources);
  return { ...variables, ...settingValues(declared, { variables, stored }) };
}

function readSecretsFile({ secretsFile, warn }: SettingSources): Fields {
  if (!secretsFile) return {};
  try {
    const file: unknown = JSON.parse(fs.readFileSync(secretsFile, "utf8"));
    if (isFields(file) && isFields(file.values)) return file.values;
  } catch (error) {
    if (codeOf(error) === "ENOENT") return {};
  }
  // The parser's own message would quote the file.
  warn(`${secretsFile} cannot be read as a secrets file. Delete it and run "tenon secrets set" again.`);
  return {};
}
