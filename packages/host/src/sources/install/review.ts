import { modelTextOf, undeclaredServers } from "@tenon/artifact/changes";
import { type Command, componentsOf, eventsOf, type Package, type PackageHook } from "@tenon/contract/package";
import type { Review } from "@tenon/contract/review";
import { shellWord } from "@tenon/contract/shell";
import { declaredVariables } from "@tenon/contract/variables";
import { wing } from "@tenon/formats/hosts/index";
import { readPackage } from "@tenon/formats/package/read";
import type { ExtensionSource } from "../../core/source.ts";

/** Made from the same Package that a launch uses, so what is shown is what runs. */
export function reviewOf(
  pkg: Package,
  hash: string,
  tier: ExtensionSource["tier"],
  whyInert: (hook: PackageHook) => string | undefined,
): Review {
  return {
    name: pkg.name,
    version: pkg.version ?? "",
    description: pkg.description,
    format: pkg.format,
    generation_hash: hash,
    path: pkg.root,
    ...runsOf(pkg, whyInert),
    tools: pkg.declared?.tools.map(({ name, description, readOnly, destructive }) => ({
      name,
      description,
      read_only: Boolean(readOnly),
      destructive: Boolean(destructive),
    })),
    undeclared_servers: undeclaredServers(pkg),
    model_text: modelTextOf(pkg),
    skills: componentsOf(pkg, "skill").map(({ name }) => name),
    components: pkg.components.map(({ kind, name, path }) => ({ kind, name, path, served: true })),
    unread: pkg.unread,
    settings: Object.entries(pkg.settings).map(([name, { description, secret, required }]) => ({
      name,
      description,
      secret: Boolean(secret),
      required: Boolean(required),
    })),
    variables: declaredVariables(pkg),
    ...wing.review(pkg, tier === "marketplace"),
    issues: readPackage(pkg.root, { format: pkg.format }).issues,
  };
}

export function runsOf(
  pkg: Package,
  whyInert?: (hook: PackageHook) => string | undefined,
): Pick<Review, "servers" | "hooks"> {
  return {
    servers: pkg.servers.map((server) => ({
      name: server.name,
      transport: server.transport,
      runs: server.transport === "stdio" ? commandText(server) : server.url,
    })),
    hooks: pkg.hooks.map((hook) => ({
      name: hook.name,
      event: eventsOf(hook).join(", "),
      matcher: matcherOf(hook),
      runs: actionOf(hook),
      inert: whyInert?.(hook),
    })),
  };
}

function matcherOf(hook: PackageHook): string | undefined {
  if (!("matcher" in hook)) return undefined;
  return typeof hook.matcher === "string" ? hook.matcher : JSON.stringify(hook.matcher);
}

function actionOf(hook: PackageHook): string {
  return hook.kind === "mcp" ? `the tool ${hook.tool} of the server ${hook.server}` : commandText(hook.run);
}

/** Its variables are shown too, since one such as NODE_OPTIONS decides what runs. */
function commandText({ command, args, env = {} }: Command): string {
  // A placeholder is filled in by the host, not by a shell. Nobody pastes this, so it reads the same everywhere.
  const word = (text: string): string => (/^[\w=./${}-]+$/.test(text) ? text : shellWord(text, "posix"));
  const assignments = Object.entries(env).map(([name, value]) => `${word(name)}=${word(value)}`);
  return [...assignments, ...[command, ...args].map(word)].join(" ");
}
