import fc from "fast-check";
import { expect, test } from "vitest";
import { redactor } from "./redact.ts";

test("a secret that contains another leaves nothing behind", () => {
  expect(redactor(["abc", "abc-def", "", " "])("abc-def and abc")).toBe("[REDACTED] and [REDACTED]");
});

test("a secret is hidden as it is, in JSON and in a URL", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary" }), (middle) => {
      const secret = `k${middle}9`;
      const text = `${secret} ${JSON.stringify(secret)} ?key=${encodeURIComponent(secret)}`;
      expect(redactor([secret])(text)).toBe('[REDACTED] "[REDACTED]" ?key=[REDACTED]');
    }),
  );
});
