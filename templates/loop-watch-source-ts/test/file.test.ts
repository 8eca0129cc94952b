import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { harness } from "tenon/testing";
import { expect, test } from "vitest";
import extension from "../src/index.ts";

test("is ready when the file appears or changes, and not in between", async () => {
  const { poll, dataDir } = harness(extension);
  const spec = { kind: "file", path: join(dataDir, "TODO.md") };
  expect(await poll({ spec })).toMatchObject({ ready: false });

  writeFileSync(spec.path, "one");
  const { ready, state_digest: expected_state_digest } = await poll({ spec });
  expect(ready).toBe(true);
  expect(await poll({ spec, expected_state_digest })).toMatchObject({ ready: false });

  writeFileSync(spec.path, "two");
  expect(await poll({ spec, expected_state_digest })).toMatchObject({ ready: true });
});
