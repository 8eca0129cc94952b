import type { Host } from "../host.ts";
import { eventStream } from "../routes/event-stream.ts";
import type { App } from "../routes/request.ts";
import { followActivity } from "./activity.ts";

export function consoleRoutes(app: App, host: Host): void {
  const links = new Map<string | undefined, Promise<string>>();

  app.get("/api/events", (c) => eventStream((send, closed) => followActivity(host, c.var.workspace, send, closed)));

  // A workspace keeps its port and its token for as long as the daemon runs.
  app.post("/api/console", async (c) => {
    const { workspace } = c.var;
    const { openPort } = await import("./port.ts");
    const link = links.get(workspace) ?? openPort({ api: app, workspace, hold: () => host.core.hold() });
    links.set(workspace, link);
    link.catch(() => links.delete(workspace));
    return c.json({ url: await link });
  });
}
