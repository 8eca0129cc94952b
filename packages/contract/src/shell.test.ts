import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { commandLine, shellWord } from "./shell.ts";

test.skipIf(process.platform === "win32")("a shell reads back each word as it was", () => {
  const unit = fc.constantFrom(..."ab '\"\\$`()!*?~#&|;<>{}[]=%@,\n\té語");
  const args = ["", "$(echo no)", "~", "a b", ...fc.sample(fc.string({ unit }), 300)];
  const printed = execFileSync("sh", ["-c", commandLine({ command: "printf", args: ["%s\\0", ...args] })]);
  expect(printed.toString().split("\0").slice(0, -1)).toEqual(args);
});

test.each([
  ["./dist/gen-1", "linux", "./dist/gen-1"],
  ["=ls", "darwin", "'=ls'"],
  ["a\\", "linux", "'a'\\\\''"],
  ["C:\\My Apps", "win32", '"C:\\My Apps"'],
  ["C:\\it's $(x)", "win32", "'C:\\it''s $(x)'"],
  ['{"a":1}', "win32", `'{"a":1}'`],
])("%s on %s is written %s", (text, platform, word) => {
  expect(shellWord(text, platform)).toBe(word);
});
