import fc from "fast-check";
import { expect, test } from "vitest";
import { forTerminal, neutralise, red } from "./style.ts";

const anyText = fc.string({
  unit: fc.oneof(fc.nat(0xa0), fc.constantFrom(0x202e, 0xf0000)).map((code) => String.fromCodePoint(code)),
});

test("our own colour survives, and an extension's control sequences do not", () => {
  const text = red("\x1b]0;title\x07ok");
  expect(forTerminal(text, true)).toBe("\x1b[31m\\u001b]0;title\\u0007ok\x1b[39m");
  expect(forTerminal(text, false)).toBe("\\u001b]0;title\\u0007ok");
});

test("no control character but tab and line feed reaches the terminal", () => {
  fc.assert(fc.property(anyText, (text) => !/\p{Cc}/u.test(forTerminal(text, true).replace(/[\t\n]/g, ""))));
});

test("neutralised JSON has the same value", () => {
  fc.assert(fc.property(anyText, (text) => JSON.parse(neutralise(JSON.stringify(text))) === text));
});
