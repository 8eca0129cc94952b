import type { Field } from "@tenon/formats/documents/field";

export type FieldCheck = (field: Field) => unknown;

export const text: FieldCheck = (field) => field.string();
export const flag: FieldCheck = (field) => field.boolean();
export const anything: FieldCheck = () => {};

export const callable: FieldCheck = (field) => {
  if (!field.present || typeof field.value === "function") return;
  field.error("type-mismatch", `"${field.name}" must be a function.`, "Give the function itself, without calling it.");
};

export const milliseconds: FieldCheck = (field) => {
  if ((field.integer() ?? 1) <= 0)
    field.error("value-invalid", `"${field.name}" must be above zero.`, "Give milliseconds.");
};

export function needed(check: FieldCheck): FieldCheck {
  return (field) => check(field.required());
}

/** An object with these members and no others: a misspelt key would otherwise be dropped in silence. */
export function shape(members: Record<string, FieldCheck>): FieldCheck {
  return (field) => {
    if (!field.object()) return;
    field.allowOnly(Object.keys(members));
    for (const [key, check] of Object.entries(members)) check(field.get(key));
  };
}

/** An object that may be an instance of a class, with state of its own. */
export function withMethods(...names: string[]): FieldCheck {
  return (field) => {
    const missing = field.object() ? names.filter((name) => typeof Object(field.value)[name] !== "function") : [];
    for (const name of missing) field.error("field-missing", `"${field.name}" has no ${name}().`, `Add ${name}().`);
  };
}

export function recordOf(check: FieldCheck): FieldCheck {
  return (field) => {
    for (const [, member] of field.entries()) check(member.required());
  };
}

export function listOf(check: FieldCheck): FieldCheck {
  return (field) => field.items().map(check);
}

/** A function by itself, or an object that holds one with its options. */
export function functionOr(check: FieldCheck): FieldCheck {
  return (field) => typeof field.value === "function" || check(field);
}
