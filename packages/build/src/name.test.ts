import { toolId, toolIdProblem } from "@tenon/contract/tool-id";
import { agentHosts } from "@tenon/formats/hosts/index";
import { nameIssues } from "@tenon/formats/portability/names";
import fc from "fast-check";
import { expect, test } from "vitest";
import { nameProblem, shortName, suggestName } from "./name.ts";

test("any folder's name gives a valid name, which suggests itself and leaves room for a tool", () => {
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: "grapheme" }), fc.string({ maxLength: 200, size: "max" })), (text) => {
      const name = suggestName(text);
      expect(nameProblem(name)).toBeUndefined();
      expect(suggestName(name)).toBe(name);
      expect(toolIdProblem(toolId(name, "search"), name)).toBeUndefined();
    }),
  );
});

test.each(["", "Notes", "1st", "a--b", "a-", "a_b", "marketplace", "a".repeat(49)])("%j is refused", (name) => {
  expect(nameProblem(name)).toBeDefined();
});

test.each([
  ["weather-mcp-server", "weather-mcp-server"],
  ["customer-support-tickets", "customer-support"],
  ["mcp-server-google-calendar", "google-calendar"],
  ["tenon-extension-3d-printing", "tenon-extension-3d"],
  ["internationalisationtools", "internationalisation"],
])("%s is shortened to %s", (name, short) => {
  expect(shortName(name)).toBe(short);
});

test("a shortened name is valid, and gives a template's tool no warning on any host", () => {
  const word = fc.oneof(fc.constantFrom("mcp", "server", "marketplace", "3d"), fc.stringMatching(/^[a-z0-9]{1,24}$/));
  fc.assert(
    fc.property(fc.array(word), (words) => {
      const name = shortName(suggestName(words.join("-")));
      expect(nameProblem(name)).toBeUndefined();
      expect(nameIssues({ name, tools: [{ name: "search" }] }, agentHosts)).toEqual([]);
    }),
  );
});
