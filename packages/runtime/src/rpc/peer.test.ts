import { once } from "node:events";
import { createInterface } from "node:readline";
import { PassThrough } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { COMPOZY_CANCELLATION } from "../compozy/wire.ts";
import { RpcError } from "./error.ts";
import { MCP_CANCELLATION } from "./message.ts";
import { Peer } from "./peer.ts";
import { streamPeer } from "./stream-peer.ts";

function joined(onRequest, options = {}) {
  const [there, back] = [new PassThrough(), new PassThrough()];
  const common = { limit: 1000, ...options };
  const near = streamPeer(back, there, { ...common, onRequest: () => "from near" }).peer;
  const far = streamPeer(there, back, { ...common, onRequest: (...args) => onRequest(far, ...args) }).peer;
  return { near, far };
}

function repliesTo(...texts) {
  const sent = [];
  const peer = new Peer({ send: (text) => sent.push(JSON.parse(text)), onRequest: (method) => ({ method }) });
  for (const text of texts) peer.receive(text);
  return sent;
}

test("a handler can call back while it is being called", async () => {
  const { near } = joined(async (far) => ({ heard: await far.request("back") }));
  expect(await near.request("there")).toEqual({ heard: "from near" });
});

test("an error crosses with its code and data, and a result with no JSON form becomes one", async () => {
  const { near } = joined((_, method) => (method === "big" ? 1n : Promise.reject(new RpcError(409, "Conflict", [1]))));
  await expect(near.request("m")).rejects.toMatchObject({ code: 409, message: "Conflict", data: [1] });
  await expect(near.request("big")).rejects.toMatchObject({ code: -32603 });
});

test.each([MCP_CANCELLATION, COMPOZY_CANCELLATION])("$method fires the handler's signal", async (cancellation) => {
  const signals = [];
  const { near, far } = joined(
    (_far, _method, _params, { signal }) => once(signals[signals.push(signal) - 1], "abort"),
    { cancellation },
  );
  const caller = new AbortController();
  const call = near.request("m", {}, { signal: caller.signal });
  await expect.poll(() => signals.length).toBe(1);
  caller.abort(new Error("Enough."));
  await expect(call).rejects.toThrow("Enough.");
  await far.idle();
  expect(signals[0].aborted).toBe(true);
});

test("closing rejects the calls in progress and those that follow", async () => {
  const { near } = joined(() => new Promise(() => {}));
  const call = near.request("m");
  near.close(new Error("Gone."));
  await expect(call).rejects.toThrow("Gone.");
  await expect(near.request("m")).rejects.toThrow("Gone.");
});

test("an oversized request or answer fails only its own call", async () => {
  const { near } = joined((_far, _method, { size }) => "x".repeat(size));
  await expect(near.request("m", { pad: "x".repeat(2000) })).rejects.toThrow("larger than the limit");
  await expect(near.request("m", { size: 2000 })).rejects.toThrow("larger than the limit");
  expect(await near.request("m", { size: 1 })).toBe("x");
});

test.each([
  ["{", undefined, -32700],
  ["7", undefined, -32600],
  ["[]", undefined, -32600],
  ['{"id":1,"method":"m"}', 1, -32600],
  ['{"jsonrpc":"2.0","id":"","method":5}', "", -32600],
  ['{"jsonrpc":"2.0","id":null,"method":"m"}', undefined, -32600],
  ['{"jsonrpc":"2.0","id":1.5,"method":"m"}', undefined, -32600],
  ['{"jsonrpc":"2.0","id":0,"method":"m","params":[]}', 0, -32600],
])("%s is refused", (text, id, code) => {
  expect(repliesTo(text)).toEqual([{ jsonrpc: "2.0", id, error: { code, message: expect.any(String) } }]);
});

