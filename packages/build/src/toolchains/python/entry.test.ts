import { expect, it } from "vitest";
import { findEntry } from "./entry.ts";

const packaged = ["src/weather/__init__.py", "src/weather/server.py"];

it.each([
  [["mcp/server.py", "mcp/smoke.py"], undefined, { file: "mcp/server.py", root: "mcp" }],
  [["setup.py", "skills/a/main.py", "weather.py"], undefined, { file: "weather.py", root: "." }],
  [packaged, undefined, { root: "src", module: "weather.server" }],
  [[...packaged, "src/weather/__main__.py"], undefined, { root: "src", module: "weather.__main__" }],
  [packaged, "weather:main", { file: packaged[0], root: "src", module: "weather", call: "main" }],
  [["a.py", "server.py"], "./a.py", { file: "a.py" }],
])("finds the entry among %j, given %s", (files, declared, entry) => {
  expect(findEntry(files, declared)).toMatchObject(entry);
});

it("does not guess", () => {
  expect(() => findEntry(["a.py", "b.py"], undefined)).toThrow("No Python file is clearly");
  expect(() => findEntry(["server.py"], "gone:main")).toThrow("names gone:main");
});
