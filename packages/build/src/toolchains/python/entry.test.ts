import { expect, it } from "vitest";
import { findEntry } from "./entry.ts";

const naming = (entry, scripts = {}) => ({ own: { entry }, entryPoints: { console_scripts: scripts } });
const packaged = ["src/weather/__init__.py", "src/weather/server.py"];

it.each([
  [["mcp/server.py", "mcp/smoke.py"], undefined, { file: "mcp/server.py", root: "mcp" }],
  [["setup.py", "skills/a/main.py", "weather.py"], undefined, { file: "weather.py", root: "." }],
  [packaged, undefined, { root: "src", module: "weather.server" }],
  [[...packaged, "src/weather/__main__.py"], undefined, { root: "src", module: "weather.__main__" }],
  [packaged, "weather:main", { file: packaged[0], root: "src", module: "weather", call: "main" }],
  [["python/weather/cli.py", "docs/x/weather/cli.py"], "weather.cli:main", { root: "python" }],
  [["a.py", "server.py"], "./a.py", { file: "a.py" }],
])("finds the entry among %j, given %s", (files, declared, entry) => {
  expect(findEntry(files, naming(declared))).toMatchObject(entry);
});

it("takes the script that is named like a server", () => {
  const project = naming(undefined, { migrate: "a:main", "weather-mcp": "b:main" });
  expect(findEntry(["a.py", "b.py"], project).file).toBe("b.py");
});

it("does not guess", () => {
  expect(() => findEntry(["a.py", "b.py"], naming(undefined))).toThrow("No Python file is clearly");
  expect(() => findEntry(["server.py"], naming("gone:main"))).toThrow("names gone:main");
});
