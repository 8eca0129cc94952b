import type { Failure } from "@tenon/contract/error";
import { isFields } from "@tenon/contract/json";
import type { ExtensionStatus } from "@tenon/contract/status";
import type { Instance } from "../core/instance.ts";
import type { Host } from "../host.ts";
import { eventStream, untilClosed } from "./event-stream.ts";
import { type App, bodyOf, invalidRequest, type RouteContext, requiredWorkspace, stringIn } from "./request.ts";

/** Long enough for a first start on a busy machine; a program that hangs is then shown as still starting. */
const STATUS_WAIT_MS = 5000;

export interface Linked {
  extension: ExtensionStatus;
  /** The generations that have calls in flight, and so still need their files. */
  busy: string[];
}

export function instanceIn(c: RouteContext, host: Host): Instance {
  return host.core.instances.require(c.req.param("name") ?? "", c.var.workspace);
}

export function extensionRoutes(app: App, host: Host): void {
  const { core, links } = host;
  // Plugins load in the background, and their status says so.
  const settle = (instances: Instance[]): Promise<void> =>
    core.started(
      instances.filter(({ source }) => source.kind !== "plugin"),
      STATUS_WAIT_MS,
    );

  const linked = (instance: Instance): Linked => ({ extension: host.status(instance), busy: instance.busyHashes });

  app.get("/api/extensions", async (c) => {
    await settle(core.instances.visible(c.var.workspace));
    return c.json({ extensions: core.instances.visible(c.var.workspace).map((instance) => host.status(instance)) });
  });

  // Only the longer route reaches an extension that is named "commands".
  app.on("GET", ["/api/extensions/:name", "/api/extensions/:name/status"], async (c) => {
    const instance = instanceIn(c, host);
    await settle([instance]);
    return c.json({ extension: host.status(instance) });
  });

  app.post("/api/extensions/dev", async (c) => {
    const body = await bodyOf(c);
    const instance = await links.link(
      requiredWorkspace(c),
      stringIn(body, "origin_path"),
      stringIn(body, "generation_hash"),
    );
    return c.json(linked(instance));
  });

  app.post("/api/extensions/dev/failure", async (c) => {
    const body = await bodyOf(c);
    if (!isFields(body.failure)) throw invalidRequest('The body needs "failure".');
    const failure: Failure = {
      ...body.failure,
      code: stringIn(body.failure, "code"),
      message: stringIn(body.failure, "message"),
    };
    links.reportBuildFailure(requiredWorkspace(c), stringIn(body, "origin_path"), failure);
    return c.body(null, 204);
  });

  // While this is open the project's links keep a process ready, and their log lines come here.
  app.get("/api/extensions/dev/watch", (c) => {
    const watch = links.watch(requiredWorkspace(c), stringIn(c.req.query(), "origin_path"));
    return eventStream((send, closed) => {
      const stopLog = core.on("log", (instance, entry) => {
        if (watch.covers(instance)) send("extension_log", entry, entry.sequence);
      });
      return untilClosed(closed, stopLog, watch.stop);
    });
  });

  app.post("/api/extensions/:name/reload", async (c) => {
    const hash = stringIn(await bodyOf(c), "generation_hash");
    return c.json(linked(await links.reload(requiredWorkspace(c), c.req.param("name"), hash)));
  });

  for (const verb of ["enable", "disable"]) {
    app.post(`/api/extensions/:name/${verb}`, async (c) => {
      const instance = instanceIn(c, host);
      await host.setEnabled(instance, verb === "enable");
      return c.json({ extension: host.status(instance), automation_started: verb === "enable" ? [] : undefined });
    });
  }

  app.delete("/api/extensions/:name", async (c) => {
    return c.json(await host.remove(instanceIn(c, host), c.req.query("delete_data") === "true"));
  });
}
