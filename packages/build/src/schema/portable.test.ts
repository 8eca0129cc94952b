import { Validator } from "@cfworker/json-schema";
import fc from "fast-check";
import { expect, test } from "vitest";
import { exampleInput, listedSchema } from "./portable.ts";

const list = (schema, options = {}) => listedSchema(schema, { io: "input", isHandWritten: true, ...options });
const object = (properties, rest = {}) => ({ type: "object", properties, ...rest });

const names = fc.constantFrom("a", "b", "c");
const scalars = fc.constantFrom(1, 2, "x", "y", true, null);
const { schema: schemas } = fc.letrec((tie) => ({
  schema: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(
      true,
      { type: "string" },
      { type: "number", minimum: 2 },
      { type: "array" },
      { $ref: "#/$defs/word" },
    ),
    scalars.map((value) => ({ const: value })),
    fc.uniqueArray(scalars, { minLength: 1 }).map((values) => ({ enum: values })),
    fc
      .array(tie("schema"), { minLength: 1, maxLength: 2 })
      .map((prefixItems) => ({ type: "array", prefixItems, items: prefixItems.length === 1 })),
    fc
      .tuple(fc.constantFrom("anyOf", "oneOf", "allOf"), fc.array(tie("schema"), { minLength: 1, maxLength: 3 }))
      .map(([key, parts]) => ({ [key]: parts })),
    fc
      .tuple(fc.dictionary(names, tie("schema")), fc.uniqueArray(names, { maxLength: 1 }))
      .map(([properties, required]) => object(properties, { required })),
  ),
}));
const { value: values } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 2 },
    scalars,
    fc.array(tie("value"), { maxLength: 3 }),
    fc.dictionary(names, tie("value")),
  ),
}));

test("a listed schema allows all that the original does, in a form with nothing that a host refuses", () => {
  fc.assert(
    fc.property(schemas, fc.array(values, { minLength: 20 }), fc.boolean(), (field, samples, isHandWritten) => {
      const original = JSON.parse(JSON.stringify(object({ field }, { $defs: { word: { type: "string" } } })));
      const { schema, findings } = list(original, { isHandWritten });
      expect(findings).toEqual([]);
      expect(JSON.stringify(schema)).not.toMatch(/\$ref|\$defs|prefixItems|"const"|"(field|[abc]|items)":true/);
      const [exact, listed] = [original, schema].map((each) => new Validator(structuredClone(each), "2020-12"));
      for (const sample of JSON.parse(JSON.stringify(samples))) {
        if (exact.validate({ field: sample }).valid) expect(listed.validate({ field: sample }).valid).toBe(true);
      }
    }),
    { numRuns: 100 },
  );
});

test("a hand-written schema that every host takes is listed as it is", () => {
  const schema = object(
    { query: { type: "string", minLength: 2 }, any: {} },
    { required: ["query"], additionalProperties: false },
  );
  expect(list(schema).schema).toEqual(schema);
});

test("an intersection at the root becomes one object", () => {
  const allOf = [object({ a: { type: "string" } }, { required: ["a"] }), object({ b: { type: "number" } })];
  expect(list({ allOf }).schema).toEqual(object({ a: { type: "string" }, b: { type: "number" } }, { required: ["a"] }));
});

test("a recursive schema is cut, with a warning that names the field", () => {
  const { schema, findings } = list(object({ children: { type: "array", items: { $ref: "#" } } }));
  expect(schema.properties.children.items).toMatchObject({ type: "object" });
  expect(findings).toMatchObject([{ code: "schema-recursive", severity: "warning", path: ["children"] }]);
});

test("references that double at each step do not blow up", () => {
  const twice = (level) => object({ a: { $ref: `#/$defs/${level + 1}` }, b: { $ref: `#/$defs/${level + 1}` } });
  const $defs = { ...Array.from({ length: 28 }, (_, level) => twice(level)), 28: { type: "string" } };
  expect(JSON.stringify(list({ ...twice(-1), $defs }).schema).length).toBeLessThan(500_000);
});

test("a nullable field that a flag sets is written as a list of types", () => {
  const nullable = { anyOf: [{ type: "string" }, { type: "null" }] };
  const { properties } = list(object({ flag: nullable, other: nullable }), { flagFields: ["flag"] }).schema;
  expect(properties).toEqual({ flag: { type: ["string", "null"] }, other: nullable });
});

test("an output that need not be an object is left so", () => {
  const schema = { anyOf: [object({}), { type: "null" }] };
  expect(list(schema, { io: "output" })).toEqual({ schema, findings: [] });
});

test.each([
  [{ a: { type: "text" } }, "has the type"],
  [{ a: { type: "string", required: true } }, "not a list"],
  [{ a: "string" }, "is not JSON Schema"],
  [{ a: { $ref: "other.json" } }, "not in it"],
])("%j is refused", (properties, message) => {
  expect(list(object(properties)).findings).toMatchObject([
    { path: ["a"], severity: "error", message: expect.stringContaining(message) },
  ]);
});

test("an example has just the required fields", () => {
  const properties = {
    op: { type: "string", enum: ["add"] },
    count: { type: "integer", minimum: 5 },
    note: { type: "string" },
  };
  expect(exampleInput(object(properties, { required: ["op", "count"] }))).toEqual({ op: "add", count: 5 });
});
