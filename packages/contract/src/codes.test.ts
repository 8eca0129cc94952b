import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { codesInSource } from "../../../test/support/codes.ts";

test("docs/codes.md lists each code of the source once, and no other", () => {
  const page = readFileSync(new URL("../../../docs/codes.md", import.meta.url), "utf8");
  const listed = Array.from(page.slice(page.indexOf("## Diagnostics")).matchAll(/`([\w-]+)`/g), ([, code]) => code);
  const used = codesInSource();
  expect({
    missingFromThePage: [...used].filter((code) => !listed.includes(code)),
    goneFromTheSource: listed.filter((code) => !used.has(code)),
    listedTwice: listed.filter((code, index) => listed.indexOf(code) !== index),
  }).toEqual({ missingFromThePage: [], goneFromTheSource: [], listedTwice: [] });
});
