// The gateway passes a cancellation on with no AbortSignal, so each kind of work at the far end must still hear of it.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { describe, expect, onTestFinished, test } from "vitest";
import { scratch } from "../support/files.ts";
import { newUser } from "../support/user.ts";
import { author, gatewayClient, isAlive, saying } from "./support.ts";

const LISTENER = `require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, method } = JSON.parse(line);
  console.error("got " + method);
  const result = {
    initialize: { protocolVersion: "2025-06-18", capabilities: { tools: {} }, serverInfo: { name: "s", version: "1" } },
    "tools/list": { tools: [{ name: "wait", inputSchema: { type: "object" } }] },
    ping: {},
  }[method];
  const answer = result ? { result } : { error: { code: -32601, message: "No." } };
  if (id !== undefined && method !== "tools/call") console.log(JSON.stringify({ jsonrpc: "2.0", id, ...answer }));
});`;

async function linked(server, files = {}) {
  const user = newUser({
    ".claude-plugin/plugin.json": { name: "demo" },
    ".mcp.json": { mcpServers: { server } },
    ...files,
  });
  await user.json(["dev"]);
  return user;
}

const logs = (user, words) => async () => (await user.run(["logs", "demo"])).stdout.includes(words);

async function cancel(client, hasBegun) {
  const controller = new AbortController();
  const name = (await client.names()).find((id) => id.endsWith("wait"));
  const call = client.callTool({ name }, { signal: controller.signal });
  await expect.poll(hasBegun).toBe(true);
  controller.abort();
  await expect(call).rejects.toThrow();
}

const asking = { capabilities: { elicitation: { form: {} } } };

describe.each([
  ["answers questions", asking],
  ["answers none", {}],
])("the cancellation of a client that %s reaches", (_, options) => {
  test("another maker's server on stdio", async () => {
    const user = await linked({ command: "node", args: ["${CLAUDE_PLUGIN_ROOT}/own.cjs"] }, { "own.cjs": LISTENER });
    await cancel(await gatewayClient(user, options), logs(user, "got tools/call"));
    await expect.poll(logs(user, "got notifications/cancelled")).toBe(true);
  });

  test("a remote server", async () => {
    let heard: AbortSignal | undefined;
    const sessions = new Map();
    const http = createServer(async (request, response) => {
      let transport = sessions.get(request.headers["mcp-session-id"]);
      if (!transport) {
        const onsessioninitialized = (id) => void sessions.set(id, transport);
        transport = new StreamableHTTPServerTransport({ sessionIdGenerator: randomUUID, onsessioninitialized });
        const server = new McpServer({ name: "far", version: "1" });
        server.registerTool("wait", {}, ({ signal }) => {
          heard = signal;
          return new Promise(() => {});
        });
        await server.connect(transport);
      }
      await transport.handleRequest(request, response);
    });
    await once(http.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => http.close().closeAllConnections());
    const user = await linked({ type: "http", url: `http://127.0.0.1:${http.address().port}/mcp` });
    await cancel(await gatewayClient(user, options), () => heard?.aborted === false);
    await expect.poll(() => heard?.aborted).toBe(true);
  });

  test("a hook that is running", async () => {
    const file = join(scratch(), "pid");
    const pid = () => (existsSync(file) ? Number(readFileSync(file, "utf8")) : 0);
    const run = `() => new Promise(() => { setInterval(() => {}, 1000); writeFileSync(${JSON.stringify(file)}, String(process.pid)); })`;
    const user = author(
      saying("one", {
        head: 'import { writeFileSync } from "node:fs";',
        members: `hooks: { beforeTool: { timeoutMs: 300_000, run: ${run} } },`,
        tools: 'wait: tool({ description: "Waits.", run: () => "ran" })',
      }),
    );
    await user.json(["dev"]);
    await cancel(await gatewayClient(user, options), () => pid() > 0);
    await expect.poll(() => isAlive(pid())).toBe(false);
  });
});

test("cancelling a call withdraws its open question, at both ends", async () => {
  const tools = `wait: tool({ description: "Asks.", run: (_, ctx) =>
    ctx.ask({ question: "Which?" }).finally(() => console.error("no longer asking")) })`;
  const user = author(saying("one", { tools }));
  await user.json(["dev"]);
  const client = await gatewayClient(user, asking);
  let shown: AbortSignal | undefined;
  client.setRequestHandler("elicitation/create", (_, { mcpReq }) => {
    shown = mcpReq.signal;
    return new Promise(() => {});
  });
  await cancel(client, () => shown?.aborted === false);
  await expect.poll(logs(user, "no longer asking")).toBe(true);
  await expect.poll(() => shown?.aborted).toBe(true);
});
