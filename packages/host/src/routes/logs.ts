import type { Host } from "../host.ts";
import { eventStream, untilClosed } from "./event-stream.ts";
import { instanceIn } from "./extensions.ts";
import { type App, invalidRequest } from "./request.ts";

export function logRoutes(app: App, host: Host): void {
  app.get("/api/extensions/:name/logs", (c) => {
    const instance = instanceIn(c, host);
    const { ring } = instance.log;
    const after = Number(c.req.header("last-event-id") ?? c.req.query("after") ?? 0);
    if (!Number.isSafeInteger(after) || after < 0) throw invalidRequest('"after" must be a whole number.');
    const epoch = c.req.query("stream_epoch") || ring.epoch;
    const snapshot = { logs: ring.after(after, epoch), stream_epoch: ring.epoch };
    if (!["true", "1", ""].includes(c.req.query("follow") ?? "false")) return c.json(snapshot);

    return eventStream(async (send, closed) => {
      if (epoch !== ring.epoch) send("extension_log_reset", snapshot);
      else for (const entry of snapshot.logs) send("extension_log", entry, entry.sequence);
      const removed = new AbortController();
      const stopLog = host.core.on("log", (from, entry) => {
        if (from === instance) send("extension_log", entry, entry.sequence);
      });
      const stopChanges = host.core.on("changed", (from) => {
        if (from === instance && !host.core.instances.all().includes(instance)) removed.abort();
      });
      await untilClosed(AbortSignal.any([closed, removed.signal]), stopLog, stopChanges);
    });
  });
}
