import { execSync } from "node:child_process";
import { expect, test } from "vitest";

// A build checks every skill, agent, layout and bundle, and fails on the first fault.
test("the shipped files build with no findings", () => {
  const built = JSON.parse(execSync("tenon build --json", { encoding: "utf8" }));
  expect(built.issues).toEqual([]);
}, 60_000);
