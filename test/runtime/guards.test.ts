import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  chmodSync,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { transformSync } from "esbuild";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { scratch, writeFiles } from "../support/files.ts";
import { flood, MIB, memoryCap } from "../support/memory.ts";
import { start } from "../support/user.ts";
import { buildFixture, fixturePath, modernMeta, onHttp, onStdio } from "./support.ts";

const TOKEN = 'sk-"very"-secret';
const generation = await buildFixture("faulty");

const serve = (env = {}, args = [], options = {}) =>
  onStdio(generation, args, { ...options, env: { FAULTY_TOKEN: TOKEN, ...env } });
const textOf = async (call) => (await call).content[0].text;
const echoLine = (id, text) =>
  JSON.stringify({ jsonrpc: "2.0", id, method: "tools/call", params: { name: "echo", arguments: { text } } });

describe("one process, through its author's bugs and its host's bad input,", () => {
  const server = serve();

  test("passes a host's pipe test", async () => {
    const opening = {
      protocolVersion: "2025-06-18",
      capabilities: {},
      clientInfo: { name: "smoke", version: "0.1.0" },
    };
    expect((await server.request("initialize", opening)).result).toMatchObject({
      protocolVersion: "2025-06-18",
      capabilities: { tools: {} },
      serverInfo: { name: "faulty", version: "1.0.0" },
    });
    server.send({ method: "notifications/initialized", params: {} });
    expect((await server.request("ping", {})).result).toEqual({});
    expect((await server.request("tools/list", {})).result.tools[0].name).toBe("echo");
    expect(await server.call("echo", { text: "Lisbon" })).toEqual({ content: [{ type: "text", text: "Lisbon" }] });
    expect(await server.call("echo", {})).toMatchObject({
      isError: true,
      content: [{ text: expect.stringContaining("text: ") }],
    });
    expect((await server.request("resources/list", {})).error.code).toBe(-32601);
  });

  test("keeps foreign bytes off stdout, by whatever route they were written", async () => {
    expect(await textOf(server.call("noisy"))).toBe("quiet");
    for (const route of [
      "console",
      "stream",
      "descriptor",
      "callback",
      "path",
      "file stream",
      "promise",
      "handle",
      "shell",
      "child",
      "worker",
      "thread",
    ]) {
      await expect.poll(() => server.stderr).toContain(`via ${route}\n`);
    }
    expect(server.stderr).toContain("banner at import");
    expect(server.stdout).not.toMatch(/via|banner/);
  });

  test("logs stray errors, and answers any throw and a timeout with a tool error", async () => {
    expect(await textOf(server.call("stray"))).toBe("fine");
    await expect
      .poll(() => server.stderr)
      .toMatch(/Unhandled rejection: \{ code: 7 \}.*Uncaught exception: Error: From a timer/s);
    const thrown = [
      ["words", "words"],
      [{ message: "m" }, "m"],
      [{ code: 7 }, "{ code: 7 }"],
      [null, "null"],
      [undefined, "undefined"],
    ];
    for (const [value, text] of thrown) {
      expect(await server.call("throws", { value })).toEqual({
        isError: true,
        content: [{ type: "text", text: expect.stringContaining(text) }],
      });
    }
    expect(await textOf(server.call("slow"))).toContain("timed out after 20 ms");
    expect(await textOf(server.call("asks"))).toContain("This host cannot ask the user");
  });

  test("hides a secret in errors and logs, and points the stack at the TypeScript", async () => {
    expect(await textOf(server.call("leaks"))).toBe("Refused [REDACTED]");
    const lines = readFileSync(fixturePath("faulty/src/index.ts"), "utf8").split("\n");
    await expect
      .poll(() => server.stderr)
      .toContain(`src/index.ts:${lines.findIndex((line) => line.includes("marked line")) + 1}:`);
    expect(server.stderr).toContain("console [REDACTED]");
    expect(server.stderr + server.stdout).not.toMatch(/-secret|stdio\.cjs/);
  });

  test("drops a host's scheduling flag before a strict schema sees it", async () => {
    expect(await textOf(server.call("strict", { wait_for_previous: true }))).toBe("ran");
  });

  test("reads text that comes a byte at a time, and escapes line separators in its answer", async () => {
    const reply = server.replyTo("bytes");
    for (const byte of Buffer.from(`${echoLine("bytes", "日本\u2028\u2029")}\r\n`)) {
      await new Promise((resolve) => server.child.stdin.write(Buffer.of(byte), resolve));
    }
    expect((await reply).result.content[0].text).toBe("日本\u2028\u2029");
    expect(server.stdout).toContain("日本\\u2028\\u2029");
  });

  test("refuses a malformed line and an oversized one, and serves the next", async () => {
    server.write(`{"jsonrpc":\n${echoLine("huge", "x".repeat(32 * 2 ** 20))}\n`);
    expect(await textOf(server.call("echo", { text: "next" }))).toBe("next");
    expect(server.messages.slice(-3, -1)).toMatchObject([
      { error: { code: -32700 } },
      { id: "huge", error: { code: -32600, message: expect.stringContaining("32 MiB") } },
    ]);
  });

  test("answers every request, whatever its method and params", async () => {
    const methods = [
      "initialize",
      "tools/call",
      "tools/list",
      "prompts/get",
      "logging/setLevel",
      "subscriptions/listen",
      "health_check",
      "__proto__",
    ];
    const members = [
      "name",
      "arguments",
      "cursor",
      "level",
      "inputResponses",
      "requestState",
      "protocolVersion",
      "capabilities",
    ];
    const params = fc.dictionary(
      fc.constantFrom(...members),
      fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constant("echo")),
    );
    const _meta = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.constant(modernMeta()));
    const requests = fc.sample(fc.tuple(fc.constantFrom(...methods), params, _meta), 500);
    const replies = await Promise.all(
      requests.map(([method, params, _meta]) => server.request(method, { ...params, _meta })),
    );
    expect(replies.filter(({ error }) => error?.code === -32603)).toEqual([]);
  });

  test("answers a request that follows a cut-off one, wherever the cut is", async () => {
    const whole = Buffer.from(echoLine("cut", "日本"));
    const echoes = Array.from(whole, (_, at) => {
      server.write(Buffer.concat([whole.subarray(0, at), Buffer.of(10)]));
      return textOf(server.call("echo", { text: `${at}` }));
    });
    expect(await Promise.all(echoes)).toEqual(Array.from(whole, (_, at) => `${at}`));
  });

  test("overlaps 1,000 calls of 100 ms", async () => {
    const texts = await Promise.all(Array.from({ length: 1000 }, () => textOf(server.call("gather", { count: 1000 }))));
    expect(texts).toEqual(Array(1000).fill("gathered"));
  });

  test("answers Content-Length framing in kind", async () => {
    const body = echoLine("framed", "é");
    server.write(`Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`);
    const reply = '{"jsonrpc":"2.0","id":"framed","result":{"content":[{"type":"text","text":"é"}]}}';
    await expect
      .poll(() => server.stdout.endsWith(`Content-Length: ${Buffer.byteLength(reply)}\r\n\r\n${reply}`))
      .toBe(true);
  });
});

