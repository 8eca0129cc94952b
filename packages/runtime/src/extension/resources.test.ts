import fc from "fast-check";
import { expect, test } from "vitest";
import { matchUriTemplate } from "./resources.ts";

test.each([
  ["n://a", "n://a", {}],
  ["n://a", "n://ab", undefined],
  ["n://{id}/data", "n://a%20b/data", { id: "a b" }],
  ["n://{id}/data", "n://a/b/data", undefined],
  ["n://{id}", "n://", undefined],
  ["n://{id}", "n://%zz", undefined],
  ["n://{id}", "n://..%2Fup", undefined],
  ["n://{name}.md", "n://a.md.md", { name: "a.md" }],
  ["n://{owner}/{+path}", "n://me/a/b.txt", { owner: "me", path: "a/b.txt" }],
  ["n://find{?q,page}", "n://find?other=1&q=a+b", { q: "a b" }],
  ["n://{id}{?q}", "n://7", { id: "7" }],
])("%s against %s", (template, uri, variables) => {
  expect(matchUriTemplate(template, uri)).toEqual(variables);
});

test("what a client expands reads back", () => {
  const value = fc.string({ unit: "binary", minLength: 1 }).filter((text) => !text.includes(".."));
  fc.assert(
    fc.property(value, value, value, (a, b, q) => {
      const [x, y, z] = [a, b, q].map(encodeURIComponent);
      expect(matchUriTemplate("n://{a}/to/{b}{?q}", `n://${x}/to/${y}?q=${z}`)).toEqual({ a, b, q });
    }),
  );
});
