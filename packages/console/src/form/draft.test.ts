import fc from "fast-check";
import { expect, test } from "vitest";
import { draftProblemOf, picked, sentFor, textFor, typed } from "./draft.ts";

test.each([
  "1234567890123456789",
  "+1234567890123456789",
  "9007199254740993.0",
  "0.12345678901234567891",
  "1e400",
  "1e-400",
])("%s is refused, since other digits would be sent", (text) => {
  expect(draftProblemOf(typed("number", text))).toContain("exactly");
  expect(draftProblemOf(typed("json", `{"a": [${text.replace("+", "")}]}`))).toContain("exactly");
  expect(sentFor(typed("json", `"${text}"`))).toBe(text);
});

test("a number may be written in any of the usual ways, and in no other", () => {
  const read = (text) => draftProblemOf(typed("number", text)) ?? sentFor(typed("number", text));
  expect(["-2.50", ".5", "007", "1e21", " 0.0 ", "100."].map(read)).toEqual([-2.5, 0.5, 7, 1e21, 0, 100]);
  expect(new Set(["0x10", "1,5", "Infinity", "-", "."].map(read))).toEqual(new Set(["Type a number."]));
});

test("any value comes back from its text", () => {
  fc.assert(
    fc.property(fc.jsonValue(), (value) => {
      expect(JSON.stringify(sentFor(typed("json", textFor(value))))).toBe(JSON.stringify(value));
    }),
  );
});

test("a draft's text holds what does not parse, as it was typed", () => {
  const draft = { size: typed("number", ".5"), rows: [typed("number", "12x")], to: picked(1, "Ada"), gone: undefined };
  expect(textFor(draft).replace(/\s/g, "")).toBe('{"size":0.5,"rows":[12x],"to":"Ada"}');
});
