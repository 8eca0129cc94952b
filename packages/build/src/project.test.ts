import { expect, test } from "vitest";
import { scratch, writeFiles } from "../../../test/support/files.ts";
import { findToolchain } from "./project.ts";

const tenon = { tenon: "file:vendor/tenon.tgz" };
const server = 'import { McpServer } from "@modelcontextprotocol/server"; const builtWith = "tenon";';

test.each([
  ["an entry that imports tenon", {}, 'import { tool } from "tenon";', "tenon"],
  ["an entry that is still empty", { dependencies: tenon }, "", "tenon"],
  ["an entry that passes a definition on", { devDependencies: tenon }, 'export { default } from "./a.ts";', "tenon"],
  ["another SDK's server that is built with tenon", { devDependencies: tenon }, server, "node"],
  ["a server that names its entry", { dependencies: tenon, tenon: { entry: "src/index.ts" } }, server, "node"],
])("%s gets its toolchain", (_, manifest, source, id) => {
  expect(findToolchain(writeFiles(scratch(), { "package.json": manifest, "src/index.ts": source })).id).toBe(id);
});
