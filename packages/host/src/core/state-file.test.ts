import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../../../../test/support/files.ts";
import { StateFile } from "./state-file.ts";

const fileIn = (dir) => new StateFile(join(dir, "state.json"), 1, { items: [] });

test("writes its format, for the user's eyes only", () => {
  const file = fileIn(scratch());
  file.update((state) => state.items.push("a"));
  expect(JSON.parse(readFileSync(file.path, "utf8"))).toEqual({ format: 1, items: ["a"] });
  expect(statSync(file.path).mode & 0o777).toBe(0o600);
});

test.each([
  ['{"format": 1, "items": ["hunter2', "state_damaged"],
  ['{"items": ["hunter2"]}', "state_damaged"],
  ['{"format": 2, "items": ["hunter2"]}', "state_too_new"],
])("neither overwrites nor quotes %s", (text, code) => {
  const file = fileIn(scratch({ "state.json": text }));
  const refusal = expect.objectContaining({ code, message: expect.not.stringContaining("hunter2") });
  expect(() => file.update(() => {})).toThrow(refusal);
  expect(readFileSync(file.path, "utf8")).toBe(text);
});
