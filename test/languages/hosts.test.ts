import { describe, expect, it } from "vitest";
import { hostModules } from "../hosts/launchers.ts";
import { hostsWanted } from "../hosts/sandbox.ts";
import { guideWith, hasShared, sharedPath } from "../support/needs.ts";
import { newUser, start } from "../support/user.ts";
import { languagesWanted, newGoUser, writeOfficialServer } from "./support.ts";

const slow = { timeout: 900_000 };

async function expectAccepted({ generation_dir, name }, tool, input, answer) {
  const env = { PATH: process.env.PATH, ACCEPT_TOOL: tool, ACCEPT_ARGS: JSON.stringify(input), ACCEPT_EXPECT: answer };
  const args = [sharedPath("tools", "accept-hosts.sh"), hostModules(), generation_dir, name];
  const { stdout } = await start("bash", args, { env, input: "" }).exited;
  expect(stdout).toBe(
    ["claude", "codex", "gemini", "copilot", "opencode", "mcpb"].map((host) => `${host} ok\n`).join(""),
  );
}

/** The Python server in Muse Code's guide, exactly as it is printed there. */
function museExample() {
  return /^#!\/usr\/bin\/env python3\n"""A dependency-free MCP server.*?^ {4}main\(\)\n/ms.exec(
    guideWith("describe_forecast"),
  )[0];
}

describe.skipIf(!(hostsWanted() && languagesWanted() && hasShared("the hosts' acceptance script")))(
  "every real host",
  () => {
    it("calls an adopted Python server", slow, async () => {
      const built = await newUser({ "forecast/mcp/server.py": museExample() }).json(["init", "--from", "forecast"]);
      expect(built.name).toBe("forecast-tools");
      await expectAccepted(built, "describe_forecast", { place: "Lisbon", conditions: "rain" }, "Forecast for Lisbon");
    });

    it("calls an adopted server of the official TypeScript SDK", slow, async () => {
      const user = newUser();
      writeOfficialServer(user, "weather");
      await expectAccepted(
        await user.json(["init", "--from", "weather"]),
        "forecast",
        { city: "Faro" },
        "Sunny in Faro",
      );
    });

    it("calls the Go template", slow, async () => {
      const user = newGoUser();
      await user.json(["init", "finder", "--template", "tool-provider-go"]);
      await expectAccepted(
        await user.json(["build", "finder"]),
        "finder.*search",
        { query: "owls" },
        "No results for owls",
      );
    });
  },
);
