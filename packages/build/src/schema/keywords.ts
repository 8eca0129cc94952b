import type { JsonSchema } from "@tenon/contract/json";
import { mergeAll, schemasIn, withLimitsNoted, withNote } from "./merge.ts";

/** What Go's and Rust's regular expressions lack: look-around and back-references. */
const NOT_RE2 = /\(\?<?[=!]|\\[1-9k]/;
const KNOWN_FORMAT = /^(?:date|time|date-time|duration|email|uuid|ipv[46]|uri|hostname)$/;
const ANY_JSON: JsonSchema[] = [
  ...["string", "number", "boolean", "object", "null"].map((type) => ({ type })),
  { type: "array", items: {} },
];

/** Mends the keywords of one schema, whose parts have been mended already. */
export function tidy(schema: JsonSchema): JsonSchema {
  const stated = Object.fromEntries(Object.entries(schema).filter(([, value]) => value !== undefined));
  return withoutLookAround(withTypedEnum(withoutTrivialParts(stated)));
}

/** Takes out a converter's noise, and adds what helps a model on the hosts that drop keywords. */
export function polishForModels({ oneOf, ...part }: JsonSchema): JsonSchema {
  if (oneOf) part.anyOf = oneOf;
  if (part.minimum === Number.MIN_SAFE_INTEGER) delete part.minimum;
  if (part.maximum === Number.MAX_SAFE_INTEGER) delete part.maximum;
  if (KNOWN_FORMAT.test(String(part.format))) delete part.pattern;
  const isTyped = ["type", "enum", "anyOf", "allOf", "properties", "not"].some((keyword) => keyword in part);
  // Codex lists a field with no type as a string.
  return isTyped ? withLimitsNoted(part) : { ...part, anyOf: ANY_JSON };
}

/** Converters write "never" as a branch, a record's key type as a rule, and an intersection as `allOf`. */
function withoutTrivialParts({ allOf, anyOf, propertyNames, ...rest }: JsonSchema): JsonSchema {
  const isPlainKey = JSON.stringify(propertyNames ?? { type: "string" }) === '{"type":"string"}';
  const own = isPlainKey ? rest : { ...rest, propertyNames };
  const branches = schemasIn(anyOf).filter((branch) => JSON.stringify(branch) !== '{"not":{}}');
  const united = branches.length > 1 ? { ...own, anyOf: branches } : { ...branches[0], ...own };
  const parts = schemasIn(allOf);
  if (parts.length === 0) return united;
  const areObjects = parts.every((part) => part.type === "object" && !part.anyOf);
  return areObjects ? mergeAll([united, ...parts]) : { ...united, allOf };
}

function withTypedEnum(schema: JsonSchema): JsonSchema {
  const { const: only, ...rest } = schema;
  const values = "const" in schema ? [only] : schema.enum;
  if (!Array.isArray(values)) return schema;
  const types = [...new Set(values.map(jsonTypeOf))];
  return { type: types.length === 1 ? types[0] : types, ...rest, enum: values };
}

function jsonTypeOf(value: unknown): string {
  if (value === null) return "null";
  return Array.isArray(value) ? "array" : typeof value;
}

function withoutLookAround(schema: JsonSchema): JsonSchema {
  const { pattern, ...rest } = schema;
  if (typeof pattern !== "string" || !NOT_RE2.test(pattern)) return schema;
  return schema.format ? rest : withNote(rest, `(matches ${pattern})`);
}
