import { TenonError } from "@tenon/contract/error";
import { isFields } from "@tenon/contract/json";
import { badValueText, typedValue } from "@tenon/contract/setting-types";
import type { SecretsStatus } from "@tenon/contract/status";
import { NETWORK_VARIABLES } from "@tenon/contract/variables";
import type { HostedExtension } from "../core/extension.ts";
import { type Secrets, sharedSecrets } from "../core/secrets.ts";
import { listSettings } from "../core/setting-list.ts";
import type { Scope } from "../core/source.ts";
import type { Host } from "../host.ts";
import { bodyOf, invalidRequest, nameIn, on, type RouteContext, type Router, requiredStringIn } from "./request.ts";

interface Holders {
  /** Absent when only other hosts run the extension. */
  extension: HostedExtension | undefined;
  shared: Secrets;
}

export function secretRoutes(app: Router, { core: { registry, home } }: Host): void {
  const holdersIn = (c: RouteContext): Holders => ({
    extension: registry.find(nameIn(c), c.var.scope.workspace),
    shared: sharedSecrets(home, nameIn(c)),
  });

  on(app, "GET /api/extensions/:name/secrets", (c) => describe(holdersIn(c), c.var.scope));

  on(app, "PUT /api/extensions/:name/secrets", async (c) => {
    const { extension, shared } = holdersIn(c);
    const body = await bodyOf(c);
    const values = valuesIn(body.bindings, extension);
    if (body.private) registry.require(nameIn(c), c.var.scope.workspace);
    else shared.set(values, extension === undefined);
    extension?.secrets.set(values);
    if (extension) await registry.poolOf(extension).restart(c.var.scope);
    return describe({ extension, shared }, c.var.scope);
  });

  on(app, "DELETE /api/extensions/:name/secrets/:key", async (c) => {
    const { extension, shared } = holdersIn(c);
    const key = c.req.param("key") ?? "";
    const wasShared = shared.unset(key) && extension?.source.unattended;
    if (extension && (extension.secrets.unset(key) || wasShared)) await registry.poolOf(extension).restart(c.var.scope);
    return null;
  });
}

/** Any variable that it would be handed may be stored, for the agents that pass on few of the user's. */
function takes(extension: HostedExtension | undefined, name: string): boolean {
  return !extension?.pkg || [...extension.wanted(), ...NETWORK_VARIABLES].includes(name);
}

function valuesIn(bindings: unknown, extension: HostedExtension | undefined): Record<string, string> {
  if (!Array.isArray(bindings) || !bindings.every(isFields))
    throw invalidRequest('"bindings" must be a list of objects.');
  const declared = Object.keys(extension?.pkg?.settings ?? {});
  const entries = bindings.map((binding) => {
    const name = requiredStringIn(binding, "env_name");
    const value = requiredStringIn(binding, "value");
    if (!/^[A-Za-z_]\w*$/.test(name))
      throw invalidRequest(`"${name}" is not a variable's name.`, "Use letters, digits and _.");
    if (value.includes("\0")) throw invalidRequest(`The value of ${name} holds a NUL character.`, "Give it as text.");
    const setting = extension?.pkg?.settings[name];
    if (setting && typedValue(setting, value) === undefined) throw invalidRequest(badValueText(name, setting, value));
    if (takes(extension, name)) return [name, value];
    throw new TenonError("unknown_setting", `${extension?.name} has no setting ${name}.`, {
      fix: declared.length > 0 ? `Its settings are ${declared.join(", ")}.` : "Declare it under `settings` first.",
    });
  });
  return Object.fromEntries(entries);
}

function describe({ extension, shared }: Holders, { variables }: Scope): SecretsStatus {
  const sources = extension?.sourcesOf({ variables, activation: extension.activation });
  const declared = Object.keys(extension?.pkg?.settings ?? {}).sort();
  const bound = Object.keys((extension?.secrets ?? shared).values()).sort();
  return {
    settings: sources ? listSettings(extension?.pkg?.settings ?? {}, sources) : [],
    declared_env: declared,
    bound_env_keys: bound,
    bindings: bound.map((name) => ({ env_name: name, stale: !takes(extension, name) })),
    shared_env_keys: Object.keys(shared.values()).sort(),
    shared_path: shared.path,
    hosted: extension !== undefined,
  };
}
