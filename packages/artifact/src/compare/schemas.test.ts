import { Ajv2020 } from "ajv/dist/2020.js";
import fc from "fast-check";
import { expect, test } from "vitest";
import { schemaDifferences } from "./schemas.ts";

const [text, number, whole, nothing] = ["string", "number", "integer", "null"].map((type) => ({ type }));
const object = (properties, ...required) => ({ type: "object", properties, required });
const list = (items, more) => ({ type: "array", items, ...more });
const field = (schema) => object({ a: schema });
const either = (...anyOf) => ({ anyOf });
const tagged = (kind, more = {}, ...required) => object({ kind: { const: kind }, ...more }, "kind", ...required);
const named = (schema) => ({ ...field({ $ref: "#/$defs/A" }), $defs: { A: schema } });
const tree = (leaf) => named(object({ leaf, children: list({ $ref: "#/$defs/A" }) }));
const breaks = (io, before, after) => schemaDifferences(io, before, after).filter(({ breaking }) => breaking);

test.each([
  ["a field that becomes required", field(text), object({ a: text }, "a"), "a is now required"],
  ["a narrowed enum", field({ enum: ["x", "y"] }), field({ enum: ["x"] }), 'a can no longer be "y"'],
  ["an enum where any text did", field(text), field({ enum: ["x"] }), 'a is now limited to "x"'],
  ["a nested field", field(object({ b: text })), field(object({ b: text }, "b")), "a.b is now required"],
  ["an array's items", field(list(number)), field(list(whole)), "a[] must now be a whole number"],
  ["a field of an array's items", field(list(field(text))), field(list(object({ a: text }, "a"))), "a[].a is now"],
  ["a place in a tuple", field({ prefixItems: [text, {}] }), field({ prefixItems: [text, text] }), "a[1] can no"],
  ["a record's values", field({ additionalProperties: number }), field({ additionalProperties: whole }), "a.* must"],
  ["a higher minimum", field({ ...number, minimum: 0 }), field({ ...number, minimum: 1 }), "minimum value of 1, where"],
  ["a bound made exclusive", field({ maximum: 5 }), field({ exclusiveMaximum: 5 }), "5 (exclusive), where it had 5"],
  ["a new maximum length", field(text), field({ ...text, maxLength: 9 }), "maximum length of 9"],
  ["fewer items", field(list({}, { maxItems: 9 })), field(list({}, { maxItems: 3 })), "number of items of 3"],
  ["unique items", field(list(text)), field(list(text, { uniqueItems: true })), "no item twice"],
  ["a pattern", field(text), field({ ...text, pattern: "^a" }), "must now match /^a/"],
  ["a format", field(text), field({ ...text, format: "email" }), "format email"],
  ["a coarser step", field({ multipleOf: 2 }), field({ multipleOf: 4 }), "a multiple of 4"],
  ["null taken away", field({ type: ["string", "null"] }), field(text), "a can no longer be null"],
  ["a union's branch", field(either(text, number)), field(text), "a can no longer be a number"],
  [
    "a tagged union's branch",
    field({ oneOf: [tagged("x", { p: text }), tagged("y", { q: text })] }),
    field({ oneOf: [tagged("x", { p: text })] }),
    'a can no longer be an object whose kind is "y"',
  ],
  [
    "a field of one branch",
    field(either(tagged("x", { p: text }), tagged("y", { p: text }))),
    field(either(tagged("y", { p: text }, "p"), tagged("x", { p: text }))),
    "a.p is now required",
  ],
  ["a part of allOf", field({ allOf: [text] }), field({ allOf: [text, { minLength: 1 }] }), "minimum length of 1"],
  ["the target of a $ref", named(number), named(whole), "a must now be a whole number"],
  ["a schema that holds itself", tree(either(text, nothing)), tree(text), "a.leaf can no longer be null"],
])("allowing less breaks an input, and allowing more an output: %s", (_, wide, narrow, words) => {
  expect(breaks("input", wide, narrow)).toEqual([{ breaking: true, detail: expect.stringContaining(words) }]);
  expect(breaks("input", narrow, wide)).toEqual([]);
  expect(breaks("output", wide, narrow)).toEqual([]);
  expect(breaks("output", narrow, wide)).toHaveLength(1);
});

test.each([
  ["a changed type", field(text), field(number), "a can no longer be a string, and can now be a number"],
  ["a removed field", field(text), object({}), "a is gone"],
  ["another pattern", field({ pattern: "^a" }), field({ pattern: "^b" }), "match /^"],
  ["a rule that is not worked out", field({ not: text }), field({ not: number }), 'another "not" rule'],
  ["a $ref to elsewhere", field({ $ref: "a.json" }), field({ $ref: "b.json" }), 'another "$ref" rule'],
  ["a $ref inside such a rule", ...[text, number].map((A) => ({ not: { $ref: "#/$defs/A" }, $defs: { A } })), '"not"'],
])("breaks both: %s", (_, before, after, words) => {
  for (const io of ["input", "output"]) {
    expect(breaks(io, before, after)).toEqual([{ breaking: true, detail: expect.stringContaining(words) }]);
  }
});

