import { createHash } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { hasShared, sharedJson } from "../../../test/support/needs.ts";
import { byUtf8, canonicalJson, canonicalJsonText } from "./canonical-json.ts";

test.runIf(hasShared("the schema digest test"))("gives the text and the digest that Compozy gives", () => {
  const cases = sharedJson("vectors/compozy/schema-digest.json").cases.filter((it) => !it.error);
  expect(cases.length).toBeGreaterThan(15);
  for (const { name, schema_json, canonical, digest } of cases) {
    const text = canonicalJsonText(schema_json);
    expect(text, name).toBe(canonical);
    expect(createHash("sha256").update(text).digest("hex"), name).toBe(digest);
  }
});

test("keeps the value, whatever the layout, and is its own canonical form", () => {
  fc.assert(
    fc.property(fc.jsonValue({ stringUnit: "grapheme" }), (value) => {
      const text = canonicalJson(value);
      expect(JSON.parse(text)).toEqual(JSON.parse(JSON.stringify(value)));
      expect(canonicalJsonText(JSON.stringify(value, null, 2))).toBe(text);
      expect(canonicalJsonText(text)).toBe(text);
    }),
  );
});

test("orders keys by their UTF-8 bytes", () => {
  const text = fc.string({ unit: "binary", maxLength: 3 });
  fc.assert(
    fc.property(text, text, (a, b) => Math.sign(byUtf8(a, b)) === Buffer.compare(Buffer.from(a), Buffer.from(b))),
  );
});

test.each(["", "{", "[1,]", "1e999"])("refuses %j", (text) => {
  expect(() => canonicalJsonText(text)).toThrow(SyntaxError);
});
