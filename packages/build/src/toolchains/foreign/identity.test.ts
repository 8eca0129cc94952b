import fc from "fast-check";
import { expect, it } from "vitest";
import { identityFrom, portableName, portableVersion } from "./identity.ts";

const number = "(0|[1-9]\\d*)";
const label = "(0|[1-9]\\d*|\\d*[a-zA-Z-][0-9a-zA-Z-]*)";
const semver = new RegExp(
  `^${number}\\.${number}\\.${number}(-${label}(\\.${label})*)?(\\+[0-9a-zA-Z-]+(\\.[0-9a-zA-Z-]+)*)?$`,
);

it.each([
  ["@acme/Weather_MCP", "weather-mcp"],
  ["example.com/acme/météo/v2", "meteo"],
  ["@orchard/mcp", "orchard-mcp"],
  ["io.github.acme/mcp-server", "acme-mcp-server"],
  ["mcp-server", "mcp-server"],
  ["My Server!", "my-server"],
  ["天気", ""],
])("turns the name %s into %j", (name, portable) => {
  expect(portableName(name)).toBe(portable);
});

it.each([
  ["v1.2", "1.2.0"],
  ["1.0rc1", "1.0.0-rc1"],
  ["2025.01.15", "2025.1.15"],
  ["1.2.3-beta.1+abc", "1.2.3-beta.1+abc"],
  ["dev", undefined],
])("turns the version %s into %s", (version, portable) => {
  expect(portableVersion(version)).toBe(portable);
});

it("gives a name and a version that every host takes, whatever it is given", () => {
  const versions = fc.oneof(fc.string(), fc.stringMatching(/^v?\d[\d.a+_-]{0,12}$/));
  fc.assert(
    fc.property(fc.string({ unit: "grapheme" }), versions, (name, version) => {
      const identity = identityFrom([{ name, version }]);
      expect(identity.name).toMatch(/^[a-z][a-z0-9]*(-[a-z0-9]+)*$/);
      expect(identity.version).toMatch(semver);
    }),
  );
});

it("takes each member from the first source that has a usable one", () => {
  const sources = [
    { name: "天気", description: "First.", version: undefined, homepage: "." },
    { name: "weather", description: "Second.", version: "2.0" },
  ];
  expect(identityFrom(sources)).toEqual({ name: "weather", description: "First.", version: "2.0.0" });
});
