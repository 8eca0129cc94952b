import { isFields, type JsonSchema } from "@tenon/contract/json";
import type { Io } from "./convert.ts";
import { mayBeObject, mergeAll, mergeAny, schemasIn } from "./merge.ts";
import { type SchemaFinding, type SchemaOrigin, Simplifier } from "./simplify.ts";

export interface ListingOptions extends SchemaOrigin {
  /** The top-level fields that a command's flags set. */
  flagFields?: string[];
}

/** Keywords that model APIs refuse at the top of an input schema. */
const NOT_AT_ROOT = ["anyOf", "oneOf", "allOf", "not", "enum", "if", "then", "else"];

/**
 * The form of `schema` that every host and model API accepts. It allows all that the original does, and the original
 * still decides each call.
 */
export function listedSchema(
  schema: JsonSchema,
  options: ListingOptions,
): { schema: JsonSchema; findings: SchemaFinding[] } {
  const { io, flagFields = [] } = options;
  const simplifier = new Simplifier(schema, options);
  const { findings } = simplifier;
  const simplified = simplifier.root();
  const root = asObject(simplified, io);
  if (root) return { schema: withFlatNullables(root, flagFields), findings };
  if (io === "input" && findings.length === 0) {
    findings.push({
      path: [],
      code: "schema-not-object",
      severity: "error",
      message: "must be an object, since hosts pass a tool's arguments by name.",
      fix: "Wrap it, as in z.object({ value: … }).",
    });
  }
  return { schema: simplified, findings };
}

/** Undefined when no object fits an input, or something else than an object fits an output. */
function asObject(schema: JsonSchema, io: Io): JsonSchema | undefined {
  if (!mayBeObject(schema)) return undefined;
  const own = Object.fromEntries(Object.entries(schema).filter(([keyword]) => !NOT_AT_ROOT.includes(keyword)));
  const parts = schemasIn(schema.allOf).map((part) => asObject({ type: schema.type, ...part }, io));
  for (const union of [schema.anyOf, schema.oneOf].filter(Array.isArray)) {
    const branches = schemasIn(union).map((branch) => asObject({ type: schema.type, ...branch }, io));
    const objects = branches.filter((branch) => branch !== undefined);
    parts.push(
      objects.length === 0 || (io === "output" && objects.length < branches.length) ? undefined : mergeAny(objects),
    );
  }
  if (!parts.every((part) => part !== undefined)) return undefined;
  if (parts.length > 0) return mergeAll([own, ...parts]);
  return io === "input" || schema.type === "object" ? { ...own, type: "object" } : undefined;
}

/** A command's flag can be nullable only when that is written as a list of types. */
function withFlatNullables(root: JsonSchema, fields: string[]): JsonSchema {
  if (fields.length === 0 || !isFields(root.properties)) return root;
  const properties = Object.entries(root.properties as Record<string, JsonSchema>).map(([name, schema]) => {
    const { anyOf, ...rest } = schema;
    const [value, ...others] = schemasIn(anyOf).filter(({ type }) => type !== "null");
    if (!fields.includes(name) || typeof value?.type !== "string" || others.length > 0) return [name, schema];
    const values = Array.isArray(value.enum) ? { enum: [...value.enum, null] } : {};
    return [name, { ...value, ...rest, ...values, type: [value.type, "null"] }];
  });
  return { ...root, properties: Object.fromEntries(properties) };
}

const BY_TYPE: Record<string, unknown> = {
  string: "text",
  number: 1,
  integer: 1,
  boolean: true,
  array: [],
  null: null,
};

/** A value with just the required fields of a listed schema, to show how a call is written. */
export function exampleInput(schema: JsonSchema): unknown {
  const [given] = [schema.examples, schema.enum].filter(Array.isArray).flat();
  if (given !== undefined) return given;
  const [branch] = schemasIn(schema.anyOf);
  if (branch) return exampleInput(branch);
  if (schema.type !== "object") return schema.minimum ?? BY_TYPE[String([schema.type].flat()[0])] ?? null;
  const { properties, required } = schema;
  const fieldOf = (name: string) => (isFields(properties) && isFields(properties[name]) ? properties[name] : {});
  return Object.fromEntries(
    (Array.isArray(required) ? required : []).map((name) => [name, exampleInput(fieldOf(name))]),
  );
}
