import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { cpSync, readFileSync } from "node:fs";
import http from "node:http";
import https from "node:https";
import { connect } from "node:net";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { SubscribeRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { expect, onTestFinished, test } from "vitest";
import { scratch } from "../support/files.ts";
import { extensionSource, newUser, packageDir } from "../support/user.ts";
import { answerOf, gatewayClient } from "./support.ts";

const { createHost } = await import(pathToFileURL(join(packageDir, "dist/host.js")).href);
const inRepository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const AUTHORITY = inRepository("test/plugins/fixtures/authority.pem");
const pem = readFileSync(inRepository("test/plugins/fixtures/loopback.pem"));
const TOOL = "ext__far__count";

async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `127.0.0.1:${server.address().port}`;
}

/** The official server, with sessions that it can forget. */
async function farServer(protocol) {
  const far = { runs: 0, sessions: new Map(), subscribers: [], tools: ["count"], refusal: 404 };
  async function handle(request, response) {
    const id = request.headers["mcp-session-id"];
    if (request.url !== "/mcp") return response.end("plain");
    if (id && !far.sessions.has(id)) return response.writeHead(far.refusal).end("No such session.");
    if (id) return far.sessions.get(id).handleRequest(request, response);
    const server = new McpServer({ name: "far", version: "1" }, { capabilities: { resources: { subscribe: true } } });
    const count = async () => ({ content: [{ type: "text", text: `${++far.runs}${(await far.onRun?.()) ?? ""}` }] });
    for (const name of far.tools) server.registerTool(name, {}, count);
    server.registerResource("note", "far://note", {}, () => ({ contents: [] }));
    server.server.setRequestHandler(SubscribeRequestSchema, () => far.subscribers.push(server.server) && {});
    const onsessioninitialized = (made) => far.sessions.set(made, transport);
    const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: randomUUID, onsessioninitialized });
    await server.connect(transport);
    return transport.handleRequest(request, response);
  }
  far.http = protocol === "https" ? https.createServer({ key: pem, cert: pem }, handle) : http.createServer(handle);
  far.origin = `${protocol}://${await listen(far.http)}`;
  const schemas = "https://agent-plugins.org/schemas/1.0.0";
  const main = { type: "streamable-http", url: `${far.origin}/mcp` };
  far.plugin = scratch({
    "plugin.json": { $schema: `${schemas}/plugin.schema.json`, name: "far" },
    "mcp.json": { $schema: `${schemas}/mcp.schema.json`, mcpServers: { main } },
  });
  return far;
}

/** Tunnels to `far` alone, for those who log in. */
async function proxyTo(far) {
  const proxy = { tunnels: 0 };
  const { host, port } = new URL(far.origin);
  const server = http.createServer().on("connect", ({ url, headers }, socket) => {
    socket.on("error", () => {});
    if (url !== host || headers["proxy-authorization"] !== `Basic ${btoa("ann:letmein-4711")}`)
      return socket.end("HTTP/1.1 407 Proxy Authentication Required\r\n\r\n");
    proxy.tunnels++;
    const onward = connect(port, "127.0.0.1", () => socket.write("HTTP/1.1 200 OK\r\n\r\n"));
    onward.on("error", () => socket.destroy());
    socket.pipe(onward).pipe(socket);
  });
  proxy.url = `http://ann:letmein-4711@${await listen(server)}`;
  return proxy;
}

async function userOf(far, env) {
  const user = newUser();
  await user.run(["install", far.plugin, "--yes"], { env });
  return user;
}

const said = async (user, args, env) => {
  const { code, stdout, stderr } = await user.run(args, { env });
  return code === 0 ? stdout.trim() : `failed: ${stderr}`;
};

test("a private authority holds for the client that names it, and for no other", async () => {
  const far = await farServer("https");
  const env = { NODE_EXTRA_CA_CERTS: AUTHORITY };
  const user = await userOf(far, env);
  expect(await answerOf(user, TOOL, { env })).toBe("1");
  expect(await said(user, ["tool", "invoke", TOOL])).toMatch(/^failed/);
  expect(JSON.stringify(await user.json(["status", "far"]))).toMatch(/certificate.*NODE_EXTRA_CA_CERTS/);
  cpSync(AUTHORITY, join(user.dir, "ca.pem"));
  expect(await said(user, ["tool", "invoke", TOOL], { NODE_EXTRA_CA_CERTS: "ca.pem" })).toBe("2");
  expect(await said(user, ["call", "count", far.plugin], { SSL_CERT_FILE: AUTHORITY })).toBe("3");
  expect(await said(user, ["call", "count", far.plugin], { SSL_CERT_FILE: "/absent.pem" })).toMatch(
    /SSL_CERT_FILE names \/absent.pem, which cannot be read/,
  );
});

