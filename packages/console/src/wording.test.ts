import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { commandFor } from "./wording.ts";

test.skipIf(process.platform === "win32")("a shell reads the copied command as the same call", () => {
  const text = fc.string({ unit: fc.constantFrom(..."a '\"\\$`*~é\n;#"), minLength: 1 });
  const property = fc.property(text, text, (workspace, query) => {
    const script = `tenon() { printf '%s\\0' "$@"; }; ${commandFor("ext__a__b", { query }, workspace)}`;
    const words = execFileSync("sh", ["-c", script], { encoding: "utf8" }).split("\0").slice(0, -1);
    expect(words).toEqual([
      "tool",
      "invoke",
      "ext__a__b",
      "--workspace",
      workspace,
      "--input",
      JSON.stringify({ query }),
    ]);
  });
  fc.assert(property, { numRuns: 30 });
});

test("with no workspace the command names the global scope", () => {
  expect(commandFor("ext__a__b", {}, undefined)).toBe("tenon tool invoke ext__a__b --global --input '{}'");
});
