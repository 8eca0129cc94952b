import type { Instance } from "../core/instance.ts";
import type { Host } from "../host.ts";
import { eventStream, untilClosed } from "./event-stream.ts";
import { invalidRequest, nameIn, on, type RouteContext, type Router } from "./request.ts";

/** Long enough for a first start on a busy machine; a program that hangs is then shown as still starting. */
const STATUS_WAIT_MS = 5000;

export function extensionRoutes(app: Router, host: Host): void {
  const { core } = host;
  const instanceIn = (c: RouteContext): Instance => host.instanceNamed(nameIn(c), c.var.scope);
  // The status of one that loads unattended says so.
  const settle = (instances: Instance[]): Promise<void> =>
    core.started(
      instances.filter(({ extension }) => !extension.source.unattended),
      STATUS_WAIT_MS,
    );

  on(app, "GET /api/extensions", async ({ var: { scope } }) => {
    await settle(core.registry.visible(scope));
    return { extensions: host.statuses(scope) };
  });

  // Only the longer route reaches an extension that is named "commands".
  for (const route of ["GET /api/extensions/:name", "GET /api/extensions/:name/status"] as const) {
    on(app, route, async (c) => {
      const instance = instanceIn(c);
      await settle([instance]);
      return { extension: host.status(instance, c.var.scope) };
    });
  }

  on(app, "POST /api/extensions/:name/enable", async (c) => {
    const { extension } = instanceIn(c);
    core.registry.poolOf(extension).lend(c.var.scope);
    await host.setEnabled(extension, true);
    const instance = core.registry.poolOf(extension).instanceFor(c.var.scope);
    await instance.wake();
    return { extension: host.status(instance, c.var.scope), automation_started: [] };
  });

  on(app, "POST /api/extensions/:name/disable", async (c) => {
    const instance = instanceIn(c);
    await host.setEnabled(instance.extension, false);
    return { extension: host.status(instance, c.var.scope) };
  });

  on(app, "DELETE /api/extensions/:name", (c) =>
    host.remove(instanceIn(c).extension, c.req.query("delete_data") === "true"),
  );

  on(app, "GET /api/extensions/:name/logs", (c) => {
    const { extension } = instanceIn(c);
    const { ring } = extension.log;
    const after = Number(c.req.header("last-event-id") ?? c.req.query("after") ?? 0);
    if (!Number.isSafeInteger(after) || after < 0) throw invalidRequest('"after" must be a whole number.');
    const epoch = c.req.query("stream_epoch") || ring.epoch;
    const snapshot = { logs: ring.after(after, epoch), stream_epoch: ring.epoch };
    if (!["true", "1", ""].includes(c.req.query("follow") ?? "false")) return snapshot;

    return eventStream(async (send, closed) => {
      if (epoch !== ring.epoch) send("extension_log_reset", snapshot);
      else for (const entry of snapshot.logs) send("extension_log", entry, entry.sequence);
      const removed = new AbortController();
      await untilClosed(
        AbortSignal.any([closed, removed.signal]),
        core.on("log", (from, entry) => from === extension && send("extension_log", entry, entry.sequence)),
        core.on("removed", (from) => from === extension && removed.abort()),
      );
    });
  });
}
