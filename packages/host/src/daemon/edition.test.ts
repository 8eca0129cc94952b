import { expect, test } from "vitest";
import { isNewer } from "./edition.ts";

const running = { version: "1.9.0", installed_ms: 100, file: "running" };

test.each([
  [{ version: "1.10.0", installed_ms: 50, file: "other" }, true],
  [{ version: "1.9.0", installed_ms: 200, file: "other" }, true],
  [{ version: "1.8.0", installed_ms: 200, file: "other" }, false],
  // A `tenon mcp` whose files were replaced by an older release would start the same daemon again.
  [{ version: "2.0.0", installed_ms: 100, file: "running" }, false],
])("whether %o replaces the daemon: %s", (edition, replaces) => {
  expect(isNewer(edition, running)).toBe(replaces);
});
