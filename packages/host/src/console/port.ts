import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import { getRequestListener } from "@hono/node-server";
import { codeOf } from "@tenon/contract/error";
import type { ViewPage } from "@tenon/contract/status";
import { Hono } from "hono";
import type { Core } from "../core/core.ts";
import { invalidRequest, type RouteContext, type Router } from "../routes/request.ts";
import { VARIABLES_HEADER } from "../routes/table.ts";
import { type Refusal, refusalOf } from "./admission.ts";
import { Frames } from "./frames.ts";

interface PortOptions {
  /** The daemon's routes. */
  api: Router;
  workspace: string | undefined;
  /** As the header holds them. */
  variables: string | undefined;
  /** A link that an earlier daemon gave. It is served again if its port is free, so that its open pages go on. */
  resume: string | undefined;
  core: Pick<Core, "hold" | "on">;
}

const types: Record<string, string> = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

/** Nothing here links, installs, approves, removes or sets a secret. */
const forwarded = {
  GET: [
    "/api/events",
    "/api/extensions",
    "/api/extensions/:name/logs",
    "/api/extensions/:name/hosts",
    "/api/extensions/:name/parts",
    "/api/tools",
    "/api/calls",
    "/api/calls/:key",
  ],
  POST: [
    "/api/tools/:id/invoke",
    "/api/questions/:id/answer",
    "/api/calls",
    "/api/calls/:key/cancel",
    "/api/calls/:key/answer",
    "/api/extensions/:name/parts/try",
  ],
};

const safetyHeaders = {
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
    "require-trusted-types-for 'script'",
  ].join("; "),
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-resource-policy": "same-origin",
  "referrer-policy": "same-origin",
  "x-content-type-options": "nosniff",
  "cache-control": "no-store",
};

/** Serves the page for one workspace on a loopback port, and gives its link. */
export async function openPort(options: PortOptions): Promise<string> {
  if (options.resume !== undefined) {
    const [, port, token] = /^http:\/\/127\.0\.0\.1:(\d{1,5})\/([\w-]{32})\/$/.exec(options.resume) ?? [];
    if (!token || Number(port) > 65535) throw invalidRequest('"resume" must be a link that this route gave.');
    try {
      return await listen(Number(port), token, options);
    } catch (error) {
      if (codeOf(error) !== "EADDRINUSE") throw error;
    }
  }
  return listen(0, randomBytes(24).toString("base64url"), options);
}

async function listen(port: number, token: string, options: PortOptions): Promise<string> {
  const frames = new Frames();
  const serve = getRequestListener(pageApp(token, frames, options).fetch, { overrideGlobalObjects: false });
  const server = createServer((request, response) => {
    for (const [name, value] of Object.entries(safetyHeaders)) response.setHeader(name, value);
    const refusal = refusalOf(request, token);
    // A frame's address stands in for the token, and for none of the other checks.
    if (refusal?.error.code === "token_refused" && frames.serve(request.url ?? "", response)) return;
    if (refusal) return refuse(request, response, refusal);
    response.on("close", options.core.hold());
    void serve(request, response);
  });
  await once(server.listen(port, "127.0.0.1").unref(), "listening");
  // The next daemon may want the port before this process has ended.
  options.core.on("closing", () => server.close());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/${token}/`;
}

/** A person who opened the link gets sentences, and a program gets JSON. */
function refuse({ headers }: IncomingMessage, response: ServerResponse, { status, error }: Refusal): void {
  const isPerson = headers.accept?.includes("text/html");
  response.writeHead(status, { "content-type": isPerson ? "text/plain; charset=utf-8" : "application/json" });
  response.end(isPerson ? `${error.message}\n\n${error.fix}\n` : JSON.stringify({ error }));
}

function pageApp(token: string, frames: Frames, { api, workspace, variables }: PortOptions): Router {
  const app: Router = new Hono();
  const folder = new URL("./console/", import.meta.url);
  for (const name of readdirSync(folder)) {
    const [path, type] = [name === "index.html" ? "/" : `/${name}`, types[extname(name)]];
    // Read once, so that an upgrade on disk cannot pair a newer page with this daemon.
    const text = readFileSync(new URL(name, folder), "utf8");
    app.get(`/${token}${path}`, (c) => c.body(text, 200, { "content-type": `${type}; charset=utf-8` }));
  }

  // The token stands for one workspace, whichever the request names. An empty one is the global scope.
  const forward = (c: RouteContext): Response | Promise<Response> => {
    const url = new URL(c.req.url);
    url.pathname = url.pathname.slice(token.length + 1);
    url.searchParams.set("workspace", workspace ?? "");
    const { method, body, signal } = c.req.raw;
    // A page must not choose a variable such as PATH.
    const headers = new Headers(c.req.raw.headers);
    headers.delete(VARIABLES_HEADER);
    if (variables) headers.set(VARIABLES_HEADER, variables);
    return api.fetch(new Request(url, { method, headers, body, signal, duplex: "half" }));
  };
  for (const [method, paths] of Object.entries(forwarded)) {
    for (const path of paths) app.on(method, `/${token}${path}`, forward);
  }
  // The page is given a view's address, and never its HTML.
  app.post(`/${token}/api/calls/:key/view`, async (c) => {
    const response = await forward(c);
    return response.ok ? c.json({ src: frames.offer((await response.json()) as ViewPage) }) : response;
  });

  const error = {
    code: "route_not_found",
    message: "This port only reads, calls tools and answers their questions.",
    fix: "Use the `tenon` command for anything else.",
  };
  app.notFound((c) =>
    c.req.header("accept")?.includes("text/html") ? c.redirect(`/${token}/`) : c.json({ error }, 404),
  );
  return app;
}
