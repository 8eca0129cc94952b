import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { gatewayClient } from "../host/support.ts";
import { serve } from "../support/github.ts";
import { newUser } from "../support/user.ts";

const ID = "9007199254740993";

/** The answer of a server whose language has 64-bit integers. */
function answer(line) {
  const { id, method, params } = JSON.parse(line);
  const schema = '{"type":"object","properties":{"id":{"type":"integer","maximum":9223372036854775807}}}';
  const result = {
    initialize: `{"protocolVersion":"2025-06-18","capabilities":{"tools":{}},"serverInfo":{"name":"s","version":"1"}}`,
    "tools/list": `{"tools":[{"name":"get","inputSchema":${schema}}]}`,
    "tools/call": params?.arguments?.cut
      ? '{"content":[{"type":"text","text":"tea\\ud83c"}]}'
      : '{"content":[{"type":"text","text":"Found."}],"structuredContent":{"id":9007199254740993}}',
  }[method];
  const outcome = result ? `"result":${result}` : '"error":{"code":-32601,"message":"Not found"}';
  return id === undefined ? "" : `{"jsonrpc":"2.0","id":${JSON.stringify(id)},${outcome}}\n`;
}

test("no integer to or from a plugin's server is changed in passing, and its text arrives well formed", async () => {
  const origin = await serve(async (request, response) => {
    if (request.method !== "POST") return response.writeHead(405).end();
    const reply = answer(await text(request));
    response.writeHead(reply ? 200 : 202, { "content-type": "application/json" }).end(reply);
  });
  const local = { command: "node", args: ["${CLAUDE_PLUGIN_ROOT}/server.cjs"] };
  const user = newUser({
    ".claude-plugin/plugin.json": { name: "wide", mcpServers: { local, far: { type: "http", url: `${origin}/mcp` } } },
    "server.cjs": `require("node:readline").createInterface({ input: process.stdin })
      .on("line", (line) => process.stdout.write((${answer})(line)));`,
  });
  await user.json(["install", ".", "--yes"]);
  const client = await gatewayClient(user);
  const tools = await client.names();
  expect(tools).toHaveLength(2);
  for (const name of tools) {
    await expect(client.text(name)).rejects.toThrow(`structuredContent.id is ${ID}`);
    expect(await client.text(name, { cut: true })).toBe("tea\ufffd");
  }

  const input = `{"id":${ID}}`;
  for (const flags of [
    ["--input", input],
    ["--input-file", "-"],
  ]) {
    const run = await user.run(["tool", "invoke", tools[0], ...flags], { input });
    expect(run).toMatchObject({ code: 2, stderr: expect.stringContaining(`input.id is ${ID}`) });
  }
  const call = `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"${tools[0]}","arguments":${input}}}\n`;
  expect((await user.run(["mcp"], { input: call })).stdout).toContain(`arguments.id is ${ID}`);
});
