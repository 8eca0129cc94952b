import { expect, test } from "vitest";
import { z } from "zod";
import { tool } from "../../../sdk/src/tool.ts";
import { Conversions } from "./conversions.ts";
import { inspectDefinition } from "./inspect.ts";

/** Describes a tool as the bundler hands it over under `key`. */
function described(key, known) {
  let builds = 0;
  const schema = () => {
    builds++;
    return z.object({ "not portable": z.number().max(5) });
  };
  const tools = { one: tool({ description: "One.", [key]: schema, run() {} }) };
  const definition = { name: "kit", version: "1.0.0", tools };
  const conversions = new Conversions(definition, known);
  const { issues, toJsonSchema } = inspectDefinition(definition, conversions);
  return { builds, made: conversions.made, issues, listed: toJsonSchema({}, { tool: "one", io: "input" }) };
}

test("a schema that is spelled out is not built again, and is listed and checked as before", () => {
  const first = described("$I", {});
  expect(first).toMatchObject({ builds: 1, issues: [{ code: "field-name-not-portable" }] });
  expect(described("$I", first.made)).toEqual({ ...first, builds: 0 });
});

test("any other is built each time", () => {
  expect(described("$i", described("$I", {}).made)).toMatchObject({ builds: 1, made: {} });
});
