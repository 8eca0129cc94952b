import { isFields, type JsonSchema } from "@tenon/contract/json";
import { schemasIn } from "./merge.ts";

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
