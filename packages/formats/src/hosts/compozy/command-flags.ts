import type { ToolDescription } from "@tenon/contract/description";
import { type Fields, isFields, type JsonSchema } from "@tenon/contract/json";
import { NESTING_LEVELS } from "@tenon/contract/limits";

const SCALARS = ["string", "boolean", "integer", "number"] as const;

/** A flag of an extension command, in the shape that Compozy lists. */
export interface CommandFlag {
  name: string;
  field: string;
  type: (typeof SCALARS)[number];
  repeatable: boolean;
  required: boolean;
  nullable: boolean;
  enum?: unknown[];
  default?: unknown;
  minimum?: number;
  maximum?: number;
}

/** The flags of a tool's command, drawn from its input schema and sorted by name. */
export function commandFlags({ command, inputSchema }: ToolDescription): CommandFlag[] {
  return Object.entries(command?.flags ?? {})
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([name, field]) => projectFlag(inputSchema, name, field))
    .filter((flag) => typeof flag !== "string");
}

/** The flag for one top-level input field, or in words why that field cannot be one. */
export function projectFlag(schema: JsonSchema, name: string, field: string): CommandFlag | string {
  const { properties, required } = follow(schema, schema);
  if (!isFields(properties) || !Object.hasOwn(properties, field)) return "the input has no such top-level field";
  const property = follow(schema, properties[field]);
  const repeatable = property.type === "array";
  const scalar = repeatable ? follow(schema, property.items) : property;
  if ([property, scalar].some((part) => ["anyOf", "oneOf", "allOf", "not"].some((keyword) => keyword in part))) {
    return "its schema is a union or another composition";
  }
  const types = [scalar.type].flat();
  const nullable = types.includes("null");
  const type = SCALARS.find((candidate) => types.includes(candidate));
  if (!type || types.length !== (nullable ? 2 : 1) || (repeatable && (nullable || "prefixItems" in property))) {
    return "it is not a string, a boolean, a number or a list of one of them";
  }
  return {
    name,
    field,
    type,
    repeatable,
    required: Array.isArray(required) && required.includes(field),
    nullable,
    enum: Array.isArray(scalar.enum) ? scalar.enum : undefined,
    default: property.default,
    minimum: typeof scalar.minimum === "number" ? scalar.minimum : undefined,
    maximum: typeof scalar.maximum === "number" ? scalar.maximum : undefined,
  };
}

/** Follows local `$ref`s. One that leads nowhere, or in a circle, gives an empty schema. */
function follow(root: JsonSchema, schema: unknown, hops = 0): Fields {
  if (!isFields(schema) || hops > NESTING_LEVELS) return {};
  const { $ref: reference, ...own } = schema;
  if (typeof reference !== "string") return schema;
  const keys = reference.split("/").map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
  const target = keys.reduce((at: unknown, key) => (isFields(at) ? at[key] : undefined), { "#": root });
  return { ...follow(root, target, hops + 1), ...own };
}

/** The first `pattern` that Go's regular expressions cannot compile: they lack look-around and back-references. */
export function patternBeyondRe2(schema: unknown): string | undefined {
  if (typeof schema !== "object" || schema === null) return undefined;
  const { pattern } = schema as Fields;
  if (typeof pattern === "string") {
    const tokens = pattern.match(/\\.|\[(?:\\.|[^\]\\])*\]|\(\?<?[=!]/gs) ?? [];
    if (tokens.some((token) => /^\(|^\\[1-9k]/.test(token))) return pattern;
  }
  return Object.values(schema).map(patternBeyondRe2).find(Boolean);
}
