import { skillsOf } from "../catalog/skills.ts";
import type { Host } from "../host.ts";
import { hookRoutes } from "./hooks.ts";
import { type App, bodyOf, optionalStringIn } from "./request.ts";

export function pluginsRoutes(app: App, host: Host): void {
  const { core, plugins } = host;

  app.get("/api/skills", (c) => {
    return c.json({ skills: skillsOf(host, { workspace: c.var.workspace, agent: c.req.query("agent") }) });
  });

  app.post("/api/plugins/reload", async (c) => {
    const { workspace } = c.var;
    const name = optionalStringIn(await bodyOf(c), "name");
    const visible = () => core.instances.visible(workspace).filter((instance) => plugins.of(instance));
    await plugins.reload(workspace, name === undefined ? undefined : core.instances.require(name, workspace));
    const reloaded = visible().filter((instance) => instance.name === (name ?? instance.name));
    await Promise.all([core.started(reloaded, core.config.plugins.startupWaitMs), host.hooks.started(reloaded)]);
    return c.json({ extensions: reloaded.map((instance) => host.status(instance)) });
  });

  hookRoutes(app, host);
}
