// What each agent host gets of an extension, from the same table as the build's report.

import { listTree } from "@tenon/artifact/tree";
import type { GenerationManifest } from "@tenon/contract/generation";
import type { Package } from "@tenon/contract/package";
import type { HostFate, HostTable } from "@tenon/contract/status";
import { hostsOf } from "@tenon/formats/hosts/index";
import { type AgentHost, evidenceOf, type Part } from "@tenon/formats/kit/agent-host";
import type { WriteInput } from "@tenon/formats/package/format";
import { type Carried, carriedBy } from "@tenon/formats/portability/carried";
import { readProject } from "@tenon/formats/project/read";

/** Empty for a package that tenon has not built. `project` is the folder of a link. */
export function hostTableOf(pkg: Package | undefined, project: string | undefined): HostTable {
  if (pkg?.format !== "tenon") return { hosts: [], rows: [] };
  const input = inputOf(pkg, project);
  const [hosts, carried] = [hostsOf(input.manifest), carriedBy(input)];
  const fates = hosts.map((host) => fatesOn(host, carried[host.id]));
  const parts = Object.values(carried).flatMap(({ gets, converts, loses }) => [...gets, ...converts, ...loses]);
  // Parts of one kind that fare alike share a row, so that 500 tools are one.
  const rows = new Map<string, HostTable["rows"][number]>();
  for (const [key, { kind, name }] of new Map(parts.map((part) => [keyOf(part), part]))) {
    const cells = fates.map((its): HostFate => its.get(key) ?? { fate: "other", reason: "This is for another host." });
    const alike = JSON.stringify([kind, cells]);
    const row = rows.get(alike) ?? { kind, names: [], cells };
    row.names.push(name);
    rows.set(alike, row);
  }
  const kinds = parts.map(({ kind }) => kind);
  return {
    hosts: hosts.map((host) => ({ id: host.id, title: host.title, evidence: evidenceOf(host) })),
    rows: [...rows.values()].sort((a, b) => kinds.indexOf(a.kind) - kinds.indexOf(b.kind)),
  };
}

/** Only a project tells which files are for one host alone, and which host a component was written for. */
function inputOf({ root, declared, components }: Package, project: string | undefined): WriteInput {
  const manifest = declared as GenerationManifest;
  const built = { manifest, components, paths: listTree(root).map(({ path }) => path) };
  if (!project) return built;
  const { components: written, overlays, sources } = readProject(project, { hasProgram: Boolean(manifest.program) });
  const asWritten = components.map(
    (each) => written.find(({ kind, name, only }) => !only && kind === each.kind && name === each.name) ?? each,
  );
  return { ...built, components: [...asWritten, ...written.filter(({ only }) => only)], overlays, sources };
}

function keyOf({ kind, name, path }: Part): string {
  return JSON.stringify([kind, name, path]);
}

function fatesOn(host: AgentHost, carried: Carried | undefined): Map<string, HostFate> {
  const fates = new Map<string, HostFate>();
  for (const part of carried?.gets ?? []) fates.set(keyOf(part), { fate: "gets", reason: "Gets this as it is." });
  for (const part of carried?.converts ?? [])
    fates.set(keyOf(part), { fate: "converts", reason: `Gets this as ${part.as}.` });
  for (const part of carried?.loses ?? []) fates.set(keyOf(part), { fate: "loses", reason: whyLost(part, host) });
  return fates;
}

function whyLost({ kind, needs, reason }: Carried["loses"][number], host: AgentHost): string {
  if (needs) return `This needs ${needs}, which a plugin cannot give there.`;
  if (reason) return `${reason.charAt(0).toUpperCase()}${reason.slice(1)}.`;
  if (kind !== "hook")
    return kind in host.carries ? "This was written for another host." : "Has no place for this kind of part.";
  return host.hooks ? "Has no such event, or does not show hooks the tools that this one is for." : "Has no hooks.";
}