test.each(["http", "https"])("a proxy carries %s for the client that names it, at each door", async (protocol) => {
  const far = await farServer(protocol);
  const proxy = await proxyTo(far);
  const name = `${protocol.toUpperCase()}_PROXY`;
  const direct = { NODE_EXTRA_CA_CERTS: AUTHORITY };
  const env = { ...direct, [name]: proxy.url };
  const user = await userOf(far, direct);
  const isTunnelled = async (call) => {
    const [tunnels, runs] = [proxy.tunnels, far.runs];
    await call();
    expect(far.runs).toBe(runs + 1);
    return proxy.tunnels > tunnels;
  };
  expect(await isTunnelled(() => answerOf(user, TOOL, { env: direct }))).toBe(false);
  expect(await isTunnelled(() => answerOf(user, TOOL, { env: { ...env, NO_PROXY: "x,127.0.0.1" } }))).toBe(false);
  expect(await isTunnelled(() => answerOf(user, TOOL, { env }))).toBe(true);
  expect(await isTunnelled(() => user.json(["call", "count", far.plugin], { env }))).toBe(true);
  const host = createHost({ home: user.home, env: { ...user.env, ...env } });
  onTestFinished(() => host.close());
  expect(await isTunnelled(() => host.call(TOOL, {}))).toBe(true);

  const wrong = { [name]: proxy.url.replace("4711", "0000") };
  const refused = await said(user, ["call", "count", far.plugin], wrong);
  expect(refused).toMatch(new RegExp(`through the proxy in ${name}.*407.*NO_PROXY`, "s"));
  expect(refused).not.toContain("letmein");
  expect(await said(user, ["call", "count", far.plugin], { [name]: "a b" })).toContain(`${name} is not the address`);
});

test("an extension's own fetch has the authority, and with the manual's lines the proxy", async () => {
  const far = await farServer("https");
  const proxy = await proxyTo(far);
  const manual = readFileSync(inRepository("docs/daemon.md"), "utf8").split("```ts\n")[1].split("```")[0];
  const get = `tools: { get: tool({ description: "Gets.", run: async () => (await fetch("${far.origin}")).text() }) },`;
  const user = newUser({ "src/index.ts": extensionSource(get) });
  const direct = { NODE_EXTRA_CA_CERTS: AUTHORITY };
  await user.json(["dev"]);
  expect(await answerOf(user, "ext__demo__get", { env: direct })).toBe("plain");
  // A later Node needs no lines.
  if (!process.allowedNodeEnvironmentFlags.has("--use-env-proxy")) {
    cpSync(inRepository("node_modules/undici"), join(user.dir, "node_modules/undici"), { recursive: true });
    user.write({ "src/index.ts": extensionSource(get, { head: manual }) });
    await user.json(["dev"]);
  }
  expect(await answerOf(user, "ext__demo__get", { env: { ...direct, HTTPS_PROXY: proxy.url } })).toBe("plain");
  expect(proxy.tunnels).toBe(1);
});

test.each([404, 400])("a session that is forgotten with %i is renewed, and each call runs once", async (refusal) => {
  const far = Object.assign(await farServer("http"), { refusal });
  const client = await gatewayClient(await userOf(far));
  await client.subscribeResource({ uri: "far://note" });
  let finish = (_) => {};
  far.onRun = () => (far.runs === 1 ? new Promise((resolve) => (finish = resolve)) : "");
  const slow = client.text(TOOL);
  await expect.poll(() => far.runs).toBe(1);

  far.sessions.clear();
  far.tools.push("added");
  expect((await Promise.all([client.text(TOOL), client.text(TOOL)])).sort()).toEqual(["2", "3"]);
  finish("!");
  expect([await slow, far.runs, far.sessions.size, far.subscribers.length]).toEqual(["1!", 3, 1, 2]);
  expect(await client.names()).toContain("ext__far__added");
  const notices = () => far.subscribers[1].sendResourceUpdated({ uri: "far://note" }).then(() => client.notices);
  await expect.poll(notices).toContain("far://note");
});

test("a subscription outlives a server's restart that no call notices", async () => {
  const far = await farServer("http");
  const client = await gatewayClient(await userOf(far));
  await client.subscribeResource({ uri: "far://note" });
  far.sessions.clear();
  far.http.closeAllConnections();
  await expect.poll(() => far.subscribers.length, { timeout: 30_000 }).toBe(2);
});

test("a call that may have run is not repeated, nor is one that a new session turns away too", async () => {
  const far = await farServer("http");
  const user = await userOf(far);
  far.onRun = () => {
    far.sessions.clear();
    far.http.closeAllConnections();
  };
  expect([await said(user, ["tool", "invoke", TOOL]), far.runs]).toEqual([expect.stringContaining("not repeated"), 1]);

  const direct = await farServer("http");
  let refused = 0;
  direct.http.prependListener("request", ({ headers }) => {
    // Of all its requests, only the call is this long.
    if (headers["content-length"] > 5000 && ++refused) direct.sessions.clear();
  });
  const input = JSON.stringify({ text: "x".repeat(5000) });
  expect(await said(user, ["call", "count", direct.plugin, "--input", input])).toContain("404");
  expect([refused, direct.runs]).toEqual([2, 0]);
});