describe("a message of 300 MiB is refused before it ends, is never held, and the next is served", () => {
  const [SENT_MIB, PEAK_MIB] = [300, 200];

  test.each([
    ["MCP", "ping", "32 MiB"],
    ["Compozy", "health_check", "10 MiB"],
  ])("on %s", async (_, method, limit) => {
    const cap = memoryCap();
    const server = serve(cap.env);
    const { id: _id, ...usual } = await server.request(method);
    const refusal = server.replyTo("huge");
    server.write('{"jsonrpc":"2.0","id":"huge","method":"tools/call","params":{"text":"');
    await pipeline(flood(SENT_MIB), server.child.stdin, { end: false });
    expect((await refusal).error.message).toContain(`limit of ${limit}`);
    server.write('"}}\n');
    expect(await server.request(method)).toMatchObject(usual);
    server.child.stdin.end();
    await server.exited;
    expect(cap.peakMib()).toBeLessThan(PEAK_MIB);
  });

  test("on HTTP", async () => {
    const cap = memoryCap();
    const server = await onHttp(generation, [], { env: cap.env });
    const socket = connect(new URL(server.url).port, "127.0.0.1");
    let received = "";
    socket.on("data", (chunk) => (received += chunk));
    socket.write("POST /mcp HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n");
    socket.write(`Transfer-Encoding: chunked\r\n\r\n${(SENT_MIB * MIB).toString(16)}\r\n`);
    await pipeline(flood(SENT_MIB), socket, { end: false });
    await expect.poll(() => received).toMatch(/^HTTP\/1.1 413.*limit of 32 MiB/s);
    socket.write("\r\n0\r\n\r\nGET /health HTTP/1.1\r\nHost: localhost\r\n\r\n");
    await expect.poll(() => received).toContain('{"status":"ok"}');
    socket.destroy();
    server.child.kill("SIGTERM");
    await server.exited;
    expect(cap.peakMib()).toBeLessThan(PEAK_MIB);
  });
});

