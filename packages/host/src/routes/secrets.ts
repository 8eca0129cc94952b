import { TenonError } from "@tenon/contract/error";
import { isFields } from "@tenon/contract/json";
import type { SecretsStatus } from "@tenon/contract/status";
import type { Instance } from "../core/instance.ts";
import { type Secrets, sharedSecrets } from "../core/secrets.ts";
import type { Host } from "../host.ts";
import { type App, bodyOf, invalidRequest, type RouteContext, stringIn } from "./request.ts";

interface Holders {
  /** Absent when only other hosts run the extension. */
  instance: Instance | undefined;
  shared: Secrets;
}

export function secretRoutes(app: App, host: Host): void {
  const holdersIn = (c: RouteContext): Holders => {
    const name = c.req.param("name") ?? "";
    return { instance: host.core.instances.find(name, c.var.workspace), shared: sharedSecrets(host.core.home, name) };
  };

  // An install that runs once for each workspace has one set of secrets.
  const restartUsersOf = (instance: Instance | undefined): Promise<unknown> => {
    const users = host.core.instances.all().filter(({ secrets }) => secrets.path === instance?.secrets.path);
    return Promise.all(users.map((user) => user.restart()));
  };

  app.get("/api/extensions/:name/secrets", (c) => c.json(describe(holdersIn(c))));

  app.put("/api/extensions/:name/secrets", async (c) => {
    const holders = holdersIn(c);
    const { instance, shared } = holders;
    const body = await bodyOf(c);
    const values = valuesIn(body.bindings, instance);
    if (body.private) host.core.instances.require(c.req.param("name"), c.var.workspace);
    else shared.set(values);
    instance?.secrets.set(values);
    await restartUsersOf(instance);
    return c.json(describe(holders));
  });

  app.delete("/api/extensions/:name/secrets/:key", async (c) => {
    const { instance, shared } = holdersIn(c);
    shared.unset(c.req.param("key"));
    if (instance?.secrets.unset(c.req.param("key"))) await restartUsersOf(instance);
    return c.body(null, 204);
  });
}

function valuesIn(bindings: unknown, instance: Instance | undefined): Record<string, string> {
  if (!Array.isArray(bindings) || !bindings.every(isFields))
    throw invalidRequest('"bindings" must be a list of objects.');
  const declared = instance?.pkg && Object.keys(instance.pkg.settings);
  const entries = bindings.map((binding) => {
    const name = stringIn(binding, "env_name");
    const value = stringIn(binding, "value");
    if (!/^[A-Za-z_]\w*$/.test(name))
      throw invalidRequest(`"${name}" is not a variable's name.`, "Use letters, digits and _.");
    if (value.includes("\0")) throw invalidRequest(`The value of ${name} holds a NUL character.`, "Give it as text.");
    if (!declared || declared.includes(name)) return [name, value];
    throw new TenonError("unknown_setting", `${instance.name} has no setting ${name}.`, {
      fix: declared.length > 0 ? `Its settings are ${declared.join(", ")}.` : "Declare it under `settings` first.",
    });
  });
  return Object.fromEntries(entries);
}

function describe({ instance, shared }: Holders): SecretsStatus {
  const declared = instance?.pkg && Object.keys(instance.pkg.settings).sort();
  const bound = Object.keys((instance?.secrets ?? shared).values()).sort();
  return {
    declared_env: declared ?? [],
    bound_env_keys: bound,
    bindings: bound.map((name) => ({ env_name: name, stale: declared !== undefined && !declared.includes(name) })),
    shared_env_keys: Object.keys(shared.values()).sort(),
    shared_path: shared.path,
    hosted: instance !== undefined,
  };
}
