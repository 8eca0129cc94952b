import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  Hono,
  getRequestListener,
  invalidRequest
} from "./chunk-C2BGNBJI.js";
import {
  VARIABLES_HEADER
} from "./chunk-ZGCWHV4I.js";
import "./chunk-PJIKPPCT.js";
import {
  codeOf,
  init_always_loaded,
  init_error
} from "./chunk-HGA3LSQY.js";

// packages/host/src/console/port.ts
init_always_loaded();
import { randomBytes as randomBytes2 } from "node:crypto";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
init_error();

// packages/host/src/console/admission.ts
init_always_loaded();
import { timingSafeEqual } from "node:crypto";
var fix = "Run `tenon ui` and open the link that it prints.";
function refusalOf({ headers, url = "", socket }, token) {
  const { host = "", origin } = headers;
  if (!["127.0.0.1", "localhost"].some((name) => host === `${name}:${socket.localPort}`)) {
    return {
      status: 403,
      error: { code: "host_refused", message: "The page is served only as 127.0.0.1 or localhost.", fix }
    };
  }
  if (origin !== void 0 && origin !== `http://${host}`) {
    return { status: 403, error: { code: "origin_refused", message: "Other sites may not use this port.", fix } };
  }
  const [given, expected] = [Buffer.from(url.slice(0, token.length + 2)), Buffer.from(`/${token}/`)];
  if (given.length !== expected.length || !timingSafeEqual(given, expected)) {
    return { status: 401, error: { code: "token_refused", message: "This link is incomplete or has expired.", fix } };
  }
  return void 0;
}

// packages/host/src/console/frames.ts
init_always_loaded();
import { randomBytes } from "node:crypto";
var UNCLAIMED_MS = 3e4;
var Frames = class {
  #waiting = /* @__PURE__ */ new Map();
  offer(page) {
    const path = `/view/${randomBytes(24).toString("base64url")}`;
    this.#waiting.set(path, page);
    setTimeout(() => this.#waiting.delete(path), UNCLAIMED_MS).unref();
    return path;
  }
  /** False if no view waits there. */
  serve(path, response) {
    const page = this.#waiting.get(path);
    if (!page) return false;
    this.#waiting.delete(path);
    response.writeHead(200, {
      "content-type": "text/html; charset=utf-8",
      // With this it has no origin, even if it were opened outside its frame.
      "content-security-policy": `${page.policy}; frame-ancestors 'self'; sandbox allow-scripts allow-forms`
    });
    response.end(page.html);
    return true;
  }
};

// packages/host/src/console/port.ts
var types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
var forwarded = {
  GET: [
    "/api/events",
    "/api/extensions",
    "/api/extensions/:name/logs",
    "/api/extensions/:name/hosts",
    "/api/extensions/:name/parts",
    "/api/tools",
    "/api/calls",
    "/api/calls/:key"
  ],
  POST: [
    "/api/tools/:id/invoke",
    "/api/questions/:id/answer",
    "/api/calls",
    "/api/calls/:key/cancel",
    "/api/calls/:key/answer",
    "/api/extensions/:name/parts/try"
  ]
};
var safetyHeaders = {
  "content-security-policy": [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "connect-src 'self'",
    "img-src data:",
    "media-src data:",
    "frame-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
    "require-trusted-types-for 'script'"
  ].join("; "),
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-resource-policy": "same-origin",
  "referrer-policy": "same-origin",
  "x-content-type-options": "nosniff",
  "cache-control": "no-store"
};
async function openPort(options) {
  if (options.resume !== void 0) {
    const [, port, token] = /^http:\/\/127\.0\.0\.1:(\d{1,5})\/([\w-]{32})\/$/.exec(options.resume) ?? [];
    if (!token || Number(port) > 65535) throw invalidRequest('"resume" must be a link that this route gave.');
    try {
      return await listen(Number(port), token, options);
    } catch (error) {
      if (codeOf(error) !== "EADDRINUSE") throw error;
    }
  }
  return listen(0, randomBytes2(24).toString("base64url"), options);
}
async function listen(port, token, options) {
  const frames = new Frames();
  const serve = getRequestListener(pageApp(token, frames, options).fetch, { overrideGlobalObjects: false });
  const server = createServer((request, response) => {
    for (const [name, value] of Object.entries(safetyHeaders)) response.setHeader(name, value);
    const refusal = refusalOf(request, token);
    if (refusal?.error.code === "token_refused" && frames.serve(request.url ?? "", response)) return;
    if (refusal) return refuse(request, response, refusal);
    response.on("close", options.core.hold());
    void serve(request, response);
  });
  await once(server.listen(port, "127.0.0.1").unref(), "listening");
  options.core.on("closing", () => server.close());
  return `http://127.0.0.1:${server.address().port}/${token}/`;
}
function refuse({ headers }, response, { status, error }) {
  const isPerson = headers.accept?.includes("text/html");
  response.writeHead(status, { "content-type": isPerson ? "text/plain; charset=utf-8" : "application/json" });
  response.end(isPerson ? `${error.message}

${error.fix}
` : JSON.stringify({ error }));
}
function pageApp(token, frames, { api, workspace, variables }) {
  const app = new Hono();
  const folder = new URL("./console/", import.meta.url);
  for (const name of readdirSync(folder)) {
    const [path, type] = [name === "index.html" ? "/" : `/${name}`, types[extname(name)]];
    const text = readFileSync(new URL(name, folder), "utf8");
    app.get(`/${token}${path}`, (c) => c.body(text, 200, { "content-type": `${type}; charset=utf-8` }));
  }
  const forward = (c) => {
    const url = new URL(c.req.url);
    url.pathname = url.pathname.slice(token.length + 1);
    url.searchParams.set("workspace", workspace ?? "");
    const { method, body, signal } = c.req.raw;
    const headers = new Headers(c.req.raw.headers);
    headers.delete(VARIABLES_HEADER);
    if (variables) headers.set(VARIABLES_HEADER, variables);
    return api.fetch(new Request(url, { method, headers, body, signal, duplex: "half" }));
  };
  for (const [method, paths] of Object.entries(forwarded)) {
    for (const path of paths) app.on(method, `/${token}${path}`, forward);
  }
  app.post(`/${token}/api/calls/:key/view`, async (c) => {
    const response = await forward(c);
    return response.ok ? c.json({ src: frames.offer(await response.json()) }) : response;
  });
  const error = {
    code: "route_not_found",
    message: "This port only reads, calls tools and answers their questions.",
    fix: "Use the `tenon` command for anything else."
  };
  app.notFound(
    (c) => c.req.header("accept")?.includes("text/html") ? c.redirect(`/${token}/`) : c.json({ error }, 404)
  );
  return app;
}
export {
  openPort
};