describe.concurrent("the process ends with its host", () => {
  test("at the end of input, after all that it owes, despite a timer and a call that never ends", async ({
    expect,
  }) => {
    const server = serve();
    const calls = [
      server.call("sleep", { ms: 50 }),
      server.call("echo", { text: "x".repeat(2 ** 21) }),
      server.call("sleep", { ms: 600_000 }),
    ];
    server.child.stdin.end();
    expect((await server.exited).code).toBe(0);
    expect([await textOf(calls[0]), (await textOf(calls[1])).length]).toEqual(["slept", 2 ** 21]);
    expect(server.messages.at(-1).error.message).toContain("closed the connection");
    expect(server.stderr).toMatch(/started.*stopping/s);
  });

  test("quietly, when its output pipes break", async ({ expect }) => {
    const server = serve();
    await server.call("echo", { text: "up" });
    server.child.stdout.destroy();
    server.child.stderr.destroy();
    void server.call("leaks");
    expect(await server.exited).toMatchObject({ code: 0, signal: null });
  });

  test("and a handler that exits still gets its call answered", async ({ expect }) => {
    const { error } = await serve().request("tools/call", { name: "exits" });
    expect(error.message).toContain("exited with code 3");
  });
});

test("files can stand in for all three pipes", async () => {
  const dir = scratch({
    in: `${JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params: { name: "noisy" } })}\n`,
  });
  const stdio = [openSync(join(dir, "in")), openSync(join(dir, "out"), "w"), openSync(join(dir, "err"), "w")];
  const env = { PATH: process.env.PATH, HOME: dir, FAULTY_TOKEN: TOKEN };
  await once(spawn(process.execPath, [join(generation, "server.cjs")], { stdio, env }), "exit");
  expect(JSON.parse(readFileSync(join(dir, "out"), "utf8")).result.content[0].text).toBe("quiet");
  expect(readFileSync(join(dir, "err"), "utf8").match(/via console/g)).toHaveLength(1);
});

test("compiled code is kept only in a private folder, and a damaged entry is replaced", async () => {
  const run = async (TMPDIR) => {
    const server = serve({ TMPDIR });
    // Its schema has Zod load, which is the second entry.
    await server.call("echo", { text: "" });
    const text = textOf(server.call("leaks"));
    server.child.stdin.end();
    expect([await text, (await server.exited).stderr]).toEqual([
      "Refused [REDACTED]",
      expect.stringContaining("src/index.ts:"),
    ]);
  };
  const [own, shared] = [scratch(), scratch()];
  await run(own);
  const [folder] = readdirSync(own);
  const [kept, cut] = readdirSync(join(own, folder)).map((name) => join(own, folder, name));
  const { ino } = statSync(kept);
  truncateSync(cut, 100);
  await run(own);
  expect([statSync(kept).ino, statSync(cut).size > 100]).toEqual([ino, true]);

  mkdirSync(join(shared, folder));
  chmodSync(join(shared, folder), 0o777);
  await run(shared);
  expect(readdirSync(join(shared, folder))).toEqual([]);
});

test("a probe runs none of the author's code", async () => {
  const server = serve();
  await server.request("server/discover", { _meta: modernMeta() });
  server.child.stdin.end();
  expect(await server.exited).toMatchObject({ code: 0, stderr: "" });
});

test("code that throws as it loads leaves the tools listed, and each call says why", async () => {
  const server = serve({ FAIL_AT_IMPORT: "1" });
  expect((await server.request("tools/list")).result.tools).not.toEqual([]);
  expect(await textOf(server.call("echo", { text: "" }))).toBe("The extension failed to load: Broken, with [REDACTED]");
});

