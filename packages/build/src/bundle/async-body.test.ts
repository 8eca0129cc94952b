import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../../../../test/support/files.ts";
import { asAsyncBody, EXTERNAL_MARK } from "./async-body.ts";

test("imports keep their order and columns, while text that only looks like them stays", async () => {
  const code = [
    "",
    'var t=`import{x}from"node:os";export{t};`,early=s;import{sep as s,join}from"node:path";import d,*as n from"node:os";',
    'globalThis.order=["own"];import{seen as e}from"@./package.mjs";import j from"@./a.json"with{type:"json"};',
    'var r=await[t,early,join("a"),d===n.default,e,j];__tenonExports={default:r};',
    "/*! licence */",
  ];
  const body = asAsyncBody(`${code.join("\n").replaceAll("@", EXTERNAL_MARK)}\n`);
  const files = { "body.cjs": body, "package.mjs": "export const seen = [...globalThis.order];", "a.json": "7" };
  const exported = await createRequire(import.meta.url)(join(scratch(files), "body.cjs"));
  expect(body.split("\n")[2]).toHaveLength(code[2].replaceAll("@", EXTERNAL_MARK).length);
  expect(exported.default).toEqual([
    'import{x}from"node:os";export{t};',
    expect.stringMatching(/^[\\/]$/),
    "a",
    true,
    ["own"],
    7,
  ]);
});