test("a batch gets one list of answers, and notifications and stray answers get none", () => {
  const notice = { jsonrpc: "2.0", method: "n" };
  const stray = { jsonrpc: "2.0", id: null, error: { code: -32700, message: "?" } };
  const sent = repliesTo(...[[notice], stray, [notice, { ...notice, id: 1 }, 5]].map((it) => JSON.stringify(it)));
  expect(sent).toMatchObject([[{ id: 1, result: { method: "n" } }, { error: { code: -32600 } }]]);
});

test("a batch past the limit gets one refusal", () => {
  const [longest, refusal] = repliesTo(...[1000, 1001].map((length) => JSON.stringify(Array(length).fill(0))));
  expect([longest.length, refusal.error.message]).toEqual([1000, expect.stringContaining("limit of 1000 messages")]);
});

test("an argument that parsing would change is refused by name, and a schema's bound is not", () => {
  const call = (params) => `{"jsonrpc":"2.0","id":1,"method":"m","params":${params}}`;
  const [refused, ...served] = repliesTo(
    call('{"arguments":{"rows":[{"id": -9007199254740993}]}}'),
    call('{"arguments":{"id":"9007199254740993","text":"[9007199254740993]","even":1700000000000000000}}'),
    call('{"requestedSchema":{"maximum":9223372036854775807}}'),
  );
  expect(refused.error.message).toContain("arguments.rows[0].id is -9007199254740993");
  expect(served.map(({ result }) => result)).toEqual([{ method: "m" }, { method: "m" }]);
});

test("a result that parsing would change fails by name, and keeps its text", async () => {
  const peer = new Peer({ send() {} });
  const [mcp, compozy] = [peer.request("m"), peer.request("m")];
  const said = { type: "text", text: "Made 9007199254740993." };
  const data = '{"id":9007199254740993}';
  peer.receive(`{"jsonrpc":"2.0","id":1,"result":{"content":[${JSON.stringify(said)}],"structuredContent":${data}}}`);
  peer.receive(`{"jsonrpc":"2.0","id":2,"result":{"result":{"structured":${data}}}}`);
  await expect(compozy).rejects.toThrow("structured.id is 9007199254740993");
  expect(await mcp).toEqual({
    content: [{ type: "text", text: expect.stringContaining("structuredContent.id is 9007199254740993") }, said],
    isError: true,
  });
});

test("half of a surrogate pair crosses in no message", async () => {
  const { near } = joined(() => Promise.reject(new Error("tea\ud83c")));
  await expect(near.request("m")).rejects.toMatchObject({ message: "tea\ufffd" });
});

test("a reader that has stalled misses progress, and then hears of each change once", async () => {
  const output = new PassThrough();
  const { peer, flush } = streamPeer(new PassThrough(), output, { limit: 1000 });
  for (let step = 0; step < 200; step++) peer.notify("notifications/progress", { message: "m".repeat(100_000) });
  for (let step = 0; step < 200; step++) peer.notify("notifications/tools/list_changed");
  peer.notify("notifications/cancelled");
  void peer.request("question");
  flush();
  expect(output.writableLength).toBeLessThan(5 * 2 ** 20);
  const heard = [];
  createInterface({ input: output }).on("line", (line) => heard.push(JSON.parse(line).method));
  await expect
    .poll(() => heard.filter((method) => method !== "notifications/progress"))
    .toEqual(["notifications/cancelled", "question", "notifications/tools/list_changed"]);
});

test("requests wait while 64 MiB of answers are unread, and none is lost", async () => {
  const [input, output] = [new PassThrough(), new PassThrough()];
  let served = 0;
  streamPeer(input, output, { limit: 1000, onRequest: () => ++served && "x".repeat(2 ** 22) });
  for (let id = 0; id < 24; id++) {
    input.write(`{"jsonrpc":"2.0","id":${id},"method":"m"}\n`);
    await setImmediate();
  }
  expect(served).toBe(17);
  output.resume();
  await expect.poll(() => served).toBe(24);
});
