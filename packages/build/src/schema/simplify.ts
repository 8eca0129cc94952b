import type { Issue } from "@tenon/contract/issue";
import { isFields, type JsonSchema } from "@tenon/contract/json";
import { NESTING_LEVELS } from "@tenon/contract/limits";
import { either, mergeAll, schemasIn } from "./merge.ts";
import { withNote } from "./notes.ts";
import { NO_JSON_FORM } from "./unrepresentable.ts";

/** `message` follows the name of the field at `path`. */
export type Finding = Pick<Issue, "code" | "severity" | "message" | "fix"> & { path: string[] };

const DROPPED = ["$schema", "$id", "$anchor", "$defs", "definitions", "additionalItems", "unevaluatedItems"];
const HOLD_ONE = [
  "additionalProperties",
  "unevaluatedProperties",
  "propertyNames",
  "contains",
  "not",
  "if",
  "then",
  "else",
];
const HOLD_MANY = ["allOf", "anyOf", "oneOf"];
const TYPES = ["string", "number", "integer", "boolean", "object", "array", "null"];
/** What Go's and Rust's regular expressions lack: look-around and back-references. */
const NOT_RE2 = /\(\?<?[=!]|\\[1-9k]/;
/** Schemas that use one another twice over double in size at each step when they are written out. */
const INLINED_REFERENCES = 2000;

const STAND_INS: Record<string, string> = {
  date: "Take text instead, as with z.iso.datetime(), or convert it with z.coerce.date().",
  bigint: "Use a number, or a string of digits.",
  set: "Use an array.",
  map: "Use a record.",
};

/** Rewrites a schema without references, tuples, boolean schemas or untyped enums, which hosts variously refuse. */
export class Simplifier {
  readonly findings: Finding[] = [];
  readonly #document: JsonSchema;
  readonly #polish: (schema: JsonSchema) => JsonSchema;
  readonly #open: unknown[] = [];
  #inlined = 0;

  /** `polish` has the last word on each part below the root. */
  constructor(document: JsonSchema, polish: (schema: JsonSchema) => JsonSchema) {
    this.#document = document;
    this.#polish = polish;
  }

  root(): JsonSchema {
    return this.#simplify(this.#document, []);
  }

  #part(schema: unknown, path: string[]): JsonSchema {
    return this.#polish(this.#simplify(schema, path));
  }

  #simplify(schema: unknown, path: string[]): JsonSchema {
    if (typeof schema === "boolean") return schema ? {} : { not: {} };
    if (!isFields(schema) || "~standard" in schema) {
      return this.#refuse(path, "schema-invalid", "is not JSON Schema.", 'Write a schema, such as { type: "string" }.');
    }
    if (this.#open.includes(schema) || this.#open.length > NESTING_LEVELS) return this.#cut(schema, path);
    const type = schema[NO_JSON_FORM];
    if (typeof type === "string") {
      const fix = STAND_INS[type] ?? "Use strings, numbers, booleans, arrays and plain objects.";
      return this.#refuse(path, "schema-not-json", `has a type that JSON cannot carry (${type}).`, fix);
    }
    this.#open.push(schema);
    const simplified = typeof schema.$ref === "string" ? this.#inline(schema, path) : this.#rewrite(schema, path);
    this.#open.pop();
    return simplified;
  }

  #inline({ $ref, ...siblings }: JsonSchema, path: string[]): JsonSchema {
    const target = lookUp(this.#document, String($ref));
    if (target === undefined) {
      return this.#refuse(path, "schema-invalid", `refers to ${$ref}, which is not in it.`, "Define it under $defs.");
    }
    const isTooMany = ++this.#inlined > INLINED_REFERENCES && isFields(target);
    return {
      ...(isTooMany ? this.#cut(target, path) : this.#simplify(target, path)),
      ...this.#rewrite(siblings, path),
    };
  }

  #cut({ type }: JsonSchema, path: string[]): JsonSchema {
    if (!this.findings.some(({ code }) => code === "schema-recursive")) {
      const message =
        "nests without end, or nearly. PicoClaw and the Gemini API refuse the $ref that would say so, so it is listed only to here. Calls are still checked in full.";
      const fix = "Say in its description what goes inside, or take a flat list.";
      this.findings.push({ path, code: "schema-recursive", severity: "warning", message, fix });
    }
    const shape = type === "array" ? { type, items: {} } : type === undefined ? {} : { type };
    return withNote(shape, "Nests, with the same shape as above.");
  }

  #rewrite(original: JsonSchema, path: string[]): JsonSchema {
    const kept = Object.entries(original).filter(
      ([keyword, value]) => value !== undefined && !DROPPED.includes(keyword),
    );
    const schema = Object.fromEntries(kept);
    for (const type of [schema.type ?? []].flat().filter((type) => !TYPES.includes(type as string))) {
      this.#refuse(path, "schema-invalid", `has the type ${JSON.stringify(type)}.`, `Use one of ${TYPES.join(", ")}.`);
    }
    if (schema.required !== undefined && !Array.isArray(schema.required)) {
      this.#refuse(
        path,
        "schema-invalid",
        'has a "required" that is not a list.',
        'List the names on the object: required: ["a"].',
      );
    }
    for (const keyword of ["properties", "patternProperties", "dependentSchemas"]) {
      const members = schema[keyword];
      if (!isFields(members)) continue;
      const allowed = Object.entries(members).filter(([, member]) => member !== false);
      schema[keyword] = Object.fromEntries(
        allowed.map(([name, member]) => [name, this.#part(member, [...path, name])]),
      );
    }
    for (const keyword of HOLD_ONE) {
      if (isFields(schema[keyword]) || (keyword === "not" && "not" in schema))
        schema[keyword] = this.#simplify(schema[keyword], path);
    }
    for (const keyword of HOLD_MANY) {
      const parts = schema[keyword];
      if (Array.isArray(parts)) schema[keyword] = parts.map((part) => this.#part(part, path));
    }
    return withoutLookAround(withTypedEnum(withoutTrivialParts(this.#withItems(schema, path))));
  }

  /** Gives every array one schema for its items. A tuple's order moves to its description. */
  #withItems(schema: JsonSchema, path: string[]): JsonSchema {
    const { prefixItems, items, ...rest } = schema;
    const tuple = Array.isArray(items) ? items : prefixItems;
    if (!Array.isArray(tuple)) {
      const isArray = items !== undefined || [schema.type].flat().includes("array");
      return isArray ? { ...schema, items: this.#part(items ?? {}, path) } : schema;
    }
    const tail = isFields(items) ? [items] : [];
    const members = [...tuple, ...tail].map((member) => this.#part(member, path));
    const length = tail.length > 0 ? {} : { minItems: tuple.length, maxItems: tuple.length };
    const array = { ...length, ...rest, items: either(members) };
    const order = members.slice(0, tuple.length).map(({ description, type }) => description ?? type ?? "any");
    return array.items.anyOf ? withNote(array, `In this order: ${order.join(", ")}.`) : array;
  }

  #refuse(path: string[], code: string, message: string, fix: string): JsonSchema {
    this.findings.push({ path, code, severity: "error", message, fix });
    return {};
  }
}

function lookUp(document: JsonSchema, reference: string): unknown {
  if (!/^#(?:\/|$)/.test(reference)) return undefined;
  const keys = reference.split("/").slice(1);
  return keys.reduce<unknown>(
    (holder, key) => Object(holder)[decodeURIComponent(key).replaceAll("~1", "/").replaceAll("~0", "~")],
    document,
  );
}

/** Converters write "never" as a branch, a record's key type as a rule, and an intersection as `allOf`. */
function withoutTrivialParts(schema: JsonSchema): JsonSchema {
  const { allOf, anyOf, propertyNames, ...rest } = schema;
  const isPlainKey = JSON.stringify(propertyNames ?? { type: "string" }) === '{"type":"string"}';
  const own = isPlainKey ? rest : { ...rest, propertyNames };
  const branches = schemasIn(anyOf).filter((branch) => JSON.stringify(branch) !== '{"not":{}}');
  const united = branches.length > 1 ? { ...own, anyOf: branches } : { ...branches[0], ...own };
  const parts = schemasIn(allOf);
  if (parts.length === 0) return united;
  return parts.every(({ type, anyOf }) => type === "object" && !anyOf)
    ? mergeAll([united, ...parts])
    : { ...united, allOf };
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
