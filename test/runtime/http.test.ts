import { request as httpRequest } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { scratch } from "../support/files.ts";
import { packageDir } from "../support/user.ts";
import { buildFixture, connectHttp, MODERN, modernMeta, onHttp, startProgram } from "./support.ts";

const ping = { jsonrpc: "2.0", id: 1, method: "ping" };
const toolCall = (name, input, more) => ({
  jsonrpc: "2.0",
  id: 1,
  method: "tools/call",
  params: { name, arguments: input, ...more },
});
const initialize = (capabilities = {}) => ({
  ...ping,
  method: "initialize",
  params: { protocolVersion: "2025-11-25", capabilities },
});
const modernHeaders = (name) => ({ "mcp-protocol-version": MODERN, "mcp-method": "tools/call", "mcp-name": name });

const generation = await buildFixture("conformance", "--target", "agent-plugins");
const server = await onHttp(generation);

/** Unlike fetch, this sends the Host header that it is given. */
function send(url, body, headers = {}, options = {}) {
  return new Promise((resolve, reject) => {
    const all = { "content-type": "application/json", ...headers };
    httpRequest(url, { method: "POST", headers: all, ...options }, async (response) => {
      const text = Buffer.concat(await response.toArray()).toString();
      resolve({ status: response.statusCode, headers: response.headers, text });
    })
      .on("error", reject)
      .end(typeof body === "object" ? JSON.stringify(body) : body);
  });
}

const statusOf = async (...args) => (await send(...args)).status;

describe("who may call", () => {
  test("by default only a local Host and Origin pass", async () => {
    expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/mcp$/);
    expect(await statusOf(server.url, ping, { host: "localhost:1", origin: "http://localhost:6274" })).toBe(200);
    const foreign = [
      { host: "other.test" },
      { host: "localhost.other.test" },
      { origin: "https://other.test" },
      { origin: "null" },
    ];
    for (const headers of foreign) expect(await statusOf(server.url, ping, headers)).toBe(403);
  });

  test.each([
    [["--bind", "0.0.0.0"], "needs a token"],
    [["--allow-host", "mcp.test"], "needs a token"],
    [["--port", "http"], "--port takes a number"],
  ])("%s does not start", async (flags, message) => {
    const { code, stderr } = await startProgram(generation, ["--http", ...flags]).exited;
    expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
  });

  test("a token guards all but the health route, and a named origin gets CORS", async () => {
    const flags = ["--allow-host", "mcp.test", "--allow-origin", "https://app.test"];
    const { url } = await onHttp(generation, flags, { env: { TENON_HTTP_TOKEN: "right" } });
    expect(await send(url, ping)).toMatchObject({ status: 401, headers: { "www-authenticate": "Bearer" } });
    expect(await statusOf(url, ping, { authorization: "Bearer wrong" })).toBe(401);
    expect(await statusOf(url, ping, { authorization: "Bearer right", host: "mcp.test" })).toBe(200);
    expect(await statusOf(new URL("/sse", url), undefined, {}, { method: "GET" })).toBe(401);
    expect(await send(new URL("/health", url), undefined, { host: "probe" }, { method: "GET" })).toMatchObject({
      status: 200,
      text: '{"status":"ok"}',
    });
    const preflight = await send(url, undefined, { origin: "https://app.test" }, { method: "OPTIONS" });
    expect(preflight).toMatchObject({ status: 204, headers: { "access-control-allow-origin": "https://app.test" } });
  });

  test("--no-auth opts out of the token", async () => {
    const { url } = await onHttp(generation, ["--allow-host", "mcp.test", "--no-auth"]);
    expect(await statusOf(url, ping, { host: "mcp.test" })).toBe(200);
  });

  test("a client cannot pass for tenon's own host", async () => {
    const { headers } = await send(server.url, initialize({ experimental: { "dev.tenon/host": {} } }));
    const { text } = await send(
      server.url,
      { ...ping, method: "health_check" },
      { "mcp-session-id": headers["mcp-session-id"] },
    );
    expect(JSON.parse(text).error.code).toBe(-32601);
  });

  test("nor can it on the transport of 2024-11-05", async () => {
    let events = "";
    const stream = httpRequest(new URL("/sse", server.url), (response) => {
      response.on("error", () => {}).on("data", (chunk) => (events += chunk));
    }).end();
    await expect.poll(() => events).toMatch(/data: .+\n/);
    const url = new URL(/data: (.+)/.exec(events)[1], server.url);
    await send(url, initialize({ experimental: { "dev.tenon/host": {} } }));
    await send(url, { ...ping, id: 2, method: "health_check" });
    await expect.poll(() => events).toContain('"id":2,"error":{"code":-32601');
    stream.destroy();
  });
});

test("bad requests get their status, and the server goes on", async () => {
  expect(await send(server.url, "{")).toMatchObject({ status: 400, text: expect.stringContaining("-32700") });
  expect(await statusOf(server.url, "null")).toBe(400);
  expect(await statusOf(server.url, ping, { "content-type": "text/plain" })).toBe(415);
  expect(await statusOf(server.url, " ".repeat(32 * 2 ** 20 + 1), { "transfer-encoding": "chunked" })).toBe(413);
  expect(await statusOf(server.url, ping, { "mcp-protocol-version": "1999-01-01" })).toBe(400);
  expect(await statusOf(server.url, [toolCall("digits", {}, { _meta: modernMeta() })])).toBe(400);
  expect(await statusOf(server.url, undefined, {}, { method: "GET" })).toBe(405);
  expect(await statusOf(new URL("/other", server.url), ping)).toBe(404);
  expect(await statusOf(server.url, { jsonrpc: "2.0", method: "notifications/initialized" })).toBe(202);
  expect(JSON.parse((await send(server.url, [ping, { ...ping, id: 2 }])).text)).toMatchObject([{ id: 1 }, { id: 2 }]);
});

