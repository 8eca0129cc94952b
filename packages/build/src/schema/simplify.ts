import { isDeepStrictEqual } from "node:util";
import type { Issue } from "@tenon/contract/issue";
import { isFields, type JsonSchema } from "@tenon/contract/json";
import { NESTING_LEVELS } from "@tenon/contract/limits";
import { type Io, NO_JSON_FORM } from "./convert.ts";
import { polishForModels, tidy } from "./keywords.ts";
import { either, schemasIn, withNote } from "./merge.ts";

export interface SchemaOrigin {
  io: Io;
  /** A schema written as JSON is changed only where a host would refuse it. */
  isHandWritten: boolean;
}

/** `message` follows the name of the field at `path`. */
export type SchemaFinding = Pick<Issue, "code" | "severity" | "message" | "fix"> & { path: string[] };

const DROPPED = ["$schema", "$id", "$anchor", "$defs", "definitions", "unevaluatedItems"];
const HOLD_NAMED = ["properties", "patternProperties", "dependentSchemas"];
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
/** Schemas that use one another twice over double in size at each step when they are written out. */
const INLINED_REFERENCES = 2000;

const STAND_INS: Record<string, string> = {
  date: "Take text instead, as with z.iso.datetime(), or convert it with z.coerce.date().",
  bigint: "Use a number, or a string of digits.",
  set: "Use an array.",
  map: "Use a record.",
};

/** Rewrites a schema without references, tuples or boolean schemas, which hosts variously refuse. */
export class Simplifier {
  readonly findings: SchemaFinding[] = [];
  readonly #document: JsonSchema;
  readonly #origin: SchemaOrigin;
  readonly #open: unknown[] = [];
  #inlined = 0;

  constructor(document: JsonSchema, origin: SchemaOrigin) {
    this.#document = document;
    this.#origin = origin;
  }

  root(): JsonSchema {
    return this.#simplify(this.#document, []);
  }

