import { once } from "node:events";
import { chmodSync, existsSync, readFileSync } from "node:fs";
import { get, request } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { extensionSource, newUser } from "../support/user.ts";

const user = newUser({
  "work/src/index.ts": extensionSource(`
    settings: { DEMO_TOKEN: { secret: true } },
    tools: {
      hello: tool({ description: "Greets.", run: (_, ctx) => (ctx.log("token", ctx.settings.DEMO_TOKEN), "hello") }),
      wait: tool({
        description: "Waits until it is cancelled.",
        run: (_, ctx) => new Promise(() => {
          ctx.signal.onabort = () => ctx.log("was cancelled");
          ctx.log("is waiting");
        }),
      }),
    },`),
  "other/.keep": "",
});
const inWork = { cwd: "work", env: { DEMO_TOKEN: "a-secret-value" } };
let url = "";

beforeAll(async () => {
  await user.json(["dev"], inWork);
  ({ url } = await user.json(["ui", "--no-open"], inWork));
});

const post = (path, init) => fetch(new URL(path, url), { method: "POST", body: "{}", ...init });

/** `fetch` will not send another Host. */
async function statusWith(headers) {
  const [response] = await once(get(url, { headers, agent: false }), "response");
  return response.resume().statusCode;
}

/** Gathers the events of the workspace for the rest of the test. */
async function follow(link = url) {
  const stop = new AbortController();
  onTestFinished(() => stop.abort());
  const { body } = await fetch(`${link}api/events`, { signal: stop.signal });
  const seen = { text: "" };
  (async () => {
    for await (const chunk of body.pipeThrough(new TextDecoderStream())) seen.text += chunk;
  })().catch(() => {});
  return seen;
}

test("the link is on loopback, holds a long token, and stays the same", async () => {
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[\w-]{32}\/$/);
  expect(await user.json(["ui", "--no-open"], inWork)).toEqual({ url });
});

test.runIf(process.platform === "linux")("the port is bound to one address, not to all of the machine's", async () => {
  const [error] = await once(connect(Number(new URL(url).port), "127.0.0.2"), "error");
  expect(error.code).toBe("ECONNREFUSED");
});

test("the page comes with a strict policy, and so does a refusal", async () => {
  for (const path of ["", "main.js", "main.css", "api/tools", "/"]) {
    const { status, headers } = await fetch(new URL(path, url));
    expect(status).toBe(path === "/" ? 401 : 200);
    expect(headers.get("content-security-policy")).toMatch(/^default-src 'none'; script-src 'self'; style-src 'self'/);
    expect(headers.get("content-security-policy")).not.toContain("unsafe");
    expect(headers.has("access-control-allow-origin")).toBe(false);
  }
});

test.each(["/", "/main.js", "/api/extensions", `/${"x".repeat(32)}/api/extensions`])(
  "%s is refused for want of the token",
  async (path) => {
    const response = await fetch(new URL(path, url));
    expect(response.status).toBe(401);
    expect((await response.json()).error).toMatchObject({
      code: "token_refused",
      fix: expect.stringContaining("tenon ui"),
    });
  },
);

test("another origin or host is refused, even with the token", async () => {
  const { origin, port } = new URL(url);
  expect(await statusWith({ origin })).toBe(200);
  expect(await statusWith({ host: `localhost:${port}` })).toBe(200);
  expect(await statusWith({ host: `site.example:${port}` })).toBe(403);
  for (const other of ["https://site.example", "http://127.0.0.1:1", "null"]) {
    expect((await post("api/tools/ext__demo__hello/invoke", { headers: { origin: other } })).status).toBe(403);
  }
});

test.each([
  ["POST", "api/extensions"],
  ["POST", "api/extensions/dev"],
  ["POST", "api/extensions/demo/disable"],
  ["POST", "api/extensions/demo/approve"],
  ["PUT", "api/extensions/demo/secrets"],
  ["DELETE", "api/extensions/demo"],
  ["GET", "api/extensions/dev/watch"],
  ["POST", "api/daemon/stop"],
  ["POST", "api/console"],
])("%s %s is not served", async (method, path) => {
  const response = await fetch(url + path, { method });
  expect(response.status).toBe(404);
  expect((await response.json()).error.message).toContain("This port only reads");
});

