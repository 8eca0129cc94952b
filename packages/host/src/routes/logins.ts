import { TenonError } from "@tenon/contract/error";
import type { Host } from "../host.ts";
import { bodyOf, nameIn, on, optionalStringIn, type Router } from "./request.ts";

/** `tenon login` speaks to the issuer and stores the tokens itself, so none passes through a route. */
export function loginRoutes(app: Router, host: Host): void {
  const { core } = host;

  on(app, "GET /api/extensions/:name/logins", async (c) => {
    const instance = host.instanceNamed(nameIn(c), c.var.scope);
    await core.started([instance]);
    const { pkg, loginsDir } = instance.extension;
    const servers = (pkg?.servers ?? []).flatMap((server) => {
      if (server.transport === "stdio") return [];
      const state = instance.deployment?.serverNamed(server.name)?.state;
      const url = instance.log.redactSecretsIn(instance.deployment?.addresses.get(server.name) ?? server.url);
      return { name: server.name, url, connected: state === "running", wants_login: state === "locked" };
    });
    return { dir: loginsDir, live: instance.deployment !== undefined, servers };
  });

  on(app, "POST /api/extensions/:name/reconnect", async (c) => {
    const instance = host.instanceNamed(nameIn(c), c.var.scope);
    const server = optionalStringIn(await bodyOf(c), "server");
    const { extension } = instance;
    if (server !== undefined && !extension.pkg?.servers.some(({ name }) => name === server)) {
      throw new TenonError("server_not_found", `${extension.name} has no server "${server}".`);
    }
    const supervisors = core.registry
      .poolOf(extension)
      .all.flatMap(({ deployment }) => deployment?.supervisors ?? [])
      .filter((it) => it.isRemote && (server ?? it.server.name) === it.server.name);
    await Promise.all(supervisors.map((supervisor) => supervisor.reconnect()));
    await instance.wake();
    return { extension: host.status(instance, c.var.scope) };
  });
}
