import { type } from "arktype";
import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import * as mini from "zod/mini";
import { z as z3 } from "zod3";
import { defineExtension, tool } from "./index.ts";
import { callTool } from "./testing.ts";

function echo(input, given) {
  const tools = { echo: tool({ description: "Echoes.", input, run: (value) => value }) };
  return callTool(defineExtension({ name: "demo", version: "1.0.0", tools }), "echo", given);
}

const classic = (z) =>
  z.object({
    ids: z.optional(z.array(z.number())),
    note: z.optional(z.string()),
    owner: z.optional(z.nullable(z.string())),
    page: z.optional(z.object({ size: z.number(), after: z.optional(z.string()) })),
  });

const schemas = {
  "Zod 4": classic(z),
  "Zod Mini": classic(mini),
  "Zod 3": classic(z3),
  Valibot: classic(v),
  ArkType: type({
    "ids?": "number[]",
    "note?": "string",
    "owner?": "string | null",
    "page?": { size: "number", "after?": "string" },
  }),
  "JSON Schema": {
    type: "object",
    additionalProperties: false,
    properties: {
      ids: { type: "array", items: { type: "number" } },
      note: { type: "string" },
      owner: { type: ["string", "null"] },
      page: { type: "object", required: ["size"], properties: { size: { type: "number" }, after: { type: "string" } } },
    },
  },
};

describe.each(Object.entries(schemas))("%s", (_, schema) => {
  test("a value that arrives as its JSON text is decoded, and a valid one is left alone", async () => {
    const given = { ids: "[1,2]", note: "[1,2]", page: '{"size":"5","after":null}' };
    expect(await echo(schema, given)).toEqual({ ids: [1, 2], note: "[1,2]", page: { size: 5 } });
    expect(await echo(schema, '{"ids":["3"]}')).toEqual({ ids: [3] });
  });

  test("absent arguments and null both mean not given, but a nullable field keeps its null", async () => {
    expect(await echo(schema, undefined)).toEqual({});
    expect(await echo(schema, { note: null, owner: null })).toEqual({ owner: null });
  });

  test("bad arguments name the field and the expected type, and leave out what was mended", async () => {
    await expect(echo(schema, { ids: [1, "x"], note: null })).rejects.toThrow(
      /^Invalid arguments for echo: ids\[1\]: [^;]*$/,
    );
    await expect(echo(schema, { page: { size: true } })).rejects.toMatchObject({
      code: "tool_invalid_input",
      message: expect.stringMatching(/page\.size: /),
    });
  });

  test("text is decoded only once", async () => {
    await expect(echo(schema, { ids: JSON.stringify("[1]") })).rejects.toThrow("ids: ");
  });
});

test("the error is about the value that was sent, not about the attempt to mend it", async () => {
  const schema = z.object({ code: z.string().min(5), name: z.string() });
  await expect(echo(schema, { code: "123", name: null })).rejects.toThrow(
    /code: Too small.*name: .*expected string, received null/,
  );
});

test("inside a union, only what must be mended is", async () => {
  const schema = z.union([
    z.object({ label: z.string(), ids: z.array(z.number()), note: z.string().optional() }),
    z.object({ all: z.boolean() }),
  ]);
  expect(await echo(schema, { label: "12", ids: "[1]", note: null })).toEqual({ label: "12", ids: [1] });
});

test("defaults, transforms and asynchronous checks apply", async () => {
  const schema = z.object({
    limit: z.number().default(3),
    name: z
      .string()
      .trim()
      .refine(async (name) => name !== ""),
  });
  expect(await echo(schema, { limit: null, name: " a " })).toEqual({ limit: 3, name: "a" });
  await expect(echo(schema, { name: " " })).rejects.toThrow("name: ");
});

test("any input either fits the schema by the time the handler runs, or is refused", async () => {
  const value = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.json({ maxDepth: 2 }));
  const input = fc.dictionary(fc.constantFrom("ids", "note", "owner", "page", "__proto__"), value);
  await fc.assert(
    fc.asyncProperty(input, async (given) => {
      const outcome = await echo(classic(z), given).catch((error) => error.code);
      expect(outcome === "tool_invalid_input" || classic(z).safeParse(outcome).success).toBe(true);
    }),
  );
});