test("a missing setting says how to set it, and a stored one then works with no restart", async () => {
  const home = scratch();
  const server = serve({ TENON_HOME: home, FAULTY_TOKEN: "${user_config.token}", FAULTY_REGION: " " });
  expect(await textOf(server.call("context"))).toMatch(
    /FAULTY_TOKEN \(A token\) is not set.*tenon secrets set faulty --env FAULTY_TOKEN/,
  );
  writeFiles(home, { "secrets/faulty.json": { format: 1, values: { FAULTY_TOKEN: "stored" } } });
  expect((await server.call("context")).structuredContent).toEqual({
    settings: { FAULTY_TOKEN: "stored", FAULTY_REGION: "north" },
    dataDir: join(home, "data", "faulty"),
    asset: "shipped text",
  });
  expect(await textOf(serve({ TENON_HOME: home, FAULTY_TOKEN: "" }, ["--host", "tenon"]).call("context"))).toContain(
    "is not set",
  );
});

test("where stderr is discarded, a bounded log is kept in the host's data folder", async () => {
  const [project, data] = [scratch(), join(scratch(), "not yet")];
  const link = join(scratch(), "My Apps");
  symlinkSync(generation, link);
  const server = onStdio(link, ["--host", "muse"], {
    cwd: project,
    env: { FAULTY_TOKEN: TOKEN, MUSE_PLUGIN_DATA_DIR: data },
  });
  expect((await server.call("context")).structuredContent).toMatchObject({ dataDir: data, workspace: project });
  for (let count = 0; count < 12; count++) await server.call("throws", { value: "x".repeat(50_000) });
  await server.call("leaks");
  expect(readFileSync(join(data, "server.log"), "utf8")).toContain("Refused [REDACTED]");
  expect(readdirSync(data).reduce((size, name) => size + statSync(join(data, name)).size, 0)).toBeLessThanOrEqual(
    256 * 1024,
  );
});

test("200 concurrent updates over four processes lose nothing, even after one was killed inside an update", async () => {
  const env = { TENON_DATA_DIR: scratch() };
  const doomed = serve(env);
  void doomed.call("holds");
  await expect.poll(() => doomed.stderr).toContain("holding");
  doomed.child.kill("SIGKILL");
  await doomed.exited;
  expect(existsSync(join(env.TENON_DATA_DIR, "store", "kcount.json.lock"))).toBe(true);
  const servers = [serve(env), serve(env), serve(env), serve(env)];
  const results = await Promise.all(Array.from({ length: 200 }, (_, index) => servers[index % 4].call("count")));
  expect(results.map((it) => it.structuredContent.result).sort((a, b) => a - b)).toEqual(
    Array.from({ length: 200 }, (_, index) => index + 1),
  );
});

test("the code cache costs only time when it is damaged, and stays within its bounds when writes fail", async () => {
  const env = { PATH: process.env.PATH, TMPDIR: scratch() };
  const dir = join(env.TMPDIR, `tenon-code-${process.getuid()}`);
  const input = '{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"count"}}\n';
  const run = (limit) =>
    start("sh", ["-c", `ulimit -f ${limit}; exec node "$0"`, join(generation, "server.cjs")], {
      env: { ...env, TENON_DATA_DIR: scratch() },
      input,
    }).exited;
  const { stdout } = await run(16);
  expect([JSON.parse(stdout).id, readdirSync(dir)]).toEqual([1, []]);

  writeFiles(dir, Object.fromEntries(Array.from({ length: 70 }, (_, index) => [`draft.${index}`, ""])));
  truncateSync(join(dir, "draft.69"), 2 ** 27);
  await run("unlimited");
  const entries = readdirSync(dir).map((name) => join(dir, name));
  expect(entries.length).toBeLessThanOrEqual(64);
  expect(entries).not.toContain(join(dir, "draft.69"));
  const damaged = entries.filter((entry) => !entry.includes("draft."));
  expect(damaged).not.toEqual([]);
  for (const entry of damaged) writeFileSync(entry, readFileSync(entry).fill(0, 4096, 8192));
  expect(await run("unlimited")).toMatchObject({ code: 0, stdout });
});

test("the entry keeps to syntax that an old Node parses, so that its version check can speak", () => {
  const entry = readFileSync(join(generation, "server.cjs"), "utf8");
  expect(transformSync(entry, { target: "es2019" }).code).toBe(transformSync(entry).code);
});

test("the entry names the Node that is too old", async () => {
  const preload = join(scratch({ "old.cjs": "delete process.getBuiltinModule;" }), "old.cjs");
  const { code, stderr } = await serve({ NODE_OPTIONS: `--require ${preload}` }).exited;
  expect([code, stderr]).toEqual([1, expect.stringContaining(`needs Node.js 20.19 or later, but ${process.execPath}`)]);
});