test("a link sees only its own workspace, whichever one a request names", async () => {
  const other = (await user.json(["ui", "--no-open"], { cwd: "other" })).url;
  const work = join(user.dir, "work");
  const listed = await fetch(`${other}api/extensions?${new URLSearchParams({ workspace: work })}`);
  expect(await listed.json()).toEqual({ extensions: [] });
  expect((await fetch(new URL(new URL(url).pathname, other))).status).toBe(401);

  const global = (await user.json(["ui", "--no-open", "--global"])).url;
  for (const link of [other, global]) {
    const called = await post(`${link}api/tools/ext__demo__hello/invoke`, {
      body: JSON.stringify({ workspace_id: work }),
    });
    expect((await called.json()).error?.code).toBe("tool_not_found");
  }
});

test("events carry the lists, then log lines and calls from any client, and no secret", async () => {
  const seen = await follow();
  await expect.poll(() => seen.text.match(/(?<=^event: )\w+/gm)).toEqual(["tools", "extensions", "logs", "calls"]);
  await user.json(["tool", "invoke", "ext__demo__hello"], inWork);
  await expect.poll(() => seen.text).toMatch(/"tool_id":"ext__demo__hello".*"client":"cli"/);
  await expect.poll(() => seen.text).toMatch(/"extension":"demo".*"message":"[^"]*token /);
  expect(seen.text).toMatch(/"name":"DEMO_TOKEN"[^}]*"set":true/);
  expect(seen.text).not.toContain("a-secret-value");
});

test("closing the request cancels its call", async () => {
  const seen = await follow();
  const stop = new AbortController();
  await post("api/tools/ext__demo__wait/invoke", { headers: { accept: "text/event-stream" }, signal: stop.signal });
  await expect.poll(() => seen.text).toContain("is waiting");
  stop.abort();
  await expect.poll(() => seen.text).toContain("was cancelled");
});

test("a call that the page began is seen by no other workspace's link", async () => {
  const body = JSON.stringify({ tool_id: "ext__demo__hello" });
  const { key } = (await (await post("api/calls", { body })).json()).call;
  const other = (await user.json(["ui", "--no-open"], { cwd: "other" })).url;
  expect((await fetch(`${url}api/calls/${key}`)).status).toBe(200);
  expect((await fetch(`${other}api/calls/${key}`)).status).toBe(404);
  expect((await post(`${other}api/calls`, { body: JSON.stringify({ repeat: key }) })).status).toBe(404);
});

test("the next daemon serves a link again if it is asked to, or a new one where the port is taken", async () => {
  const another = newUser();
  const first = (await another.json(["ui", "--no-open"])).url;
  await another.json(["daemon", "stop"]);
  await another.json(["list"]);
  const { socket } = await another.json(["daemon", "status"]);
  async function resume(link) {
    const [response] = await once(
      request({ socketPath: socket, method: "POST", path: "/api/console" }).end(JSON.stringify({ resume: link })),
      "response",
    );
    return json(response);
  }
  expect(await resume(first)).toEqual({ url: first });
  expect((await fetch(first)).status).toBe(200);
  const fresh = new URL((await resume(url)).url);
  expect(url).not.toContain(fresh.pathname);
  expect((await resume(first.slice(0, -9))).error.code).toBe("invalid_request");
});

test.skipIf(process.platform === "win32")("the link is given to the user's browser, or the user is told", async () => {
  user.write({ browser: '#!/bin/sh\nprintf %s "$1" > "$0.opened"\n' });
  const browser = join(user.dir, "browser");
  chmodSync(browser, 0o755);
  await user.json(["ui"], { cwd: "work", env: { BROWSER: browser } });
  await expect.poll(() => existsSync(`${browser}.opened`) && readFileSync(`${browser}.opened`, "utf8")).toBe(url);

  const { code, stdout } = await user.run(["ui"], { cwd: "work", env: { BROWSER: join(user.dir, "missing") } });
  expect(code).toBe(0);
  expect(stdout).toContain(`${url}\nNo browser could be started`);
});
