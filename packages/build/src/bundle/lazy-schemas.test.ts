import { expect, test } from "vitest";
import { applyEdits } from "./relocate.ts";
import { scanModule } from "./scan.ts";

function rewritten(members, head = "") {
  const text = `import { tool } from "tenon";\nimport { z } from "zod";\n${head}\ntool({ ${members} });`;
  const result = applyEdits(text, scanModule(text, "index.ts", true).lazySchemas);
  expect(result).toHaveLength(text.length);
  return /(\$\w):\(\)=>/.exec(result)?.[1];
}

test.each([
  ["input: z.object({ n: z.number().min(-1).describe(`A number.`) })", "$I"],
  ['output: z.object({ a: z.enum(["a", "b"]), b: z.string().regex(/b/) })', "$O"],
  ['output: z.enum(["a", "b"]).refine((it) => check(it)) as Schema', "$o"],
  ["input: z.object({ n: z.number().default(() => most) })", "$i"],
  ['input: z.object({ n: z.number().meta({ id: "n" }) })', "$i"],
  ["input: z.object({ n: z.number().describe(`At most ${MOST}.`) })", "$i", "const MOST = 5;"],
  ["input: z.object({ id }).extend({ n: z.number().max(MOST) })", "$i", "const id = z.string(), MOST = 5;"],
])("%s is built when it is first read, as %s", (members, key, head) => {
  expect(rewritten(members, head)).toBe(key);
});

test.each([
  ["input: z.enum(names)", 'const names = ["a"];'],
  ["input: z.enum(names)", 'import { names } from "./names.ts";'],
  ["input: z.number().max(most)", "let most = 5;"],
  ["input: z.number().max(Date.now())"],
  ["input: z.enum(await load())"],
  ['input: z.enum(["a"].map(record))'],
  ["input: z.enum(Act.options.filter((act) => allowed.has(act)))", 'const Act = z.enum(["a"]);'],
  ["input: z.enum(acts)", 'const acts = z.enum(["a"]).options.slice();'],
  ["input: z.object({ ...shared })", "const shared = {};"],
  ["input: z.object({ [key]: z.string() })"],
  ["input: z.string().register(registry)"],
  ["input: z.string().default(z.string().transform(() => count()).parse(1))"],
  ["input: z.string(), ...overrides"],
  ["input: z.string(), input: other"],
  ["input: z.object({ a })", "const a = z.array(a);"],
  ["description: z.string()"],
])("%s is built where it is written", (members, head) => {
  expect(rewritten(members, head)).toBeUndefined();
});
