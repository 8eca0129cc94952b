import { describe, expect, test } from "vitest";
import { wanted } from "../support/needs.ts";
import { newUser } from "../support/user.ts";
import { chooseTool, openNewestCall, openPage, press, region, shows, showView } from "./browser.ts";

const HTML = "<img src=x onerror=alert(1)><b id=injected>bold</b>";

// tenon would refuse to build such a name, so the server is someone else's.
const server = `const html = ${JSON.stringify(HTML)};
const name = "a" + html;
const field = { type: "string", enum: [html], description: html };
const results = {
  initialize: ({ protocolVersion }) => ({ protocolVersion, capabilities: { tools: {} }, serverInfo: { name, version: "1" } }),
  ping: () => ({}),
  "tools/list": () => ({ tools: [{ name, description: html, inputSchema: { type: "object", properties: { [html]: field } } }] }),
  "tools/call": () => (console.error("logged " + html), { content: [{ type: "text", text: html }] }),
};
require("node:readline").createInterface(process.stdin).on("line", (line) => {
  const { id, method, params } = JSON.parse(line);
  const reply = results[method] ? { result: results[method](params) } : { error: { code: -32601, message: "Unknown." } };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, ...reply }));
});`;

describe.runIf(wanted("browser", "Chromium"))("the page", () => {
  test("shows an install before and after approval, and its HTML as text", async () => {
    const user = newUser({
      "plugin/.claude-plugin/plugin.json": { name: "odd", version: "1.0.0", description: HTML },
      "plugin/.mcp.json": { mcpServers: { odd: { command: "node", args: ["${CLAUDE_PLUGIN_ROOT}/server.cjs"] } } },
      "plugin/server.cjs": server,
    });
    await user.json(["install", "./plugin"]);
    const page = await openPage((await user.json(["ui", "--no-open"])).url);
    async function showsAsText(locator, text) {
      await shows(locator).toContain(text);
      expect(await page.locator("#injected, img").count()).toBe(0);
    }

    await showsAsText(page.getByRole("article"), HTML);
    await page.getByRole("link", { name: "needs approval" }).click();
    await shows(page.getByRole("article")).toContain("tenon approve odd");
    await user.json(["approve", "odd", "--yes"]);
    await shows(page.getByRole("article")).toContain("approved");

    await chooseTool(page, `a${HTML}`);
    await showsAsText(page.locator(".tool > header > p"), HTML);
    await showsAsText(page.getByRole("form"), HTML);
    await press(page, "Run");
    await showsAsText(region(page, "Result"), HTML);
    await showView(page, "Logs");
    await showsAsText(region(page, "Log"), `logged ${HTML}`);

    const [{ id }] = await user.json(["tool", "list"]);
    await user.json(["tool", "invoke", id, "--agent", HTML, "--input", JSON.stringify({ [HTML]: HTML })]);
    await showsAsText(region(page, "Recent calls"), `as the agent ${HTML}`);
    await openNewestCall(page);
    for (const part of ["Arguments", "Result", "Its log lines"]) await showsAsText(region(page, part), HTML);
  });
});
