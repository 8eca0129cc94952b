import type { ProfileStatus } from "@tenon/host/compozy/resources/bundles";
import { openDaemon, type ScopeFlags } from "@tenon/host/remote/daemon";
import { listing } from "../../output/human.ts";
import { bold, green } from "../../output/style.ts";
import type { RunVerb } from "../../verb.ts";

export const resourceList: RunVerb<ScopeFlags & { kind?: string }> = async (_, flags) => {
  const daemon = await openDaemon(flags);
  const query = { kind: flags.kind };
  const { resources } = await daemon.request("GET /api/resources", { query });
  const rows = resources.map(({ kind, name, extension, origin, profile, event }) => {
    return [kind, bold(name) + (event ? ` on ${event}` : ""), extension, `${origin} ${profile ?? ""}`];
  });
  const none = flags.kind ? `Nothing of the kind "${flags.kind}" is live here.` : "Nothing is live here.";
  return { data: resources, human: listing(["KIND", "NAME", "EXTENSION", "FROM"], rows) || none };
};

export const bundleList: RunVerb<ScopeFlags> = async (_, flags) => {
  const { profiles } = await (await openDaemon(flags)).request("GET /api/bundles");
  const rows = profiles.map((it) => {
    return [it.extension, it.bundle, bold(it.profile), it.active ? green("active") : "inactive", contentsOf(it)];
  });
  const human = listing(["EXTENSION", "BUNDLE", "PROFILE", "STATE", "ADDS"], rows);
  return { data: profiles, human: human || "No extension here has a bundle." };
};

export const bundleActivate: RunVerb<ScopeFlags> = switchProfile("activate", "Activated");
export const bundleDeactivate: RunVerb<ScopeFlags> = switchProfile("deactivate", "Deactivated");

function switchProfile(action: "activate" | "deactivate", done: string): RunVerb<ScopeFlags> {
  return async ([extension, bundle, profile], flags) => {
    const body = { extension, bundle, profile };
    const status = await (await openDaemon(flags)).request(`POST /api/bundles/${action}`, { body });
    return { data: status, human: `${done} ${status.bundle}/${status.profile}: ${contentsOf(status)}.` };
  };
}

function contentsOf({ agents, layouts }: ProfileStatus): string {
  return [...agents.map((name) => `agent ${name}`), ...layouts.map((name) => `layout ${name}`)].join(", ") || "nothing";
}