test("a port in use is named", async () => {
  const { port } = new URL(server.url);
  expect(await startProgram(generation, ["--http", "--port", port]).exited).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(`Port ${port} is in use`),
  });
});

test("a session outlives the process that opened it; an unknown or ended one gets 404, and may initialize again", async () => {
  const first = await onHttp(generation);
  let { url } = first;
  const client = await connectHttp(url, "2025-11-25", { fetch: (_, init) => fetch(url, init) });
  first.child.kill("SIGKILL");
  url = server.url;
  expect((await client.callTool({ name: "choose" })).structuredContent).toEqual({
    choice: 1,
    text: "Ada",
    pid: server.child.pid,
  });
  const session = { "mcp-session-id": client.transport.sessionId };
  await client.close();
  expect(await statusOf(url, undefined, session, { method: "DELETE" })).toBe(200);
  for (const headers of [session, { "mcp-session-id": "unknown" }]) {
    expect([await statusOf(url, ping, headers), await statusOf(url, initialize(), headers)]).toEqual([404, 200]);
  }
});

test.each([MODERN, "2025-11-25"])("a client of %s can cancel a call", async (revision) => {
  const client = await connectHttp(server.url, revision);
  const logged = server.stderr.length;
  const caller = new AbortController();
  const call = client.callTool({ name: "wait", arguments: { ms: 600_000 } }, { signal: caller.signal });
  await expect.poll(() => server.stderr.slice(logged)).toContain("waiting");
  caller.abort();
  await expect(call).rejects.toThrow();
  await expect.poll(() => server.stderr.slice(logged)).toContain("aborted");
  await client.close();
});

test("SIGTERM ends the listening streams, finishes the call in progress, and exits", async () => {
  const draining = await onHttp(generation);
  const client = await connectHttp(draining.url, MODERN);
  await client.listen({ toolsListChanged: true });
  const call = send(draining.url, toolCall("wait", { ms: 500 }, { _meta: modernMeta() }), modernHeaders("wait"));
  await expect.poll(() => draining.stderr).toContain("waiting");
  draining.child.kill("SIGTERM");
  expect(JSON.parse((await call).text).result.structuredContent).toEqual({ pid: draining.child.pid });
  expect((await draining.exited).code).toBe(0);
  await client.close();
});

describe("the fetch handler", () => {
  const importBuilt = (name) => import(pathToFileURL(join(packageDir, "dist", name)).href);
  const env = { TENON_HOME: scratch() };

  test.each([MODERN, "2025-11-25"])("serves a generation to a client of %s", async (revision) => {
    const handler = (await importBuilt("http.js")).createHandler(generation, { env });
    const client = await connectHttp("http://localhost/any/path", revision, {
      fetch: (url, init) => handler(new Request(url, init)),
    });
    expect((await client.callTool({ name: "choose" })).structuredContent).toMatchObject({ choice: 1, text: "Ada" });
    await handler.close();
    await client.close();
  });

  test("cuts off a client that has stopped reading, and opens no stream once it is closed", async () => {
    const { createHandler } = await importBuilt("http.js");
    let isAborted = false;
    const run = async (_, ctx) => {
      await null;
      for (let step = 1; step <= 70; step++) ctx.progress(step, 70, "x".repeat(2 ** 20));
      await null;
      isAborted = ctx.signal.aborted;
    };
    const handler = createHandler({ name: "chatty", version: "1.0.0", tools: { run: { run } } }, { env });
    const response = await handler(
      new Request("http://localhost/mcp", {
        method: "POST",
        headers: { "content-type": "application/json", ...modernHeaders("run") },
        body: JSON.stringify(toolCall("run", {}, { _meta: { ...modernMeta(), progressToken: 1 } })),
      }),
    );
    await handler.close();
    await expect(response.text()).rejects.toThrow("stopped reading");
    await expect.poll(() => isAborted).toBe(true);
    expect((await handler(new Request("http://localhost/sse"))).status).toBe(503);
  });

  test("serves a definition, and checks the Host and the token", async () => {
    const [{ createHandler }, { defineExtension, tool }] = await Promise.all([
      importBuilt("http.js"),
      importBuilt("index.js"),
    ]);
    const shout = tool({
      description: "Shouts.",
      input: z.object({ text: z.string() }),
      run: ({ text }) => text.toUpperCase(),
    });
    const extension = defineExtension({ name: "loud", version: "1.0.0", tools: { shout } });
    expect(() => createHandler(extension, { env, allowedHosts: ["mcp.test"] })).toThrow("needs a token");
    const { fetch } = createHandler(extension, { env, allowedHosts: ["mcp.test"], token: "right" });
    const post = (host, token) =>
      fetch(
        new Request(`http://${host}/mcp`, {
          method: "POST",
          headers: { "content-type": "application/json", authorization: `Bearer ${token}` },
          body: JSON.stringify(toolCall("shout", { text: "hi" })),
        }),
      );
    expect([(await post("other.test", "right")).status, (await post("mcp.test", "wrong")).status]).toEqual([403, 401]);
    expect((await (await post("mcp.test", "right")).json()).result.content[0].text).toBe("HI");
  });
});
