import { callTool } from "tenon/testing";
import { expect, test } from "vitest";
import extension from "../src/index.ts";

test("search says when it finds nothing", async () => {
  expect(await callTool(extension, "search", { query: "compozy" })).toBe("No results for compozy");
});
