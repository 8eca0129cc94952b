import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  canonicalJson
} from "./chunk-2EQI27PZ.js";
import {
  NESTING_LEVELS,
  init_always_loaded,
  init_json,
  init_limits,
  isFields
} from "./chunk-HGA3LSQY.js";

// packages/build/src/schema/portable.ts
init_always_loaded();
init_json();

// packages/build/src/schema/merge.ts
init_always_loaded();
init_json();
function either(schemas) {
  const distinct = [...new Map(schemas.map((schema) => [canonicalJson(schema), schema])).values()];
  const [first = {}] = distinct;
  if (distinct.length <= 1) return first;
  if (!distinct.every((schema) => Array.isArray(schema.enum) && schema.type === first.type)) return { anyOf: distinct };
  return { ...first, enum: [...new Set(distinct.flatMap((schema) => schema.enum))] };
}
function mergeAll(parts) {
  const properties = /* @__PURE__ */ Object.create(null);
  for (const [name, schema] of parts.flatMap(fieldsOf)) properties[name] = { ...properties[name], ...schema };
  const { additionalProperties: _, ...rest } = Object.assign({}, ...parts.toReversed());
  return withRequired({ ...rest, type: "object", properties: { ...properties } }, parts.flatMap(requiredOf));
}
function mergeAny(branches) {
  const names = [...new Set(branches.flatMap(fieldsOf).map(([name]) => name))];
  const tag = names.find((name) => branches.every((branch) => Array.isArray(fieldOf(branch, name)?.enum)));
  const always = [...new Set(branches.flatMap(requiredOf))].filter(
    (name) => branches.every((branch) => requiredOf(branch).includes(name))
  );
  const properties = names.map((name) => {
    const holders = branches.filter((branch) => fieldOf(branch, name));
    const schema = either(holders.map((branch) => fieldOf(branch, name) ?? {}));
    if (tag === void 0 || always.includes(name)) return [name, schema];
    const needers = holders.filter((branch) => requiredOf(branch).includes(name));
    const values = (needers.length > 0 ? needers : holders).flatMap((branch) => fieldOf(branch, tag)?.enum);
    const note = `${needers.length > 0 ? "Required" : "Used"} when ${tag} is ${values.map((value) => JSON.stringify(value)).join(" or ")}.`;
    return [name, withNote(schema, note)];
  });
  return withRequired({ type: "object", properties: Object.fromEntries(properties) }, always);
}
function mayBeObject({ type, enum: values }) {
  return type === void 0 ? values === void 0 : [type].flat().includes("object");
}
function schemasIn(list) {
  return Array.isArray(list) ? list.filter(isFields) : [];
}
function fieldsOf({ properties }) {
  return Object.entries(isFields(properties) ? properties : {});
}
function fieldOf(schema, name) {
  return fieldsOf(schema).find(([key]) => key === name)?.[1];
}
function requiredOf({ required }) {
  return Array.isArray(required) ? required : [];
}
function withRequired({ required: _, ...schema }, names) {
  return names.length > 0 ? { ...schema, required: [...new Set(names)] } : schema;
}
var LIMITS = {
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
  maxItems: "at most # items"
};
function withNote(schema, note) {
  return { ...schema, description: schema.description ? `${schema.description} ${note}` : note };
}
function withLimitsNoted(schema) {
  const isObvious = (keyword) => /^min(?:Length|Items)$/.test(keyword) && Number(schema[keyword]) <= 1;
  const limits = Object.entries(LIMITS).filter(([keyword]) => schema[keyword] !== void 0 && !isObvious(keyword)).map(([keyword, words]) => words.replace("#", () => String(schema[keyword])));
  return limits.length > 0 ? withNote(schema, `(${limits.join(", ")})`) : schema;
}

// packages/build/src/schema/simplify.ts
init_always_loaded();
init_json();
init_limits();
import { isDeepStrictEqual } from "node:util";

// packages/build/src/schema/convert.ts
init_always_loaded();
init_json();
var NO_JSON_FORM = "x-tenon-no-json-form";

