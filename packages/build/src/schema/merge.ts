import { canonicalJson } from "@tenon/contract/canonical-json";
import { type Fields, isFields, type JsonSchema } from "@tenon/contract/json";

/** The schema that allows what any of `schemas` allows. */
export function either(schemas: JsonSchema[]): JsonSchema {
  const distinct = [...new Map(schemas.map((schema) => [canonicalJson(schema), schema])).values()];
  const [first = {}] = distinct;
  if (distinct.length <= 1) return first;
  if (!distinct.every((schema) => Array.isArray(schema.enum) && schema.type === first.type)) return { anyOf: distinct };
  return { ...first, enum: [...new Set(distinct.flatMap((schema) => schema.enum))] };
}

/** One object schema that has the fields of all of `parts`, and needs each that any of them needs. */
export function mergeAll(parts: JsonSchema[]): JsonSchema {
  const properties: Record<string, JsonSchema> = Object.create(null);
  for (const [name, schema] of parts.flatMap(fieldsOf)) properties[name] = { ...properties[name], ...schema };
  const { additionalProperties: _, ...rest } = Object.assign({}, ...parts.toReversed()) as JsonSchema;
  return withRequired({ ...rest, type: "object", properties: { ...properties } }, parts.flatMap(requiredOf));
}

/** One object schema that shows every field of the `branches`, and says which branch a field belongs to. */
export function mergeAny(branches: JsonSchema[]): JsonSchema {
  const names = [...new Set(branches.flatMap(fieldsOf).map(([name]) => name))];
  const tag = names.find((name) => branches.every((branch) => Array.isArray(fieldOf(branch, name)?.enum)));
  const always = [...new Set(branches.flatMap(requiredOf))].filter((name) =>
    branches.every((branch) => requiredOf(branch).includes(name)),
  );
  const properties = names.map((name) => {
    const holders = branches.filter((branch) => fieldOf(branch, name));
    const schema = either(holders.map((branch) => fieldOf(branch, name) ?? {}));
    if (tag === undefined || always.includes(name)) return [name, schema];
    const needers = holders.filter((branch) => requiredOf(branch).includes(name));
    const values = (needers.length > 0 ? needers : holders).flatMap((branch) => fieldOf(branch, tag)?.enum);
    const note = `${needers.length > 0 ? "Required" : "Used"} when ${tag} is ${values.map((value) => JSON.stringify(value)).join(" or ")}.`;
    return [name, withNote(schema, note)];
  });
  return withRequired({ type: "object", properties: Object.fromEntries(properties) }, always);
}

/** A branch that only adds rules, such as `{required: ["a"]}`, counts too. */
export function mayBeObject({ type, enum: values }: JsonSchema): boolean {
  return type === undefined ? values === undefined : [type].flat().includes("object");
}

export function schemasIn(list: unknown): JsonSchema[] {
  return Array.isArray(list) ? list.filter(isFields) : [];
}

function fieldsOf({ properties }: JsonSchema): [string, JsonSchema][] {
  return Object.entries(isFields(properties) ? (properties as Record<string, Fields>) : {});
}

function fieldOf(schema: JsonSchema, name: string): JsonSchema | undefined {
  return fieldsOf(schema).find(([key]) => key === name)?.[1];
}

function requiredOf({ required }: JsonSchema): string[] {
  return Array.isArray(required) ? required : [];
}

function withRequired({ required: _, ...schema }: JsonSchema, names: string[]): JsonSchema {
  return names.length > 0 ? { ...schema, required: [...new Set(names)] } : schema;
}

/** Codex removes these keywords before the model sees them. */
const LIMITS: Record<string, string> = {
  format: "format #",
  pattern: "matches #",
  minimum: "at least #",
  exclusiveMinimum: "above #",
  maximum: "at most #",
  exclusiveMaximum: "below #",
  multipleOf: "a multiple of #",
  minLength: "at least # characters",
  maxLength: "at most # characters",
  minItems: "at least # items",
  maxItems: "at most # items",
};

export function withNote(schema: JsonSchema, note: string): JsonSchema {
  return { ...schema, description: schema.description ? `${schema.description} ${note}` : note };
}

/** Repeats the schema's limits in its description, where every host passes them on. */
export function withLimitsNoted(schema: JsonSchema): JsonSchema {
  const isObvious = (keyword: string) => /^min(?:Length|Items)$/.test(keyword) && Number(schema[keyword]) <= 1;
  const limits = Object.entries(LIMITS)
    .filter(([keyword]) => schema[keyword] !== undefined && !isObvious(keyword))
    .map(([keyword, words]) => words.replace("#", () => String(schema[keyword])));
  return limits.length > 0 ? withNote(schema, `(${limits.join(", ")})`) : schema;
}
