import { expect, test } from "vitest";
import { messageOf, TenonError } from "./error.ts";

const circle = new Error("Round");
circle.cause = new Error("and round", { cause: circle });

test.each([
  [new Error("Saving failed", { cause: "disk full" }), "Saving failed: disk full"],
  [new Error("Saving failed: disk full", { cause: new Error("disk full") }), "Saving failed: disk full"],
  [new Error("Refused", { cause: { headers: { authorization: "secret" } } }), "Refused"],
  [new AggregateError(["one", new Error("two", { cause: 7 }), "one"], "Both failed."), "Both failed: one; two: 7"],
  [
    new AggregateError(
      Array.from({ length: 99 }, (_, n) => n),
      "Many",
    ),
    "Many: 0; 1; 2; 3; 4; 5; 6; 7; 8; 9; and more",
  ],
  [{ message: "From another realm", cause: { message: "too" } }, "From another realm: too"],
  [circle, "Round: and round"],
  [new TenonError("failed", "It was [REDACTED].", { cause: new Error("It was a secret.") }), "It was [REDACTED]."],
  [undefined, "undefined"],
])("an error's message holds its reasons: %#", (error, message) => {
  expect(messageOf(error)).toBe(message);
});
