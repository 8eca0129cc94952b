import { HOST_METHODS, isHostMethod } from "@tenon/contract/compozy/host-api";
import { FAMILY_KINDS, PROVIDE_METHODS } from "@tenon/contract/compozy/wire";
import type { Provide, Publishes, Setting } from "@tenon/contract/description";
import { closest } from "../../documents/closest.ts";
import type { Field } from "../../documents/field.ts";
import { checkVariableName, isSecretLike } from "./process.ts";

const PROVIDES = Object.keys(PROVIDE_METHODS) as Provide[];
/** Compozy loads these too; our host does not drive them. */
const OTHER_PROVIDES = ["bridge.adapter", "connectivity.provider", "forge.provider", "view.provider"];

export function readProvides(list: Field): Provide[] {
  const provides = list.items().flatMap((item) => {
    if (!OTHER_PROVIDES.some((other) => other === item.value)) return item.oneOf(PROVIDES) ?? [];
    const message =
      item.value === "bridge.adapter"
        ? "Compozy installs bridge.adapter only from its own repository, as it has published no bridge contract."
        : `Compozy drives ${item.value}, but tenon's host does not.`;
    return item.warn("provide-unsupported", message, `Provide only ${PROVIDES.join(", ")}.`) ?? [];
  });
  return [...new Set(provides)].sort();
}

export function readPermissions(list: Field): string[] {
  const permissions = list.items().flatMap((item) => readPermission(item) ?? []);
  return [...new Set(permissions)].sort();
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
