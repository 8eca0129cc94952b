import { toolId, toolIdProblem } from "@tenon/contract/tool-id";
import fc from "fast-check";
import { expect, test } from "vitest";
import { nameProblem, suggestName } from "./name.ts";

test("any folder's name gives a valid name, which suggests itself and leaves room for a tool", () => {
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: "grapheme" }), fc.string({ maxLength: 200, size: "max" })), (text) => {
      const name = suggestName(text);
      expect(nameProblem(name)).toBeUndefined();
      expect(suggestName(name)).toBe(name);
      expect(toolIdProblem(toolId(name, "search"), name)).toBeUndefined();
    }),
  );
});

test.each(["", "Notes", "1st", "a--b", "a-", "a_b", "marketplace", "a".repeat(49)])("%j is refused", (name) => {
  expect(nameProblem(name)).toBeDefined();
});
