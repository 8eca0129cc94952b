import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { writeFiles } from "../support/files.ts";
import { memoryServer } from "./memory-server.ts";
import { hostWith, plugin, serve, server, textOf } from "./support.ts";

const TOKEN = "opensesame4711";
const remote = (url, headers) => ({ type: "streamable-http", url, headers });
const save = async (host) => textOf(await host.call("ext__kit__add_memory", { text: "x" }));

test("C14: a server that speaks only 2026-07-28 is reached on the transport that it declares", async () => {
  const memory = await memoryServer({ legacy: "reject" });
  expect(await save(hostWith(plugin("kit", { servers: { main: remote(memory.url) } })).host)).toBe("Saved.");
  expect(memory.requests[0].method).toBe("POST");
  expect(memory.requests.at(-1).headers["mcp-protocol-version"]).toBe("2026-07-28");
});

test("C19: a package's own URL and headers are sent as they are", async () => {
  const memory = await memoryServer();
  const servers = { main: remote(`${memory.url}?at=\${PLUGIN_ROOT}`, { "X-Key": "${API_KEY} ${PLUGIN_DATA}" }) };
  const entries = { kit: { mcp_overrides: { main: { headers: { "X-Host": "key ${API_KEY}" } } } } };
  await save(hostWith(plugin("kit", { servers }), { entries, env: { API_KEY: `${TOKEN}\${API_KEY}` } }).host);
  const { url, headers } = memory.requests.at(-1);
  expect(decodeURIComponent(url)).toBe("/mcp?at=${PLUGIN_ROOT}");
  expect(headers).toMatchObject({ "x-key": "${API_KEY} ${PLUGIN_DATA}", "x-host": `key ${TOKEN}\${API_KEY}` });
});

test("C20: the client's own headers and the host's token beat the package's", async () => {
  const memory = await memoryServer({ token: TOKEN });
  const headers = {
    AcCePt: "text/plain",
    "content-type": "text/plain",
    authorization: "Bearer theirs",
    "X-Tenant": "public",
  };
  const files = {
    ...plugin("kit", { servers: { main: remote(memory.url, headers) } }),
    "plugin-data/kit/key": `\uFEFF${TOKEN}\r\n`,
  };
  expect(await save(hostWith(files, { entries: { kit: { mcp_bearer_token_files: { main: "key" } } } }).host)).toBe(
    "Saved.",
  );
  expect(memory.requests.at(-1).headers).toMatchObject({
    accept: expect.not.stringContaining("text/plain"),
    "content-type": "application/json",
    "x-tenant": "public",
  });
});

test("C20: neither a redirect nor an SSE endpoint sends a request to another origin", async () => {
  const other = await memoryServer();
  const redirect = await serve(() => Response.redirect(other.url, 307));
  const event = `event: endpoint\ndata: ${other.url}\n\n`;
  const stream = await serve(() => new Response(event, { headers: { "content-type": "text/event-stream" } }));
  const servers = {
    http: remote(redirect.url),
    sse: { type: "sse", url: redirect.url },
    endpoint: { type: "sse", url: stream.url },
  };
  const { plugin_state, diagnostics } = await hostWith(plugin("kit", { servers })).status("kit");
  expect(plugin_state).toBe("failed");
  expect(diagnostics.map(({ message }) => message)).toEqual(Array(3).fill(expect.stringContaining("origin")));
  expect(other.requests).toEqual([]);
});

const header = (value) => ({ mcp_overrides: { main: { headers: { Authorization: value } } } });
const tokenFile = (path) => ({ mcp_bearer_token_files: { main: path } });

test.each([
  ["an unset variable", header("Bearer ${UNSET}"), /UNSET, which is unset or empty/],
  ["an empty variable", header("Bearer ${EMPTY}"), /EMPTY, which is unset or empty/],
  ["a malformed reference", header("Bearer ${1 bad}"), /starts no/],
  ["a line break in a variable", header("Bearer ${BROKEN}"), /BROKEN holds a character/],
  ["a missing token file", tokenFile("absent"), /no such file/],
  ["an empty token file", tokenFile("empty"), /is empty/],
  ["a token file of two lines", tokenFile("two"), /more than one word/],
  ["a token file above the data folder", tokenFile("../../outside"), /leads outside/],
  ...(process.platform === "win32" ? [] : [["a token file that links out", tokenFile("link"), /leads outside/]]),
])("%s disables that server, with a cause and no secret", async (name, entry, cause) => {
  const memory = await memoryServer();
  const prepare = (home) => {
    writeFiles(home, { outside: TOKEN, "plugin-data/kit/empty": "\n", "plugin-data/kit/two": `${TOKEN}\nmore` });
    if (name.includes("links")) symlinkSync(join(home, "outside"), join(home, "plugin-data/kit/link"));
  };
  const files = plugin("kit", { servers: { main: remote(memory.url) }, files: { "references/a.md": "a" } });
  const found = await hostWith(files, {
    entries: { kit: entry },
    env: { EMPTY: "", BROKEN: `${TOKEN}\nX: y` },
    prepare,
  }).status("kit");
  expect(found.diagnostics).toMatchObject([{ code: "server-down", message: expect.stringMatching(cause) }]);
  expect(JSON.stringify(found)).not.toContain(TOKEN);
  expect(memory.requests).toEqual([]);
});

test("a server that repeats the token in its refusal does not get it into a status", async () => {
  const rude = await serve((request) => new Response(`Who is ${request.headers.get("x-key")}?`, { status: 500 }));
  const entries = { kit: { mcp_overrides: { main: { headers: { "X-Key": "${KEY}" } } } } };
  const found = await hostWith(plugin("kit", { servers: { main: remote(rude.url) } }), {
    entries,
    env: { KEY: TOKEN },
  }).status("kit");
  expect(rude.requests[0].headers["x-key"]).toBe(TOKEN);
  expect(found.plugin_state).toBe("failed");
  expect(JSON.stringify(found)).not.toContain(TOKEN);
});

test("an override replaces or adds a server, a bad one costs only itself, and what is not supported is said", async () => {
  const memory = await memoryServer();
  const mcp_overrides = {
    local: { ...remote(memory.url), deferred: false },
    added: server(),
    bad: remote("not a url"),
  };
  const { status } = hostWith(plugin("kit", { servers: { local: server() } }), {
    entries: { kit: { mcp_overrides, isolation: {} } },
  });
  const { tools, diagnostics } = await status("kit");
  expect(tools).toEqual(expect.arrayContaining(["ext__kit__local__add_memory", "ext__kit__added__echo"]));
  expect(diagnostics.map(({ code, field }) => [code, field.replace("plugins.entries.kit.", "")])).toEqual([
    ["unsupported", "mcp_overrides.local.deferred"],
    ["url-invalid", "mcp_overrides.bad.url"],
    ["unsupported", "isolation"],
  ]);
});
