import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../../../../test/support/files.ts";
import { asAsyncBody, EXTERNAL_MARK } from "./async-body.ts";

test("imports are hoisted and exports returned, while text that only looks like them stays", async () => {
  const code = [
    "",
    'var t=`import{x}from"node:os";export{t};`,early=s;import{sep as s,join}from"@node:path";import d,*as n from"@node:os";',
    'import e,{ok as o}from"@node:assert";import"@node:fs";var r=await[t,early,join("a"),d===n.default,e.ok===o];export{r as default,t};',
    "/*! licence */",
  ];
  const body = asAsyncBody(`${code.join("\n").replaceAll("@", EXTERNAL_MARK)}\n`);
  const exported = await createRequire(import.meta.url)(join(scratch({ "body.cjs": body }), "body.cjs"));
  expect(exported.default).toEqual([
    'import{x}from"node:os";export{t};',
    expect.stringMatching(/^[\\/]$/),
    "a",
    true,
    true,
  ]);
});
