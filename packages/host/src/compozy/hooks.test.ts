import fc from "fast-check";
import { expect, test } from "vitest";
import { fitsGlob, matches } from "./hooks.ts";

test.each([
  ["ext__notes__*", "ext__notes__add", true],
  ["ext__notes__*", "ext__other__add", false],
  ["a?c", "abc", true],
  ["a.c*", "abc", false],
  ["[a-c]x", "bx", true],
  ["[^a-c]x", "bx", false],
  ["/home/*", "/home/a/b", false],
  ["*", "/home/a/b", true],
  ["a\\*", "a*", true],
  ["[a", "[a", false],
])("the pattern %s against %s is %s", (pattern, value, fits) => {
  expect(fitsGlob(pattern, value)).toBe(fits);
});

test("any text with its special characters escaped fits itself and nothing longer", () => {
  fc.assert(
    fc.property(fc.string({ unit: "grapheme" }), (text) => {
      const pattern = `${text.replace(/[*?[\]\\]/g, "\\$&")}?`;
      return fitsGlob(pattern, `${text}x`) && !fitsGlob(pattern, `${text}xx`);
    }),
  );
});

test("every key of a matcher must fit", () => {
  const hook = { matcher: { workspace_root: "/w", tool_read_only: false } };
  expect(matches(hook, { workspace: "/w" })).toBe(true);
  expect(matches(hook, { workspace: "/w", read_only: true })).toBe(false);
  expect(matches(hook, { workspace: "/x" })).toBe(false);
});
