import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { GitHub } from "../support/github.ts";
import { guideWith, hasShared, wanted } from "../support/needs.ts";
import { handWritten, userOf } from "./support.ts";

/** The example plugin of Muse Code's guide, cut out of the page that prints it. */
function forecastTools() {
  const page = guideWith("describe_forecast");
  const [server, smoke] = page.match(/^#!\/usr\/bin\/env python3\n[\s\S]*?^ {4}main\(\)\n/gm);
  return {
    "forecast-tools/.muse-plugin/plugin.json": /^\{\n {2}"schemaVersion"[\s\S]*?^\}\n/m.exec(page)[0],
    "forecast-tools/mcp/server.py": server,
    "forecast-tools/mcp/smoke.py": smoke,
  };
}

const canRun = wanted("release", "python3") && hasShared("Muse Code's example plugin");

test.runIf(canRun)("Muse Code's example plugin goes through each status of its guide", async () => {
  const user = userOf(await GitHub.start(), forecastTools());
  const approval = async () => (await user.json(["inspect", "forecast-tools"])).approval;
  const input = JSON.stringify({ place: "Lisbon", conditions: "light rain, 14C" });
  const invoke = ["tool", "invoke", "ext__forecast_tools__describe_forecast", "--input", input];

  expect(await user.json(["validate", "forecast-tools"])).toMatchObject({ status: "valid", servers: ["forecast"] });
  await user.json(["install", "forecast-tools"]);
  expect(await approval()).toBe("review_needed");
  await user.failure(invoke);
  const { review } = await user.json(["approve", "forecast-tools"]);
  expect(await approval()).toBe("trusted_enabled");
  expect((await user.run(invoke)).stdout).toContain("Forecast for Lisbon: expect light rain, 14C.");

  // The helper module makes Python want to write __pycache__ into the installed copy.
  user.write({ "forecast-tools/mcp/helper.py": "" });
  const script = join(user.dir, "forecast-tools/mcp/server.py");
  user.write({
    "forecast-tools/mcp/server.py": readFileSync(script, "utf8").replace("import os", "import os, helper"),
  });
  appendFileSync(script, "# edited\n");
  await user.json(["update", "forecast-tools"]);
  expect(await approval()).toBe("modified");
  await user.json(["approve", "forecast-tools"]);
  await user.json(invoke);
  expect(await approval()).toBe("trusted_enabled");

  const { data_path } = await user.json(["remove", "forecast-tools"]);
  const root = join(data_path, "working-copy", review.generation_hash.slice(0, 12));
  expect(readFileSync(join(data_path, "server.log"), "utf8")).toContain(
    `plugin=forecast-tools root=${root}\ntools/call`,
  );
  expect((await user.json(["install", "forecast-tools"])).approval).toBe("review_needed");
  await user.json(["remove", "forecast-tools", "--delete-data"]);
  expect(existsSync(data_path)).toBe(false);
});

test("a server that its format starts in the user's project runs in each workspace that calls it", async () => {
  const capabilities = { mcpServers: [{ id: "main", transport: "stdio", command: ["node", "mcp/server.cjs"] }] };
  const compat = { source: "native", manifestDir: ".muse-plugin" };
  const plugin = (label) => ({
    "plugin/.muse-plugin/plugin.json": {
      schemaVersion: 1,
      name: "hello",
      version: "1.0.0",
      description: "Says where.",
      compat,
      capabilities,
    },
    "plugin/mcp/server.cjs": handWritten("")["server.cjs"].replace(
      /says: .*"a mix"/,
      `says: "${label} " + process.cwd()`,
    ),
    "plugin/mcp/says.txt": "",
  });
  const user = userOf(await GitHub.start(), { ...plugin("one"), "a/.keep": "", "b/.keep": "" });
  const answers = () => Promise.all(["a", "b"].map(async (cwd) => (await user.greet({}, { cwd })).says));
  await user.json(["install", "../plugin", "--yes"], { cwd: "a" });
  expect(await answers()).toEqual([`one ${join(user.dir, "a")}`, `one ${join(user.dir, "b")}`]);
  user.write(plugin("two"));
  await user.json(["update", "hello", "--yes"], { cwd: "a" });
  expect(await answers()).toEqual([`two ${join(user.dir, "a")}`, `two ${join(user.dir, "b")}`]);
  await user.json(["disable", "hello"], { cwd: "a" });
  expect(await user.json(["list"], { cwd: "b" })).toMatchObject([{ state: "disabled" }]);
  await user.json(["remove", "hello"], { cwd: "a" });
  expect(await user.json(["list"], { cwd: "b" })).toEqual([]);
});
