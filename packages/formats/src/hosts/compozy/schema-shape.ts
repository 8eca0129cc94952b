import { isFields } from "@tenon/contract/json";

const TYPES: unknown[] = ["array", "boolean", "integer", "null", "number", "object", "string"];

/** Why Compozy refuses a tool's schema, or undefined. It reads only the keywords below. */
export function schemaProblem(schema: unknown, at: string = "the schema"): string | undefined {
  if (!isFields(schema))
    return `${at} must be an object, not ${Array.isArray(schema) ? "a list" : JSON.stringify(schema)}`;
  const name = (keyword: string): string => (at === "the schema" ? keyword : `${at}.${keyword}`);
  const types = [schema.type ?? []].flat();
  if (!types.every((type) => TYPES.includes(type))) return `${name("type")} must be among ${TYPES.join(", ")}`;
  for (const keyword of ["minLength", "minItems"]) {
    const bound = schema[keyword] ?? 0;
    if (!Number.isInteger(bound) || Number(bound) < 0) return `${name(keyword)} must be a whole number, 0 or more`;
  }
  const { properties = {} } = schema;
  if (!isFields(properties)) return `${name("properties")} must be an object`;
  const inner = Object.entries(properties).map(([key, value]): [string, unknown] => [`properties.${key}`, value]);
  for (const keyword of ["items", "not"]) if (keyword in schema) inner.push([keyword, schema[keyword]]);
  for (const keyword of ["allOf", "anyOf", "oneOf"]) {
    const members = schema[keyword] ?? [];
    if (!Array.isArray(members)) return `${name(keyword)} must be a list`;
    for (const [index, member] of members.entries()) inner.push([`${keyword}[${index}]`, member]);
  }
  return inner.map(([path, value]) => schemaProblem(value, name(path))).find(Boolean);
}
