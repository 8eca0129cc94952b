import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { extensionSource, newUser } from "../support/user.ts";
import { checkoutModules, installed, serveOrphan } from "./support.ts";

const head = `import { z as z3 } from "zod3";
import * as mini from "zod/mini";
import * as v from "valibot";
import { type } from "arktype";
const echo = (input, output) => tool({ description: "x", input, output, run: (value) => value });`;

function projectWith(tools) {
  const user = newUser({ "src/index.ts": extensionSource(`tools: {\n${tools}\n},`, { head }) });
  mkdirSync(join(user.dir, "node_modules"));
  for (const name of ["zod3", "valibot", "arktype"])
    symlinkSync(join(checkoutModules, name), join(user.dir, "node_modules", name), "junction");
  return user;
}

test("each library's schema is listed in a form that every host takes, and still decides each call", async () => {
  const user = projectWith(`
    zod4: echo(z.object({ city: z.string().describe("Town") })),
    zod3: echo(z3.object({ city: z3.string().describe("Town") })),
    mini: echo(mini.object({ city: mini.string().check(mini.describe("Town")) })),
    valibot: echo(v.object({ city: v.pipe(v.string(), v.description("Town")) })),
    arktype: echo(type({ city: type("string").describe("Town") })),
    plain: echo({ type: "object", properties: { city: { type: "string", description: "Town" } }, required: ["city"] }),
    union: echo(z.discriminatedUnion("op", [z.object({ op: z.literal("add"), text: z.string() }), z.object({ op: z.literal("remove"), id: z.int() })])),
    refined: echo(z3.object({ a: z3.number(), b: z3.number() }).refine(({ a, b }) => a < b, "a must be below b")),
    awkward: (() => {
      const address = z.object({ street: z.string() }).meta({ id: "address" });
      return echo(z.object({ from: address, to: address, at: z.tuple([z.number(), z.number()]), tags: z.array(z.any()), mail: z.email(), limit: z.int().min(1).max(9).default(3) }));
    })(),
    dated: tool({ description: "x", input: z.object({ since: z.coerce.date() }), output: z.object({ at: z.date() }), run: ({ since }) => ({ at: since, extra: true }) }),
  `);
  const built = await user.json(["build"]);
  expect(built.issues).toEqual([]);
  const { client, text } = await serveOrphan(built.generation_dir, user.dir);
  const { tools } = await client.listTools();
  const listed = Object.fromEntries(tools.map(({ name, inputSchema }) => [name, inputSchema]));
  expect(JSON.stringify(tools)).not.toMatch(/\$schema|\$ref|\$defs|prefixItems|oneOf|allOf|"const"|\(\?!/);

  for (const name of ["zod4", "zod3", "mini", "valibot", "arktype", "plain"]) {
    expect(listed[name], name).toEqual({
      type: "object",
      properties: { city: { type: "string", description: "Town" } },
      required: ["city"],
    });
    expect(await text(name, { city: "Oslo" }), name).toBe('{"city":"Oslo"}');
    expect(await client.callTool({ name, arguments: { city: 7 } }), name).toMatchObject({ isError: true });
  }

  expect(listed.union).toEqual({
    type: "object",
    properties: {
      op: { type: "string", enum: ["add", "remove"] },
      text: { type: "string", description: 'Required when op is "add".' },
      id: { type: "integer", description: 'Required when op is "remove".' },
    },
    required: ["op"],
  });
  expect(await text("union", { op: "remove", text: "x" })).toContain("id");
  expect(Object.keys(listed.refined.properties)).toEqual(["a", "b"]);
  expect(await text("refined", { a: 2, b: 1 })).toContain("a must be below b");
  expect(listed.awkward.properties).toMatchObject({
    to: { type: "object", properties: { street: { type: "string" } } },
    at: { type: "array", items: { type: "number" }, minItems: 2, maxItems: 2 },
    limit: { default: 3, description: "(at least 1, at most 9)" },
  });
  expect(listed.awkward.required).not.toContain("limit");
  // The client checks this result against the listed output schema.
  const dated = await client.callTool({ name: "dated", arguments: { since: "2024-05-06T00:00:00Z" } });
  expect(dated.structuredContent).toEqual({ at: "2024-05-06T00:00:00.000Z" });
});

test("a type with no JSON form fails the build in each library, naming the tool and the field", async () => {
  const user = projectWith(`
    a: echo(z.object({ when: z.date() })),
    b: echo(z3.object({ when: z3.array(z3.bigint()) })),
    c: echo(v.object({ when: v.optional(v.date()) })),
    d: echo(type({ when: "Date" })),
    e: echo(mini.object({ when: mini.set(mini.string()) })),
    f: echo(undefined, z.object({ when: z.map(z.string(), z.string()) })),
    g: echo({ when: z.string() }),
  `);
  const { issues } = await user.failure(["build"]);
  expect(issues.map(({ code, field }) => `${code} ${field}`)).toEqual([
    ...["a", "b", "c", "d", "e"].map((name) => `schema-not-json tools.${name}.input.when`),
    "schema-not-json tools.f.output.when",
    "schema-invalid tools.g.input",
  ]);
});

test("the project's own Zod is the one that is used, and one that is too old is refused with both versions", async () => {
  const source = extensionSource(
    'tools: { a: tool({ input: z.object({ city: z.string().describe("Town") }), run: () => "" }) },',
  );
  const current = newUser({ "src/index.ts": source, "node_modules/.keep": "" });
  symlinkSync(join(checkoutModules, "zod3"), join(current.dir, "node_modules/zod"), "junction");
  const { generation_dir } = await current.json(["build"]);
  const [{ inputSchema }] = JSON.parse(readFileSync(join(generation_dir, "tenon.json"), "utf8")).tools;
  expect(inputSchema.properties).toEqual({ city: { type: "string", description: "Town" } });
  expect(readFileSync(join(generation_dir, "native/extension.zod.cjs"), "utf8")).toContain("zod@3.25");

  const withoutStandardSchema =
    "const make = () => ({ _def: {}, describe: make }); export { make as object, make as string };";
  const old = newUser({
    "src/index.ts": source,
    ...installed("zod", { "index.js": withoutStandardSchema }, { version: "3.22.4", exports: "./index.js" }),
  });
  expect((await old.failure(["build"])).message).toMatch(/3\.24.*3\.22\.4/);
});
