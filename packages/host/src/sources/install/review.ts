import { consentAreas, grantedPermissions } from "@tenon/contract/compozy/host-api";
import type { Command, Package, PackageHook } from "@tenon/contract/package";
import { componentsOf } from "@tenon/contract/package";
import type { Review } from "@tenon/contract/review";
import { shellWord } from "@tenon/contract/shell";
import { readPackage } from "@tenon/formats/package/read";
import { variablesOf } from "../../core/environment.ts";
import type { InstanceSource } from "../../core/source.ts";

/** Made from the same Package that a launch uses, so what is shown is what runs. */
export function reviewOf(pkg: Package, hash: string, tier: InstanceSource["tier"]): Review {
  const { permissions = [], resources = [], bundles = [] } = pkg.compozy ?? {};
  const granted: string[] = grantedPermissions(permissions, tier);
  return {
    name: pkg.name,
    version: pkg.version ?? "",
    description: pkg.description,
    format: pkg.format,
    generation_hash: hash,
    path: pkg.root,
    servers: pkg.servers.map((server) => ({
      name: server.name,
      transport: server.transport,
      runs: server.transport === "stdio" ? commandText(server) : server.url,
    })),
    hooks: pkg.hooks.map((hook) => ({ name: hook.name, event: eventOf(hook), runs: actionOf(hook) })),
    tools: pkg.declared?.tools.map(({ name, description, readOnly }) => ({
      name,
      description,
      read_only: Boolean(readOnly),
    })),
    skills: componentsOf(pkg, "skill").map(({ name }) => name),
    resources: [
      ...resources.map(({ kind, name }) => `${kind} ${name}`),
      ...bundles.map(({ name }) => `bundle ${name}`),
    ],
    settings: Object.entries(pkg.settings).map(([name, { description, secret, required }]) => ({
      name,
      description,
      secret: Boolean(secret),
      required: Boolean(required),
    })),
    variables: variablesOf(pkg),
    permissions: granted,
    withheld_permissions: permissions.filter((method) => !granted.includes(method)),
    consent_areas: consentAreas(granted),
    issues: readPackage(pkg.root, { format: pkg.format }).issues,
  };
}

function eventOf(hook: PackageHook): string {
  return "event" in hook ? hook.event : [...hook.intercept, ...hook.observe].join(", ");
}

function actionOf(hook: PackageHook): string {
  return hook.kind === "mcp" ? `the tool ${hook.tool} of the server ${hook.server}` : commandText(hook.run);
}

/** Its variables are shown too, since one such as NODE_OPTIONS decides what runs. */
function commandText({ command, args, env = {} }: Command): string {
  // A placeholder is filled in by the host, not by a shell.
  const word = (text: string): string => (/^[\w=./${}-]+$/.test(text) ? text : shellWord(text));
  const assignments = Object.entries(env).map(([name, value]) => `${word(name)}=${word(value)}`);
  return [...assignments, ...[command, ...args].map(word)].join(" ");
}
