import { parseDuration } from "@tenon/contract/duration";
import type { Command } from "@tenon/contract/package";
import type { Field } from "../../documents/field.ts";

export const PROCESS_KEYS: string[] = ["command", "args", "env", "secret_env"];
export const ENV_PLACEHOLDER: RegExp = /\{\{env:([^{}]*)\}\}/g;

/** Compozy keeps a variable with such a name out of plain `env`. */
export function isSecretLike(name: string): boolean {
  const words = /SECRET|TOKEN|PASSWORD|PASSWD|API_?KEY|PRIVATE_?KEY|AUTHORIZATION|BEARER|CREDENTIAL/i;
  return words.test(name) && !/_(URL|URI|PATH|FILE|DIR)$/i.test(name);
}

/** `vault` is the namespace that the process's vault references must be in, where Compozy has one. */
export function readProcess(table: Field, vault?: "extensions" | "hooks"): Command | undefined {
  const command = table.get("command").filled('command = "node"');
  const args = table.get("args").strings();
  const env = table.get("env").stringMap();
  const secretEnv = table.get("secret_env").stringMap();
  for (const name of Object.keys(env ?? {})) checkPlainVariable(table.get("env").get(name), name);
  for (const name of Object.keys(secretEnv ?? {})) checkSecretReference(table.get("secret_env").get(name), name, vault);
  return command === undefined ? undefined : { command, args, env, secretEnv };
}

export function checkVariableName(field: Field, name: string): void {
  if (/^[A-Za-z_]\w*$/.test(name)) return;
  field.error(
    "variable-name-invalid",
    `"${name}" cannot name a variable.`,
    "Use letters, digits and _, with no digit first.",
  );
}

function checkPlainVariable(field: Field, name: string): void {
  checkVariableName(field, name);
  const referenced = Array.from(String(field.value).matchAll(ENV_PLACEHOLDER), (match) => match[1] ?? "");
  const secret = [name, ...referenced].find(isSecretLike);
  if (secret === undefined) return;
  const fix = `Rename it, or move it to secret_env as ${name} = "env:${secret}".`;
  field.error("secret-in-env", `${secret} is named like a secret, which Compozy refuses in env.`, fix);
}

function checkSecretReference(field: Field, name: string, vault: string | undefined): void {
  checkVariableName(field, name);
  if (new RegExp(`^(env:[A-Za-z_]\\w*|vault:${vault ?? "[\\w-]+"}/\\S+)$`).test(String(field.value).trim())) return;
  const fix = `Write "env:${name}" or "vault:${vault ?? "<namespace>"}/<path>".`;
  field.error("secret-reference-invalid", `${name} must refer to a secret, not hold it.`, fix);
}

export function readDuration(field: Field): number | undefined {
  const text = field.string();
  if (text === undefined) return undefined;
  return (
    parseDuration(text.trim()) ??
    field.error("value-invalid", `"${text}" is not a duration.`, 'Give a unit, as in "30s".')
  );
}
