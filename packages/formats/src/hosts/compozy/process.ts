import { HOST_METHODS, isHostMethod } from "@tenon/contract/compozy/host-api";
import { FAMILY_KINDS, PROVIDE_METHODS } from "@tenon/contract/compozy/wire";
import type { Provide, Publishes, Setting } from "@tenon/contract/description";
import { parseDuration } from "@tenon/contract/limits";
import type { Command } from "@tenon/contract/package";
import { closest } from "../../documents/closest.ts";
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
  const env = table.get("env").stringMap(checkPlainVariable);
  const secretEnv = table.get("secret_env").stringMap((field, name) => checkSecretReference(field, name, vault));
  return command === undefined ? undefined : { command, args, env, secretEnv };
}

function checkVariableName(field: Field, name: string): void {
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

const PROVIDES = Object.keys(PROVIDE_METHODS) as Provide[];
/** Compozy loads these too; our host does not drive them. */
const OTHER_PROVIDES = ["bridge.adapter", "connectivity.provider", "forge.provider", "view.provider"];

export function readProvides(list: Field): Provide[] {
  const provides = list.readItems((item) => {
    if (!OTHER_PROVIDES.some((other) => other === item.value)) return item.oneOf(PROVIDES);
    const message =
      item.value === "bridge.adapter"
        ? "Compozy installs bridge.adapter only from its own repository, as it has published no bridge contract."
        : `Compozy drives ${item.value}, but tenon's host does not.`;
    return item.warn("provide-unsupported", message, `Provide only ${PROVIDES.join(", ")}.`);
  });
  return [...new Set(provides)].sort();
}

export function readPermissions(list: Field): string[] {
  return [...new Set(list.readItems(readPermission))].sort();
}

function readPermission(item: Field): string | undefined {
  const method = item.string()?.trim();
  if (method === undefined) return undefined;
  if (!isHostMethod(method)) {
    const fix = `Name each method in full, such as "${closest(method, HOST_METHODS) ?? "sessions/list"}".`;
    return item.error("permission-unknown", `"${method}" is not a Host API method.`, fix);
  }
  if (method.includes("/")) return method;
  const message = `Compozy refuses a permission with no "/" in it, so "${method}" cannot be declared there.`;
  return item.error("permission-undeclarable", message, "Remove it, or leave compozy out of the build's --target.");
}

/** `requires_env` only allows a value to be bound, so none of these is required. */
export function readRequiredEnv(list: Field): Record<string, Setting> {
  const settings = new Map<string, Setting>();
  for (const item of list.items()) {
    const name = item.string()?.trim();
    if (name === undefined) continue;
    checkVariableName(item, name);
    if (settings.has(name)) item.error("value-repeated", `${name} is listed twice.`, "Remove one of them.");
    settings.set(name, { secret: isSecretLike(name) });
  }
  return Object.fromEntries(settings);
}

export function readPublishes(table: Field): Publishes | undefined {
  if (!table.object()?.allowOnly(["families", "max_scope"])) return undefined;
  const listed = table.get("families").items();
  const families = listed.flatMap((item) => item.oneOf(Object.keys(FAMILY_KINDS)) ?? []);
  const maxScope = table.get("max_scope").oneOf(["global", "workspace"]);
  if (maxScope && listed.length === 0) {
    table
      .get("max_scope")
      .error("field-missing", "A scope needs at least one family.", 'Add families = ["window_layouts"].');
  }
  return families.length > 0 ? { families, maxScope } : undefined;
}
