import { textOf } from "@tenon/contract/content";
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import { node } from "../../fixtures/launch.mjs";
import { connect } from "../connect.ts";

describe.each(["any", "modern"])("the official SDK's server on stdio, for %s clients", (era) => {
  const onToolsChanged = vi.fn();
  let log = "";
  let server = null;

  beforeAll(async () => {
    const target = { launch: node(["official-server.mjs", "stdio", era]), protocol: "mcp", name: "official" };
    const onStderr = (text) => {
      log += text;
    };
    server = await connect(target, { timeoutMs: 100_000, onToolsChanged, onStderr });
  });
  afterAll(() => server.stop());

  it("reads its identity and its tools", async () => {
    expect(server.server).toMatchObject({ info: { name: "official", version: "1.2.3" }, instructions: "Be brief." });
    expect(server.tools[0]).toMatchObject({ name: "echo", readOnly: true, inputSchema: { required: ["word"] } });
    expect(await server.health()).toEqual({ healthy: true });
  });

  it("tells a result, a failed tool and a refused request apart", async () => {
    expect(await server.callTool("echo", { word: "日本" })).toEqual({ content: [{ type: "text", text: "日本" }] });
    expect(await server.callTool("fail", {})).toMatchObject({ isError: true, content: [{ text: "no luck" }] });
    await expect(server.callTool("absent", {})).rejects.toMatchObject({ name: "RpcError", code: -32602 });
  });

  it("passes on progress and cancellation", async () => {
    const cancel = new AbortController();
    const call = server.callTool("wait", {}, { signal: cancel.signal, onProgress: (step) => cancel.abort(step) });
    await expect(call).rejects.toEqual({ progress: 1, total: 2 });
    await expect.poll(() => log).toContain("cancelled");
  });

  it("puts a question to the caller, and dismisses it when there is nobody to ask", async () => {
    const onElicit = async ({ message }) => ({ action: "accept", content: { name: `asked ${message}` } });
    expect(textOf(await server.callTool("greet", {}, { onElicit }))).toBe("Hello asked Name?");
    expect(textOf(await server.callTool("greet", {}))).toBe("Hello nobody");
  });

  it("lists its prompts, and puts a prompt's question to the caller", async () => {
    expect(await server.offers.list("prompts")).toMatchObject([{ name: "meet" }]);
    expect(await server.offers.list("resources")).toEqual([]);
    const onElicit = async () => ({ action: "accept", content: { name: "Ada" } });
    expect(await server.offers.call("prompts/get", { name: "meet" }, { onElicit })).toMatchObject({
      messages: [{ content: { text: "Meet Ada" } }],
    });
  });

  it("follows a change to the list", async () => {
    await server.callTool("grow", {});
    await expect.poll(() => onToolsChanged).toHaveBeenCalled();
    expect(server.tools.map((tool) => tool.name)).toContain("grown");
  });

  it("fails a call with the exit code and the last output when the server dies in it", async () => {
    const failure = { code: "connection_closed", message: expect.stringMatching(/code 7.*out of cheese/s) };
    await expect(server.callTool("crash", {})).rejects.toMatchObject(failure);
    await expect(server.callTool("echo", { word: "a" })).rejects.toMatchObject(failure);
    expect(await server.closed).toMatchObject({ code: 7 });
  });
});

/** A server whose `results` give the answer to each method. It exits on any other, as some old servers do. */
function scripted(results) {
  const script = `const results = ${results};
    readline.createInterface({ input: process.stdin }).on("line", (line) => {
      const { id, method, params } = JSON.parse(line);
      const reply = id && (results[method] === null ? { error: { code: -32601 } } : { result: results[method](params) });
      if (id) console.log(JSON.stringify({ jsonrpc: "2.0", id, ...reply }));
    });`;
  return { launch: node(["-e", script]), protocol: "mcp", name: "scripted" };
}

it("reads every page from an old server that prints a banner and dies of unknown methods", async () => {
  const onStderr = vi.fn();
  const target = scripted(`{
    initialize: () => (console.log("Welcome!"), { protocolVersion: "2024-11-05", capabilities: { tools: {} } }),
    "tools/list": ({ cursor }) => (cursor ? { tools: [{ name: "b" }] } : { tools: [{ name: "a" }, 7], nextCursor: "2" }),
  }`);
  const server = await connect(target, { onStderr });
  await server.stop();
  expect(server.tools).toEqual(["a", "b"].map((name) => ({ name, inputSchema: { type: "object" } })));
  expect(onStderr).toHaveBeenCalledWith("Welcome!\n");
});

const LEGACY = 'initialize: () => ({ protocolVersion: "2025-11-25" })';
const MODERN = 'initialize: null, "server/discover": () => ({ supportedVersions: ["2026-07-28"] })';
const TWO_PAGES =
  '({ cursor }) => (cursor === "" ? { tools: [{ name: "b" }] } : { tools: [{ name: "a" }], nextCursor: "" })';

it.each([
  ["ends the list before 2026-07-28", LEGACY, TWO_PAGES, ["a"]],
  ["is followed on 2026-07-28", MODERN, TWO_PAGES, ["a", "b"]],
  [
    "that leads back to the top lists nothing twice",
    MODERN,
    '() => ({ tools: [{ name: "a" }], nextCursor: "" })',
    ["a"],
  ],
])("an empty cursor %s", async (_, opening, list, names) => {
  const server = await connect(scripted(`{ ${opening}, "tools/list": ${list} }`), { timeoutMs: 100_000 });
  await server.stop();
  expect(server.tools.map(({ name }) => name)).toEqual(names);
});

it.each([
  ['{ initialize: () => ({ protocolVersion: "1999-01-01" }) }', "it speaks MCP 1999-01-01"],
  [
    '{ initialize: () => ({ protocolVersion: "2025-06-18" }), "tools/list": () => ({ nextCursor: "again" }) }',
    "more than 1000 pages",
  ],
])("refuses the server %s", async (results, reason) => {
  await expect(connect(scripted(results), { timeoutMs: 100_000 })).rejects.toThrow(reason);
});
