import { join } from "node:path";
import { SSEClientTransport, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { Client as OldClient } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as OldStdioTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { scratch } from "../support/files.ts";
import { hasShared } from "../support/needs.ts";
import { schemaFaults } from "./schema-check.ts";
import { buildFixture, clientFor, MODERN, modernMeta, onHttp, onStdio, REVISIONS } from "./support.ts";

const hasSchemas = hasShared("checking messages against MCP's schemas");
const generation = await buildFixture("conformance", "--target", "agent-plugins");
const http = await onHttp(generation);

const launch = () => ({
  command: process.execPath,
  args: [join(generation, "server.cjs")],
  env: { HOME: scratch() },
  stderr: "ignore",
});

const transports = {
  stdio: () => new StdioClientTransport(launch()),
  HTTP: () => new StreamableHTTPClientTransport(new URL(http.url)),
  "HTTP+SSE": () => new SSEClientTransport(new URL("/sse", http.url)),
};
const pairs = [
  ...REVISIONS.flatMap((revision) => [
    [revision, "stdio"],
    [revision, "HTTP"],
  ]),
  ["2024-11-05", "HTTP+SSE"],
];

describe.each(pairs)("the official client, on %s over %s,", (revision, transportName) => {
  const client = clientFor(revision);
  const sent = [];
  const received = [];
  const call = (name, input, options) => client.callTool({ name, arguments: input }, options);
  const notices = (method) => received.filter((message) => message.method === `notifications/${method}`);

  beforeAll(async () => {
    const transport = transports[transportName]();
    await client.connect(transport);
    const { send, onmessage } = transport;
    transport.send = (message, options) => sent.push(message) && send.call(transport, message, options);
    transport.onmessage = (message, extra) => received.push(structuredClone(message)) && onmessage(message, extra);
  });
  afterAll(() => client.close());

  test("lists and calls a tool", async () => {
    expect(client.getNegotiatedProtocolVersion()).toBe(revision);
    expect(client.getInstructions()).toBe("Call anything.");
    const { tools } = await client.listTools();
    expect(tools.find(({ name }) => name === "add")).toMatchObject({
      title: "Add",
      annotations: { readOnlyHint: true },
    });
    expect(await call("add", { a: 1, b: 2 })).toMatchObject({
      content: [{ text: '{"sum":3}' }],
      structuredContent: { sum: 3 },
    });
    expect((await call("locate", { region: "Île" })).content[0].text).toBe("In Île.");
    expect((await call("add", { a: 1 })).isError).toBe(true);
    await expect(call("absent")).rejects.toMatchObject({ code: -32602 });
  });

  test("gets only the forms that its revision has", async () => {
    expect((await call("digits")).structuredContent).toEqual(revision === MODERN ? [1, 2] : { result: [1, 2] });
    expect((await call("test_audio_content")).content[0].type).toBe(revision < "2025-03-26" ? "text" : "audio");
    expect((await call("link")).content[0].type).toBe(revision < "2025-06-18" ? "text" : "resource_link");
  });

  test("reads resources, gets prompts and completes", async () => {
    expect((await client.listResources()).resources.at(-1).uri).toBe("test://template/1/data");
    expect((await client.listResourceTemplates()).resourceTemplates).toHaveLength(1);
    expect((await client.readResource({ uri: "test://template/7/data" })).contents[0].text).toBe('{"id":"7"}');
    await expect(client.readResource({ uri: "test://template/missing/data" })).rejects.toThrow("not found");
    expect(received.at(-1).error.code).toBe(revision === MODERN ? -32602 : -32002);
    expect((await client.listPrompts()).prompts).toHaveLength(5);
    expect((await client.getPrompt({ name: "test_prompt_with_image" })).messages).toHaveLength(2);
    const complete = async (ref, name, value) => (await client.complete({ ref, argument: { name, value } })).completion;
    expect((await complete({ type: "ref/prompt", name: "test_prompt_with_arguments" }, "arg1", "par")).values).toEqual([
      "paris",
      "park",
    ]);
    const many = await complete({ type: "ref/resource", uri: "test://template/{id}/data" }, "id", "x");
    expect([many.values.length, many.total, many.hasMore]).toEqual([100, 150, true]);
  });

  test("hears progress that only rises", async () => {
    await call("test_tool_with_progress", {}, { onprogress() {} });
    expect(notices("progress").map(({ params }) => params.progress)).toEqual([0, 50, 100]);
  });

  test("tells the workspace through its roots", async () => {
    expect((await call("where")).content[0].text).toBe("/my project");
  });

  test.runIf(revision >= "2025-06-18")("answers two questions of one handler", async () => {
    expect((await call("choose")).structuredContent).toMatchObject({ choice: 1, text: "Ada" });
  });

  test("hears of changes", async () => {
    const uri = "test://watched-resource";
    if (revision === MODERN) await client.listen({ toolsListChanged: true, resourceSubscriptions: [uri] });
    else await client.subscribeResource({ uri });
    await call("touch", { uri: "test://static-text" });
    await call("touch", { uri });
    const hasExtra = async () => (await client.listTools()).tools.some(({ name }) => name === "extra");
    const before = await hasExtra();
    await call("test_trigger_tool_change");
    await expect.poll(() => notices("tools/list_changed").length).toBe(1);
    expect(notices("resources/updated").map(({ params }) => params.uri)).toEqual([uri]);
    expect(await hasExtra()).toBe(!before);
  });

  test.runIf(hasSchemas)("was sent only what that revision's schema allows", () => {
    expect(received.length).toBeGreaterThan(20);
    expect(schemaFaults(revision, sent, received)).toEqual([]);
  });
});

test("the 1.x SDK's client lists and calls a tool", async () => {
  const client = new OldClient({ name: "test", version: "1.0.0" });
  await client.connect(new OldStdioTransport(launch()));
  expect((await client.listTools()).tools.map(({ name }) => name)).toContain("digits");
  expect((await client.callTool({ name: "digits" })).structuredContent).toEqual({ result: [1, 2] });
  await client.close();
});

test("one process answers a probe, then any handshake, and each answer fits its schema", async () => {
  const server = onStdio(generation);
  const handshakes = [
    [MODERN, "server/discover", { _meta: modernMeta() }],
    ...REVISIONS.slice(0, -1).map((it) => [it, "initialize", { protocolVersion: it }]),
  ];
  for (const [revision, method, params] of handshakes) {
    const reply = await server.request(method, params);
    expect(reply.result.protocolVersion ?? reply.result.supportedVersions[0]).toBe(revision);
    if (hasSchemas) expect(schemaFaults(revision, [{ id: reply.id, method }], [reply])).toEqual([]);
  }
  expect((await server.request("initialize", { protocolVersion: MODERN })).result.protocolVersion).toBe("2025-11-25");
  expect((await server.request("initialize", {})).error.code).toBe(-32602);
});

test("the answers that a client carries fit no other arguments, and a declined question is a fallback", async () => {
  const server = onStdio(generation);
  const call = (more) =>
    server.request("tools/call", { name: "choose", _meta: modernMeta({ elicitation: {} }), ...more });
  const answer = ({ result: { inputRequests, requestState } }) => ({
    requestState,
    inputResponses: { [Object.keys(inputRequests)[0]]: { action: "decline" } },
  });
  const second = await call(answer(await call()));
  expect((await call({ ...answer(second), arguments: { other: 1 } })).error.code).toBe(-32602);
  expect((await call(answer(second))).result.structuredContent).toMatchObject({ choice: null, text: "" });
  expect((await call({ _meta: modernMeta() })).error).toMatchObject({
    code: -32021,
    data: { requiredCapabilities: { elicitation: {} } },
  });
});

test("a cancelled call's signal fires, and it is never answered", async () => {
  const server = onStdio(generation);
  server.send({ id: "long", method: "tools/call", params: { name: "wait", arguments: { ms: 600_000 } } });
  await expect.poll(() => server.stderr).toContain("waiting");
  for (const requestId of ["unknown", "long"])
    server.send({ method: "notifications/cancelled", params: { requestId } });
  server.child.stdin.end();
  await server.exited;
  expect([server.messages, server.stderr]).toEqual([[], "debug: waiting\ndebug: aborted\n"]);
});
