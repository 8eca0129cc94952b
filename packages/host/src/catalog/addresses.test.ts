import fc from "fast-check";
import { expect, test } from "vitest";
import { claimOf, overlaps, qualified, unqualified } from "./addresses.ts";

const address = fc.oneof(fc.webUrl(), fc.stringMatching(/^(ui|file|urn):(\/\/\/?)?[a-z{}/?]{0,12}$/));

test("an address with its owner in it keeps its scheme, and is that owner's alone", () => {
  fc.assert(
    fc.property(address, (uri) => {
      const shown = qualified(uri, "ext__a");
      expect(shown.split(":")[0]).toBe(uri.split(":")[0]);
      expect([unqualified(shown, "ext__a"), unqualified(shown, "ext__a__b"), unqualified(shown, "ext__")]).toEqual([
        uri,
        undefined,
        undefined,
      ]);
    }),
  );
});

test.each([
  ["notes://all", "notes://all", true],
  ["notes://all", "notes://all/more", false],
  ["notes://all", "notes://{id}", true],
  ["notes://a/{id}", "notes://b/{id}", false],
])("whether %s and %s overlap is %s, in either order", (a, b, expected) => {
  const [first, second] = [a, b].map((uri) => claimOf(uri, uri.includes("{")));
  expect([overlaps(first, second), overlaps(second, first)]).toEqual([expected, expected]);
});
