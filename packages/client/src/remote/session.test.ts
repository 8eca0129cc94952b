import { once } from "node:events";
import { createServer as createHttpServer } from "node:http";
import { Readable } from "node:stream";
import { McpServer as OldServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { SSEServerTransport } from "@modelcontextprotocol/sdk/server/sse.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { createMcpHandler } from "@modelcontextprotocol/server";
import { textOf } from "@tenon/contract/content";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { createServer } from "../../fixtures/official-server.mjs";
import { connect } from "../connect.ts";

async function listen(handle) {
  const seen = [];
  const http = createHttpServer((request, response) => {
    seen.push(request.headers);
    handle(request, response);
  }).listen(0, "127.0.0.1");
  await once(http, "listening");
  const stop = () => http.close().closeAllConnections();
  onTestFinished(stop);
  return { url: `http://127.0.0.1:${http.address().port}/mcp`, seen, stop };
}

function oldServer() {
  const server = new OldServer({ name: "old", version: "1.0.0" });
  server.registerTool("greet", {}, async (extra) => {
    const params = { message: "Name?", requestedSchema: { type: "object", properties: { name: { type: "string" } } } };
    const { content } = await server.server.elicitInput(params, { relatedRequestId: extra.requestId });
    return { content: [{ type: "text", text: `Hello ${content.name}` }] };
  });
  return server;
}

const handlers = {
  modern(handler = createMcpHandler(createServer, { legacy: "reject" })) {
    return async (request, response) => {
      const init = { method: request.method, headers: request.headers, body: request, duplex: "half" };
      const answer = await handler.fetch(new Request("http://127.0.0.1/mcp", init));
      response.writeHead(answer.status, Object.fromEntries(answer.headers));
      Readable.from(answer.body ?? []).pipe(response);
    };
  },
  legacy() {
    const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: () => "session-1" });
    const ready = oldServer().connect(transport);
    return (request, response) => ready.then(() => transport.handleRequest(request, response));
  },
  sse() {
    let transport = null;
    return (request, response) => {
      if (request.method === "POST") return transport.handlePostMessage(request, response);
      transport = new SSEServerTransport("/messages", response);
      return oldServer().connect(transport);
    };
  },
};

async function reach(url, transport, headers, options) {
  const server = await connect({ name: "far", transport, url, headers }, { timeoutMs: 100_000, ...options });
  onTestFinished(() => server.stop());
  return server;
}

describe.each([
  ["modern", "streamable-http"],
  ["legacy", "streamable-http"],
  ["sse", "sse"],
])("a %s server over %s", (kind, transport) => {
  it("C14: lists, calls and asks over the declared transport", async () => {
    const server = await reach((await listen(handlers[kind]())).url, transport);
    const onElicit = async () => ({ action: "accept", content: { name: "Ada" } });
    expect(server.tools.map((tool) => tool.name)).toContain("greet");
    expect(textOf(await server.callTool("greet", {}, { onElicit }))).toBe("Hello Ada");
    expect(await server.health()).toEqual({ healthy: true });
  });

  it("C20: sends configured headers, but never in place of the client's own", async () => {
    const { url, seen } = await listen(handlers[kind]());
    const forged = {
      "Mcp-Session-Id": "forged",
      "MCP-Protocol-Version": "forged",
      Accept: "forged",
      "content-type": "forged",
    };
    await reach(url, transport, { "X-Team": "blue", ...forged });
    expect(new Set(seen.map((headers) => headers["x-team"]))).toEqual(new Set(["blue"]));
    expect(JSON.stringify(seen)).not.toContain("forged");
  });

  it("closes when the server has gone", async () => {
    const { url, stop } = await listen(handlers[kind]());
    const server = await reach(url, transport);
    stop();
    await expect(server.callTool("greet", {})).rejects.toMatchObject({ code: "connection_closed" });
    expect((await server.closed).message).toContain(`far at ${url} was lost`);
  });

  it("fails a call whose server goes away before answering", async () => {
    const { url, stop } = await listen(handlers[kind]());
    const server = await reach(url, transport);
    const hang = () => new Promise(stop);
    const call = server.callTool(kind === "modern" ? "wait" : "greet", {}, { onElicit: hang, onProgress: stop });
    await expect(call).rejects.toMatchObject({ code: "connection_closed" });
  });
});

