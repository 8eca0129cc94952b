import { expect, test } from "vitest";
import { scratch } from "../../../../../test/support/files.ts";
import { undeclaredVariables, variablesIn } from "./sources.ts";

test("finds what Python and Go read, but not what they set or what is passed anyway", () => {
  const files = {
    "a.py": 'os.environ["SET"] = "1"\nos.environ["A"], os.getenv(\'B\'), os.environ.get("DECLARED"), os.getenv("HOME")',
    "b.go": 'os.Getenv("C"); os.LookupEnv("D")',
  };
  const [dir, sources] = [scratch(files), Object.keys(files)];
  expect(undeclaredVariables({ dir, sources, read: variablesIn(dir, sources) }, { DECLARED: {} }, "")).toMatchObject([
    { message: expect.stringContaining("reads A, B, C, D from"), path: "a.py", line: 2 },
  ]);
});
