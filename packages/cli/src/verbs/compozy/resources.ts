import type { ProfileStatus } from "@tenon/host/compozy/resources/bundles";
import type { LiveResource } from "@tenon/host/compozy/resources/live";
import { daemonFor, type ScopeFlags, scopeOptions } from "../../daemon.ts";
import { table } from "../../output/human.ts";
import { bold, dim, green } from "../../output/style.ts";
import type { Verb } from "../../verb.ts";

export const resourceList: Verb<ScopeFlags & { kind?: string }> = {
  name: "resource list",
  summary: "Show the skills, agents, loops, layouts, servers, hooks and records that are live",
  options: { "--kind <kind>": "Only one kind, such as skill, agent, hook or window_layout", ...scopeOptions },
  examples: ["tenon resource list", "tenon resource list --kind agent"],
  async run(_, flags) {
    const daemon = await daemonFor(flags);
    const query = { kind: flags.kind };
    const { resources } = await daemon.request<{ resources: LiveResource[] }>("GET", "/api/resources", { query });
    const heading = ["KIND", "NAME", "EXTENSION", "FROM"].map(dim);
    const rows = resources.map(({ kind, name, extension, origin, profile, event }) => {
      return [kind, bold(name) + (event ? ` on ${event}` : ""), extension, `${origin} ${profile ?? ""}`];
    });
    const none = flags.kind ? `Nothing of the kind "${flags.kind}" is live here.` : "Nothing is live here.";
    return { data: resources, human: rows.length > 0 ? table([heading, ...rows]) : none };
  },
};

const bundleList: Verb<ScopeFlags> = {
  name: "bundle list",
  summary: "Show every profile, and whether it is active",
  options: scopeOptions,
  examples: ["tenon bundle list"],
  async run(_, flags) {
    const { profiles } = await (await daemonFor(flags)).request<{ profiles: ProfileStatus[] }>("GET", "/api/bundles");
    const heading = ["EXTENSION", "BUNDLE", "PROFILE", "STATE", "ADDS"].map(dim);
    const rows = profiles.map((it) => {
      return [it.extension, it.bundle, bold(it.profile), it.active ? green("active") : "inactive", contentsOf(it)];
    });
    return { data: profiles, human: rows.length > 0 ? table([heading, ...rows]) : "No extension here has a bundle." };
  },
};

export const bundleVerbs: Verb[] = [
  bundleList,
  switchVerb("activate", "Add a profile's agents and layouts", "Activated"),
  switchVerb("deactivate", "Remove a profile's agents and layouts", "Deactivated"),
];

function switchVerb(action: string, summary: string, done: string): Verb<ScopeFlags> {
  return {
    name: `bundle ${action}`,
    summary,
    arguments: {
      "<extension>": "The extension that ships the bundle",
      "[bundle]": "Needed if it has several",
      "[profile]": "Needed if the bundle has several",
    },
    options: scopeOptions,
    examples: [`tenon bundle ${action} marketing-kit marketing launch`],
    async run([extension, bundle, profile], flags) {
      const body = { extension, bundle, profile };
      const status = await (await daemonFor(flags)).request<ProfileStatus>("POST", `/api/bundles/${action}`, { body });
      return { data: status, human: `${done} ${status.bundle}/${status.profile}: ${contentsOf(status)}.` };
    },
  };
}

function contentsOf({ agents, layouts }: ProfileStatus): string {
  return [...agents.map((name) => `agent ${name}`), ...layouts.map((name) => `layout ${name}`)].join(", ") || "nothing";
}