test.each([
  ["a new optional field", object({}), field(text), "a is new"],
  ["a description", field(text), field({ ...text, description: "New." }), "a has another description"],
  ["a default", field({ ...whole, default: 1 }), field({ ...whole, default: 2 }), "default 2, where it had 1"],
  ["an enum's order", field({ enum: [1, 2] }), field({ enum: [2, 1] }), "written differently"],
  ["an enum as a union", field({ enum: [1, 2] }), field(either({ const: 1 }, { const: 2 })), "written differently"],
  ["a list of types as a union", field({ type: ["string", "null"] }), field(either(nothing, text)), "written"],
  ["a $ref written out", named(text), field(text), "written differently"],
  ["the same whole bound", field({ ...whole, minimum: 1 }), field({ ...whole, exclusiveMinimum: 0 }), "written"],
])("breaks neither: %s", (_, before, after, words) => {
  for (const io of ["input", "output"]) {
    expect(schemaDifferences(io, before, after)).toEqual([{ detail: expect.stringContaining(words) }]);
  }
});

test("a new required field and a closed object break only an input", () => {
  const closed = (schema) => ({ ...schema, additionalProperties: false });
  expect(breaks("input", object({}), object({ a: text }, "a"))[0].detail).toBe("The input a is new, and required.");
  expect(breaks("input", field(text), closed(field(text)))).toHaveLength(1);
  expect(breaks("output", closed(object({})), closed(object({ a: text }, "a")))).toEqual([]);
  expect(breaks("output", closed(field(text)), field(text))).toEqual([]);
});

test("a schema that cannot be worked through is not called safe", () => {
  const endless = { ...field({ $ref: "#/$defs/A" }), $defs: { A: { allOf: [{ $ref: "#/$defs/A" }] } } };
  const wide = field({ allOf: Array(40).fill(either({ minLength: 1 }, { maxLength: 9 })) });
  for (const schema of [endless, wide]) expect(breaks("input", field(text), schema)[0].detail).toMatch(/too involved/);
});

test("definitions that use one another twice over are compared once each", () => {
  const doubling = (leaf) => {
    const step = (at) => object({ l: { $ref: `#/$defs/${at + 1}` }, r: { $ref: `#/$defs/${at + 1}` } });
    return { $ref: "#/$defs/0", $defs: { ...Array.from({ length: 40 }, (_, at) => step(at)), 40: leaf } };
  };
  expect(breaks("input", doubling(number), doubling(whole))[0].detail).toMatch(/must now be a whole number/);
});

test("whenever Ajv finds a value that only the old schema allows, an input breaks, and so does the reversed output", () => {
  const small = fc.integer({ min: 0, max: 2 });
  const some = (members, ...requiredKeys) => fc.record(members, { requiredKeys });
  const { schema } = fc.letrec((tie) => ({
    schema: fc.oneof(
      { maxDepth: 2 },
      some(
        {
          type: fc.constantFrom("number", "integer"),
          minimum: small,
          exclusiveMaximum: small,
          multipleOf: fc.constant(2),
        },
        "type",
      ),
      some({ type: fc.constantFrom("string", ["string", "null"]), minLength: small, maxLength: small }),
      some({ enum: fc.subarray(["", "a", 1, 2, null, true], { minLength: 1 }) }, "enum"),
      some({ type: fc.constant("array"), items: tie("schema"), maxItems: small }, "type"),
      some(
        { type: fc.constant("object"), properties: fc.record({ a: tie("schema") }), required: fc.constant(["a"]) },
        ...["type", "properties"],
      ),
      fc.record({ anyOf: fc.tuple(tie("schema"), tie("schema")) }),
      fc.record({ allOf: fc.tuple(tie("schema"), tie("schema")) }),
    ),
  }));
  const plain = ["", "a", "ab", "abc", -1, 0, 0.5, 1, 1.5, 2, 3, null, true, false, [], {}];
  const values = plain.flatMap((value) => [value, [value], [value, value], { a: value }, { a: [value] }]);
  const ajv = new Ajv2020({ strict: false });
  const seen = { lost: 0, safe: 0 };
  const check = (schemas) => {
    const allowed = schemas.map((each) => values.map((value) => ajv.validate(each, value)));
    for (const [from, before] of schemas.entries()) {
      for (const [to, after] of schemas.entries()) {
        const verdicts = [breaks("input", before, after), breaks("output", after, before)].map((it) => it.length > 0);
        const isLost = allowed[from].some((fits, at) => fits && !allowed[to][at]);
        if (isLost) expect(verdicts, JSON.stringify([before, after])).toEqual([true, true]);
        if (isLost || (from !== to && !verdicts[0])) seen[isLost ? "lost" : "safe"]++;
      }
    }
  };
  const batch = fc.array(schema, { minLength: 8, maxLength: 8 }).map((all) => JSON.parse(JSON.stringify(all)));
  fc.assert(fc.property(batch, check), { numRuns: 60 });
  expect(Math.min(seen.lost, seen.safe)).toBeGreaterThan(100);
});
