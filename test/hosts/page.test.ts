import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { openNewestCall, openPage, press, region, shows } from "../console/browser.ts";
import { wanted } from "../support/needs.ts";
import { extensionSource, newUser } from "../support/user.ts";
import { newHost } from "./drivers.ts";
import { hostsWanted } from "./sandbox.ts";

const source = extensionSource(`tools: { greet: tool({
    description: "Greets.",
    readOnly: true,
    input: z.object({ name: z.string() }),
    run: ({ name }, ctx) => (ctx.log("greeting " + name), "Hello, " + name),
  }) },`);

describe.runIf(hostsWanted() && wanted("browser", "Chromium"))("the page", () => {
  test("opens a call that Claude Code made, and runs it again", async () => {
    const host = await newHost("claude");
    host.write({ "project/src/index.ts": source });
    // The daemon starts outside the agent's network, where the browser can reach its port. Its socket is a file.
    const env = { ...host.env, TENON_HOME: join(host.home, ".tenon") };
    const outside = (...args) => newUser().json([...args, "--workspace", host.dir], { env });
    await outside("dev", host.dir);
    const page = await openPage(`${(await outside("ui", "--no-open")).url}#view=logs`);
    await host.run(["tenon", "connect", "claude"]);

    const { seen } = await host.turn([{ tool: /ext__demo__greet$/, input: { name: "Ada" } }], { allow: ["tenon"] });

    expect(seen).toContain("Hello, Ada");
    await openNewestCall(page);
    await shows(region(page, "Call")).toContain("From claude, through tenon mcp");
    await shows(region(page, "Arguments")).toContain('"name": "Ada"');
    await shows(region(page, "Result")).toMatch(/done[\s\S]*Hello, Ada[\s\S]*greeting Ada/);
    await press(page, "Run again");
    await shows(region(page, "Call")).toMatch(/From this page[\s\S]*Hello, Ada/);
  });
});
