import fc from "fast-check";
import { expect, test } from "vitest";
import * as z from "zod";
import { canShow, initialValue, labelOf, optionFor, shapeOf } from "./shape.ts";

const shapeFor = (schema) => shapeOf(z.toJSONSchema(schema, { io: "input" }));
const kinds = (shape) => Object.fromEntries(shape.members().map(({ name, shape }) => [name, shape.kind]));

test("each kind of schema gets its control, and the rest are typed as JSON", () => {
  const input = z.object({
    text: z.string(),
    maybe: z.string().nullable(),
    whole: z.int(),
    flag: z.boolean(),
    mode: z.enum(["a", "b"]),
    level: z.union([z.literal(1), z.literal(2)]),
    tags: z.array(z.string()),
    page: z.object({ size: z.number() }),
    either: z.union([z.string(), z.number()]),
    table: z.record(z.string(), z.string()),
  });
  expect(kinds(shapeFor(input))).toEqual({
    text: "string",
    maybe: "string",
    whole: "integer",
    flag: "boolean",
    mode: "choice",
    level: "choice",
    tags: "list",
    page: "object",
    either: "union",
    table: "json",
  });
});

test("a form starts with the defaults and what is required, and nothing else", () => {
  const page = z.object({ size: z.number().default(20), after: z.string().optional() });
  const input = z.object({ query: z.string(), exact: z.boolean().default(true), note: z.string().optional(), page });
  expect(initialValue(shapeFor(input))).toStrictEqual({ query: "", exact: true, page: { size: 20 } });
});

test("a field that defaults to null keeps its own control, and is left out", () => {
  const shape = shapeFor(z.object({ city: z.string().nullable().default(null) }));
  expect([kinds(shape), initialValue(shape)]).toStrictEqual([{ city: "string" }, {}]);
});

test("null is offered however the schema allows it, unless it is a choice already", () => {
  const either = z.union([z.string(), z.number()]);
  const shapes = [z.string(), z.enum(["a", "b"]), either].map((schema) => shapeFor(schema.nullable()));
  for (const shape of [...shapes, shapeOf({ type: ["integer", "null"] })])
    expect([shape.nullable, canShow(shape, null)]).toEqual([true, true]);
  expect(canShow(shapeFor(either), null)).toBe(false);
  expect(shapeOf({ type: ["string", "null"], enum: ["a", null] }).nullable).toBe(false);
});

test("no choice is made for the user, unless there is only one", () => {
  const input = z.object({ action: z.enum(["delete", "keep"]), sure: z.boolean(), kind: z.literal("note") });
  expect(initialValue(shapeFor(input))).toEqual({ kind: "note" });
});

test("a union's options have names, and a value finds its own", () => {
  const [mail, post] = ["mail", "post"].map((by) => z.object({ by: z.literal(by), to: z.string() }));
  const options = shapeFor(z.union([mail, post, z.object({ id: z.int() }), z.array(z.string())])).options();
  expect(options.map(labelOf)).toEqual(["by: mail", "by: post", "{ id }", "list of string"]);
  expect([{ by: "post", to: "" }, { id: 1 }, [], 7].map((value) => optionFor(options, value))).toEqual([1, 2, 3, -1]);
  expect(
    shapeOf({ type: ["string", "number"] })
      .options()
      .map(labelOf),
  ).toEqual(["string", "number"]);
  expect(shapeOf({ type: "string", anyOf: [{ format: "ipv4" }, { format: "ipv6" }] }).kind).toBe("string");
});

test("choices show their titles", () => {
  expect(shapeOf({ type: "string", oneOf: [{ const: "r", title: "Red" }, { const: "g" }] }).choices).toEqual([
    { value: "r", label: "Red" },
    { value: "g", label: "g" },
  ]);
});

test("references are followed, and a schema that requires itself ends", () => {
  const node = { type: "object", properties: { next: { $ref: "#/$defs/a~1b" } }, required: ["next"] };
  const shape = shapeOf({ $ref: "#/$defs/a~1b", $defs: { "a/b": node } });
  expect(kinds(shape)).toEqual({ next: "object" });
  expect(JSON.stringify(initialValue(shape))).toMatch(/^(\{"next":)+\{\}\}+$/);
  expect(shapeOf({ $ref: "#" }).kind).toBe("json");
});

test("a value that a control cannot show does not fit it", () => {
  expect(canShow(shapeFor(z.string()), 3)).toBe(false);
  expect(canShow(shapeFor(z.enum(["a"])), "gone")).toBe(false);
  expect(canShow(shapeFor(z.int()), 3)).toBe(true);
});

test("any schema, however wrong, gives a form whose first value fits it", () => {
  const { schema } = fc.letrec((tie) => {
    const inner = fc.oneof({ maxDepth: 3 }, fc.jsonValue({ maxDepth: 1 }), tie("schema"));
    const members = {
      type: fc.constantFrom("object", "array", "string", "integer", ["boolean", "null"], 7),
      properties: fc.dictionary(fc.constantFrom("a", "constructor", "__proto__"), inner),
      required: fc.constantFrom(["a", "constructor", "__proto__"], "a"),
      items: inner,
      anyOf: fc.array(inner, { maxLength: 2 }),
      enum: fc.jsonValue({ maxDepth: 1 }),
      $ref: fc.constantFrom("#", "#/items", "#/nothing/here", "elsewhere"),
    };
    return { schema: fc.record(members, { requiredKeys: [] }) };
  });
  fc.assert(fc.property(schema, (given) => canShow(shapeOf(given), initialValue(shapeOf(given)))));
});
