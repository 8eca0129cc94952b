import { TenonError, toFailure } from "@tenon/contract/error";
import { Hono } from "hono";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { compozyRoutes } from "../compozy/routes.ts";
import { connectedAgent } from "../connections/record.ts";
import { consoleRoutes } from "../console/activity.ts";
import type { Host } from "../host.ts";
import { extensionRoutes } from "./extensions.ts";
import { hookRoutes } from "./hooks.ts";
import { loginRoutes } from "./logins.ts";
import { type Router, variablesOfHeader } from "./request.ts";
import { secretRoutes } from "./secrets.ts";
import { approvalRoutes, linkRoutes } from "./sources.ts";
import { VARIABLES_HEADER } from "./table.ts";
import { toolRoutes } from "./tools.ts";

const statusByCode: Record<string, ContentfulStatusCode> = {
  invalid_request: 400,
  tool_invalid_input: 400,
  tool_denied: 403,
  superseded: 409,
  request_too_large: 413,
  internal_error: 500,
  file_error: 500,
  tool_backend_failed: 502,
  tool_unavailable: 503,
  daemon_stopping: 503,
  tool_timed_out: 504,
};

/** An app that answers every failure as `{error: {code, message, fix}}`. */
export function createApp(): Router {
  const app: Router = new Hono();
  app.onError((error, c) => {
    const failure = toFailure(error);
    if (failure.code === "internal_error") console.error(error);
    return c.json({ error: failure }, statusByCode[failure.code] ?? (failure.code.endsWith("not_found") ? 404 : 422));
  });
  app.notFound((c) => {
    const known = app.routes.filter(({ method }) => method !== "ALL").map(({ method, path }) => `${method} ${path}`);
    const message = `There is no route ${c.req.method} ${c.req.path}.`;
    throw new TenonError("route_not_found", message, { fix: `The routes are ${[...new Set(known)].join(", ")}.` });
  });
  return app;
}

export function addHostRoutes(app: Router, host: Host): void {
  app.use((c, next) => {
    const dir = c.req.query("workspace");
    const scope = host.core.scopeOf(
      dir ? host.workspaceAt(dir) : undefined,
      variablesOfHeader(c.req.header(VARIABLES_HEADER)),
    );
    const agentHost = c.req.query("host");
    if (agentHost) scope.connected = connectedAgent(host.core, agentHost, scope.workspace);
    c.set("scope", { ...scope, agent: c.req.query("agent"), looksOnly: c.req.method === "GET" });
    host.enter({ ...scope, looksOnly: true });
    return next();
  });
  // Compozy's come first, or `/api/extensions/:name` would take `/api/extensions/commands`.
  const groups = [
    compozyRoutes,
    linkRoutes,
    approvalRoutes,
    extensionRoutes,
    secretRoutes,
    loginRoutes,
    toolRoutes,
    hookRoutes,
    consoleRoutes,
  ];
  for (const add of groups) add(app, host);
}
