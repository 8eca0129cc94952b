import fc from "fast-check";
import { expect, test } from "vitest";
import { roundedInteger, wellFormed } from "./json.ts";

test("text arrives as the platform's own toWellFormed would leave it", () => {
  const unit = fc.constantFrom("\\", "u", "d83c", "\\ud83c", "\ud83c", "\udf75", "\u2028", '"', "a");
  fc.assert(fc.property(fc.string({ unit }), (text) => void expect(wellFormed(text)).toBe(text.toWellFormed())));
});

test("an integer is named exactly when it would be written back differently", () => {
  fc.assert(
    fc.property(fc.bigInt({ min: -(2n ** 56n), max: 2n ** 56n }), (id) => {
      const text = `{"id":${id}}`;
      const isKept = JSON.stringify(JSON.parse(text)) === text;
      expect(roundedInteger(text, JSON.parse(text))).toEqual(
        isKept ? undefined : expect.stringContaining(`id is ${id},`),
      );
    }),
  );
});