  #part(schema: unknown, path: string[]): JsonSchema {
    const simplified = this.#simplify(schema, path);
    return this.#origin.isHandWritten || this.#origin.io === "output" ? simplified : polishForModels(simplified);
  }

  #simplify(schema: unknown, path: string[]): JsonSchema {
    if (typeof schema === "boolean") return schema ? {} : { not: {} };
    if (!isFields(schema) || "~standard" in schema) {
      return this.#refuse(path, "is not JSON Schema.", 'Write a schema, such as { type: "string" }.');
    }
    if (this.#open.includes(schema) || this.#open.length > NESTING_LEVELS) return this.#cut(schema, path);
    const type = schema[NO_JSON_FORM];
    if (typeof type === "string") {
      const fix = STAND_INS[type] ?? "Use strings, numbers, booleans, arrays and plain objects.";
      return this.#refuse(path, `has a type that JSON cannot carry (${type}).`, fix, "schema-not-json");
    }
    this.#open.push(schema);
    const simplified = typeof schema.$ref === "string" ? this.#inline(schema, path) : this.#rewrite(schema, path);
    this.#open.pop();
    return simplified;
  }

  #inline({ $ref, ...siblings }: JsonSchema, path: string[]): JsonSchema {
    const target = lookUp(this.#document, String($ref));
    if (target === undefined)
      return this.#refuse(path, `refers to ${$ref}, which is not in it.`, "Define it under $defs.");
    const isTooMany = ++this.#inlined > INLINED_REFERENCES && isFields(target);
    return {
      ...(isTooMany ? this.#cut(target, path) : this.#simplify(target, path)),
      ...this.#rewrite(siblings, path),
    };
  }

  #cut({ type, anyOf }: JsonSchema, path: string[]): JsonSchema {
    const allowed = schemasIn(anyOf).map((branch) => branch.type);
    // As z.json() is written: it allows anything, so nothing is lost.
    if (TYPES.every((name) => name === "integer" || allowed.includes(name))) return {};
    if (!this.findings.some(({ code }) => code === "schema-recursive")) {
      const message =
        "nests too deeply to write out, and some Gemini models refuse $ref, so it is listed only to here.";
      const fix = "Say in its description what goes inside, or take a flat list. Calls are still checked in full.";
      this.findings.push({ path, code: "schema-recursive", severity: "warning", message, fix });
    }
    return withNote(
      { ...(type !== undefined && { type }), ...(type === "array" && { items: {} }) },
      "Has the same shape as above.",
    );
  }

  #rewrite(original: JsonSchema, path: string[]): JsonSchema {
    this.#checkKeywords(original, path);
    const kept = Object.entries(original).filter(
      ([keyword, value]) => value !== undefined && !DROPPED.includes(keyword),
    );
    const schema = Object.fromEntries(
      kept.map(([keyword, value]) => [keyword, this.#rewriteHeld(keyword, value, path)]),
    );
    // A part that now allows more would, under one of these, make the whole allow less.
    const isLooser = (keyword: string) => !isDeepStrictEqual(schema[keyword], original[keyword]);
    if (isLooser("not")) delete schema.not;
    if (isLooser("if")) for (const keyword of ["if", "then", "else"]) delete schema[keyword];
    if (isLooser("oneOf")) Object.assign(schema, { anyOf: schema.oneOf, oneOf: undefined });
    return tidy(this.#withItems(schema, path));
  }

  #rewriteHeld(keyword: string, value: unknown, path: string[]): unknown {
    if (HOLD_MANY.includes(keyword) && Array.isArray(value)) return value.map((part) => this.#part(part, path));
    if (!isFields(value)) return value;
    if (HOLD_ONE.includes(keyword)) return this.#simplify(value, path);
    if (!HOLD_NAMED.includes(keyword)) return value;
    const allowed = Object.entries(value).filter(([, member]) => member !== false);
    return Object.fromEntries(allowed.map(([name, member]) => [name, this.#part(member, [...path, name])]));
  }

  #checkKeywords({ type = [], required = [] }: JsonSchema, path: string[]): void {
    for (const name of [type].flat().filter((name) => !TYPES.includes(name as string))) {
      this.#refuse(path, `has the type ${JSON.stringify(name)}.`, `Use one of ${TYPES.join(", ")}.`);
    }
    if (Array.isArray(required)) return;
    this.#refuse(path, 'has a "required" that is not a list.', 'List the names on the object: required: ["a"].');
  }

  /** Gives every array one schema for its items. A tuple's order moves to its description. */
  #withItems({ prefixItems, items, additionalItems, ...schema }: JsonSchema, path: string[]): JsonSchema {
    const [tuple, further] = Array.isArray(items) ? [items, additionalItems] : [prefixItems, items];
    if (!Array.isArray(tuple)) {
      const isArray = items !== undefined || [schema.type].flat().includes("array");
      return isArray ? { ...schema, items: this.#part(items ?? {}, path) } : schema;
    }
    // Some converters leave out that a tuple ends.
    const ends =
      further === false || Number(schema.maxItems) <= tuple.length || (!further && !this.#origin.isHandWritten);
    const members = [...tuple, ...(ends ? [] : [further ?? true])].map((member) => this.#part(member, path));
    const array = { ...(ends && { maxItems: tuple.length }), ...schema, items: either(members) };
    const order = members.slice(0, tuple.length).map(({ description, type }) => description ?? type ?? "any");
    return array.items.anyOf ? withNote(array, `In this order: ${order.join(", ")}.`) : array;
  }

  #refuse(path: string[], message: string, fix: string, code = "schema-invalid"): JsonSchema {
    this.findings.push({ path, code, severity: "error", message, fix });
    return {};
  }
}

function lookUp(document: JsonSchema, reference: string): unknown {
  if (!/^#(?:\/|$)/.test(reference)) return undefined;
  const keyOf = (step: string) => decodeURIComponent(step).replaceAll("~1", "/").replaceAll("~0", "~");
  return reference
    .split("/")
    .slice(1)
    .reduce<unknown>((holder, step) => Object(holder)[keyOf(step)], document);
}
