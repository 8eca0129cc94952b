import fc from "fast-check";
import { expect, test } from "vitest";
import { parseDuration } from "./limits.ts";

test("adds up its parts", () => {
  fc.assert(
    fc.property(fc.nat(99), fc.nat(99), fc.nat(999), (minutes, seconds, ms) => {
      expect(parseDuration(`${minutes}m${seconds}s${ms}ms`)).toBe(minutes * 60_000 + seconds * 1000 + ms);
    }),
  );
  expect(parseDuration("1.5h")).toBe(5_400_000);
});

test("stops at the longest wait that a timer can hold", () => {
  expect(parseDuration("9999h")).toBe(2 ** 31 - 1);
});

test.each(["", "5", "s", "-1s", "1 s", "1d", "1s ", "1s5"])("refuses %j", (text) => {
  expect(parseDuration(text)).toBeUndefined();
});