it("a modern remote server's prompt asks its caller, and its resource is followed while anyone subscribes", async () => {
  const handler = createMcpHandler(() => {
    const server = createServer();
    server.server.registerCapabilities({ resources: { subscribe: true } });
    return server;
  });
  const { offers } = await reach((await listen(handlers.modern(handler))).url, "streamable-http");
  const onElicit = async () => ({ action: "accept", content: { name: "Ada" } });
  expect(await offers.call("prompts/get", { name: "meet" }, { onElicit })).toMatchObject({
    messages: [{ content: { text: "Meet Ada" } }],
  });

  const heard = [];
  offers.changes.listen((change) => heard.push(change));
  const [first, second] = [new AbortController(), new AbortController()];
  await Promise.all([first, second].map(({ signal }) => offers.subscribe("notes://a", signal)));
  first.abort();
  handler.notify.resourceUpdated("notes://a");
  handler.notify.promptsChanged();
  await expect.poll(() => new Set(heard)).toEqual(new Set([{ uri: "notes://a" }, "prompts"]));
});

describe.each(["streamable-http", "sse"])("over %s", (transport) => {
  it("C20: follows no redirect to another origin", async () => {
    const other = await listen((_, response) => response.end());
    const { url } = await listen((_, response) => response.writeHead(307, { location: other.url }).end());
    await expect(reach(url, transport, { Authorization: "Bearer abc" })).rejects.toMatchObject({
      code: "start_failed",
    });
    expect(other.seen).toEqual([]);
  });

  it.each([
    [401, "auth_failed"],
    [403, "auth_failed"],
    [500, "start_failed"],
  ])("C13: reports HTTP %i as %s, without the token", async (status, code) => {
    const { url } = await listen((request, response) => response.writeHead(status).end(request.headers.authorization));
    const headers = { Authorization: "Bearer hunter2-hunter2" };
    const error = await reach(`${url}?key=hunter2`, transport, headers).catch((failure) => failure);
    expect(error).toMatchObject({ code, message: expect.stringContaining(String(status)) });
    expect(error.message).not.toContain("hunter2");
  });

  it("gives up on a server that never answers", async () => {
    const { url } = await listen(() => {});
    await expect(reach(url, transport, {}, { timeoutMs: 50 })).rejects.toMatchObject({ code: "start_timeout" });
  });
});

it("C20: posts nothing to an SSE endpoint on another origin", async () => {
  const other = await listen((_, response) => response.end());
  const { url } = await listen((_, response) => {
    response.writeHead(200, { "content-type": "text/event-stream" }).write(`event: endpoint\ndata: ${other.url}\n\n`);
  });
  await expect(reach(url, "sse")).rejects.toThrow("origin");
  expect(other.seen).toEqual([]);
});

it("passes on progress and cancellation, and survives a refused request", async () => {
  const server = await reach((await listen(handlers.modern())).url, "streamable-http");
  vi.spyOn(console, "error").mockImplementation(() => {});
  const cancel = new AbortController();
  const call = server.callTool("wait", {}, { signal: cancel.signal, onProgress: (step) => cancel.abort(step) });
  await expect(call).rejects.toMatchObject({ progress: 1, total: 2 });
  await expect(server.callTool("absent", {})).rejects.toMatchObject({ name: "RpcError", code: -32602 });
  expect(textOf(await server.callTool("echo", { word: "still here" }))).toBe("still here");
});

it("refuses a message over the limit", async () => {
  const { url } = await listen((_, response) => {
    response.writeHead(200, { "content-type": "application/json" }).end(Buffer.alloc(33 * 2 ** 20, " "));
  });
  await expect(reach(url, "streamable-http")).rejects.toThrow("32 MiB");
});
