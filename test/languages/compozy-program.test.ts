import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { parse } from "smol-toml";
import { describe, expect, it } from "vitest";
import { hasShared, sharedPath } from "../support/needs.ts";
import { cliPath, newUser } from "../support/user.ts";

const recorded = (...path) => readFileSync(sharedPath("vectors", "compozy", ...path), "utf8");

/** A program that gives the recorded answers of Compozy's TypeScript SDK. */
function program(head = "") {
  const results = recorded("wire", "ts-tool-provider.ndjson")
    .trim()
    .split("\n")
    .flatMap((line) => JSON.parse(line).msg?.result ?? []);
  const [initialize, health_check, provide_tools, call] = results;
  return `${head}
const results = ${JSON.stringify({ initialize, health_check, provide_tools, "tools/call": call, shutdown: results.at(-1) })};
if (process.argv.at(-1) === "__describe") console.log(${JSON.stringify(recorded("describe", "ts-tool-provider.json"))});
else require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, method, params } = JSON.parse(line);
  const isMcp = params._meta || params.protocolVersion;
  const reply = isMcp ? { error: { code: -32602, message: "Invalid params" } } : { result: results[method] };
  console.log(JSON.stringify({ jsonrpc: "2.0", id, ...reply }));
});`;
}

const project = (head) => ({
  "package.json": { name: "other", scripts: { start: "node main.js" } },
  "main.js": program(head),
});

describe.skipIf(!hasShared("building a program written for Compozy"))("a program written for Compozy", () => {
  it("gets the tools that Compozy's own build would write, no other host's server, and reaches agents through tenon mcp", async () => {
    const user = newUser(project());
    const built = await user.json(["build"]);
    const { tools } = parse(readFileSync(join(built.generation_dir, "extension.toml"), "utf8")).resources;
    expect(tools).toEqual(parse(recorded("describe", "ts-tool-provider.toml")).resources.tools);
    expect(existsSync(join(built.generation_dir, "mcp.json"))).toBe(false);

    await user.json(["dev"]);
    const agent = new Client({ name: "test", version: "0" });
    await agent.connect(
      new StdioClientTransport({ command: process.execPath, args: [cliPath, "mcp"], cwd: user.dir, env: user.env }),
    );
    const { content } = await agent.callTool({ name: "ext__hello__search", arguments: { query: "abc" } });
    await agent.close();
    expect(content).toEqual([{ type: "text", text: "No results for abc" }]);
  });

  it("is told that other text on stdout spoils __describe", async () => {
    const error = await newUser(project('console.log("Starting");')).failure(["build"]);
    expect(error).toMatchObject({ code: "describe_failed", fix: expect.stringContaining("nothing else") });
  });
});