// packages/build/src/schema/keywords.ts
init_always_loaded();
var NOT_RE2 = /\(\?<?[=!]|\\[1-9k]/;
var KNOWN_FORMAT = /^(?:date|time|date-time|duration|email|uuid|ipv[46]|uri|hostname)$/;
var ANY_JSON = [
  ...["string", "number", "boolean", "object", "null"].map((type) => ({ type })),
  { type: "array", items: {} }
];
function tidy(schema) {
  const stated = Object.fromEntries(Object.entries(schema).filter(([, value]) => value !== void 0));
  return withoutLookAround(withTypedEnum(withoutTrivialParts(stated)));
}
function polishForModels({ oneOf, ...part }) {
  if (oneOf) part.anyOf = oneOf;
  if (part.minimum === Number.MIN_SAFE_INTEGER) delete part.minimum;
  if (part.maximum === Number.MAX_SAFE_INTEGER) delete part.maximum;
  if (KNOWN_FORMAT.test(String(part.format))) delete part.pattern;
  const isTyped = ["type", "enum", "anyOf", "allOf", "properties", "not"].some((keyword) => keyword in part);
  return isTyped ? withLimitsNoted(part) : { ...part, anyOf: ANY_JSON };
}
function withoutTrivialParts({ allOf, anyOf, propertyNames, ...rest }) {
  const isPlainKey = JSON.stringify(propertyNames ?? { type: "string" }) === '{"type":"string"}';
  const own = isPlainKey ? rest : { ...rest, propertyNames };
  const branches = schemasIn(anyOf).filter((branch) => JSON.stringify(branch) !== '{"not":{}}');
  const united = branches.length > 1 ? { ...own, anyOf: branches } : { ...branches[0], ...own };
  const parts = schemasIn(allOf);
  if (parts.length === 0) return united;
  const areObjects = parts.every((part) => part.type === "object" && !part.anyOf);
  return areObjects ? mergeAll([united, ...parts]) : { ...united, allOf };
}
function withTypedEnum(schema) {
  const { const: only, ...rest } = schema;
  const values = "const" in schema ? [only] : schema.enum;
  if (!Array.isArray(values)) return schema;
  const types = [...new Set(values.map(jsonTypeOf))];
  return { type: types.length === 1 ? types[0] : types, ...rest, enum: values };
}
function jsonTypeOf(value) {
  if (value === null) return "null";
  return Array.isArray(value) ? "array" : typeof value;
}
function withoutLookAround(schema) {
  const { pattern, ...rest } = schema;
  if (typeof pattern !== "string" || !NOT_RE2.test(pattern)) return schema;
  return schema.format ? rest : withNote(rest, `(matches ${pattern})`);
}

// packages/build/src/schema/simplify.ts
var DROPPED = ["$schema", "$id", "$anchor", "$defs", "definitions", "unevaluatedItems"];
var HOLD_NAMED = ["properties", "patternProperties", "dependentSchemas"];
var HOLD_ONE = [
  "additionalProperties",
  "unevaluatedProperties",
  "propertyNames",
  "contains",
  "not",
  "if",
  "then",
  "else"
];
var HOLD_MANY = ["allOf", "anyOf", "oneOf"];
var TYPES = ["string", "number", "integer", "boolean", "object", "array", "null"];
var INLINED_REFERENCES = 2e3;
var STAND_INS = {
  date: "Take text instead, as with z.iso.datetime(), or convert it with z.coerce.date().",
  bigint: "Use a number, or a string of digits.",
  set: "Use an array.",
  map: "Use a record."
};
var Simplifier = class {
  findings = [];
  #document;
  #origin;
  #open = [];
  #inlined = 0;
  constructor(document, origin) {
    this.#document = document;
    this.#origin = origin;
  }
  root() {
    return this.#simplify(this.#document, []);
  }
  #part(schema, path) {
    const simplified = this.#simplify(schema, path);
    return this.#origin.isHandWritten || this.#origin.io === "output" ? simplified : polishForModels(simplified);
  }
  #simplify(schema, path) {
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
  #inline({ $ref, ...siblings }, path) {
    const target = lookUp(this.#document, String($ref));
    if (target === void 0)
      return this.#refuse(path, `refers to ${$ref}, which is not in it.`, "Define it under $defs.");
    const isTooMany = ++this.#inlined > INLINED_REFERENCES && isFields(target);
    return {
      ...isTooMany ? this.#cut(target, path) : this.#simplify(target, path),
      ...this.#rewrite(siblings, path)
    };
  }
  #cut({ type, anyOf }, path) {
    const allowed = schemasIn(anyOf).map((branch) => branch.type);
    if (TYPES.every((name) => name === "integer" || allowed.includes(name))) return {};
    if (!this.findings.some(({ code }) => code === "schema-recursive")) {
      const message = "nests too deeply to write out, and some Gemini models refuse $ref, so it is listed only to here.";
      const fix = "Say in its description what goes inside, or take a flat list. Calls are still checked in full.";
      this.findings.push({ path, code: "schema-recursive", severity: "warning", message, fix });
    }
    return withNote(
      { ...type !== void 0 && { type }, ...type === "array" && { items: {} } },
      "Has the same shape as above."
    );
  }
  #rewrite(original, path) {
    this.#checkKeywords(original, path);
    const kept = Object.entries(original).filter(
      ([keyword, value]) => value !== void 0 && !DROPPED.includes(keyword)
    );
    const schema = Object.fromEntries(
      kept.map(([keyword, value]) => [keyword, this.#rewriteHeld(keyword, value, path)])
    );
    const isLooser = (keyword) => !isDeepStrictEqual(schema[keyword], original[keyword]);
    if (isLooser("not")) delete schema.not;
    if (isLooser("if")) for (const keyword of ["if", "then", "else"]) delete schema[keyword];
    if (isLooser("oneOf")) Object.assign(schema, { anyOf: schema.oneOf, oneOf: void 0 });
    return tidy(this.#withItems(schema, path));
  }
  #rewriteHeld(keyword, value, path) {
    if (HOLD_MANY.includes(keyword) && Array.isArray(value)) return value.map((part) => this.#part(part, path));
    if (!isFields(value)) return value;
    if (HOLD_ONE.includes(keyword)) return this.#simplify(value, path);
    if (!HOLD_NAMED.includes(keyword)) return value;
    const allowed = Object.entries(value).filter(([, member]) => member !== false);
    return Object.fromEntries(allowed.map(([name, member]) => [name, this.#part(member, [...path, name])]));
  }
  #checkKeywords({ type = [], required = [] }, path) {
    for (const name of [type].flat().filter((name2) => !TYPES.includes(name2))) {
      this.#refuse(path, `has the type ${JSON.stringify(name)}.`, `Use one of ${TYPES.join(", ")}.`);
    }
    if (Array.isArray(required)) return;
    this.#refuse(path, 'has a "required" that is not a list.', 'List the names on the object: required: ["a"].');
  }
  /** Gives every array one schema for its items. A tuple's order moves to its description. */
  #withItems({ prefixItems, items, additionalItems, ...schema }, path) {
    const [tuple, further] = Array.isArray(items) ? [items, additionalItems] : [prefixItems, items];
    if (!Array.isArray(tuple)) {
      const isArray = items !== void 0 || [schema.type].flat().includes("array");
      return isArray ? { ...schema, items: this.#part(items ?? {}, path) } : schema;
    }
    const ends = further === false || Number(schema.maxItems) <= tuple.length || !further && !this.#origin.isHandWritten;
    const members = [...tuple, ...ends ? [] : [further ?? true]].map((member) => this.#part(member, path));
    const array = { ...ends && { maxItems: tuple.length }, ...schema, items: either(members) };
    const order = members.slice(0, tuple.length).map(({ description, type }) => description ?? type ?? "any");
    return array.items.anyOf ? withNote(array, `In this order: ${order.join(", ")}.`) : array;
  }
  #refuse(path, message, fix, code = "schema-invalid") {
    this.findings.push({ path, code, severity: "error", message, fix });
    return {};
  }
};
function lookUp(document, reference) {
  if (!/^#(?:\/|$)/.test(reference)) return void 0;
  const keyOf = (step) => decodeURIComponent(step).replaceAll("~1", "/").replaceAll("~0", "~");
  return reference.split("/").slice(1).reduce((holder, step) => Object(holder)[keyOf(step)], document);
}

// packages/build/src/schema/portable.ts
var NOT_AT_ROOT = ["anyOf", "oneOf", "allOf", "not", "enum", "if", "then", "else"];
function listedSchema(schema, options) {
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
      fix: "Wrap it, as in z.object({ value: \u2026 })."
    });
  }
  return { schema: simplified, findings };
}
function asObject(schema, io) {
  if (!mayBeObject(schema)) return void 0;
  const own = Object.fromEntries(Object.entries(schema).filter(([keyword]) => !NOT_AT_ROOT.includes(keyword)));
  const parts = schemasIn(schema.allOf).map((part) => asObject({ type: schema.type, ...part }, io));
  for (const union of [schema.anyOf, schema.oneOf].filter(Array.isArray)) {
    const branches = schemasIn(union).map((branch) => asObject({ type: schema.type, ...branch }, io));
    const objects = branches.filter((branch) => branch !== void 0);
    parts.push(
      objects.length === 0 || io === "output" && objects.length < branches.length ? void 0 : mergeAny(objects)
    );
  }
  if (!parts.every((part) => part !== void 0)) return void 0;
  if (parts.length > 0) return mergeAll([own, ...parts]);
  return io === "input" || schema.type === "object" ? { ...own, type: "object" } : void 0;
}
function withFlatNullables(root, fields) {
  if (fields.length === 0 || !isFields(root.properties)) return root;
  const properties = Object.entries(root.properties).map(([name, schema]) => {
    const { anyOf, ...rest } = schema;
    const [value, ...others] = schemasIn(anyOf).filter(({ type }) => type !== "null");
    if (!fields.includes(name) || typeof value?.type !== "string" || others.length > 0) return [name, schema];
    const values = Array.isArray(value.enum) ? { enum: [...value.enum, null] } : {};
    return [name, { ...value, ...rest, ...values, type: [value.type, "null"] }];
  });
  return { ...root, properties: Object.fromEntries(properties) };
}
var BY_TYPE = {
  string: "text",
  number: 1,
  integer: 1,
  boolean: true,
  array: [],
  null: null
};
function exampleInput(schema) {
  const [given] = [schema.examples, schema.enum].filter(Array.isArray).flat();
  if (given !== void 0) return given;
  const [branch] = schemasIn(schema.anyOf);
  if (branch) return exampleInput(branch);
  if (schema.type !== "object") return schema.minimum ?? BY_TYPE[String([schema.type].flat()[0])] ?? null;
  const { properties, required } = schema;
  const fieldOf2 = (name) => isFields(properties) && isFields(properties[name]) ? properties[name] : {};
  return Object.fromEntries(
    (Array.isArray(required) ? required : []).map((name) => [name, exampleInput(fieldOf2(name))])
  );
}

export {
  listedSchema,
  exampleInput
};
