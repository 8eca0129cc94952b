import type { ToolDescription } from "@tenon/contract/description";
import type { Package } from "@tenon/contract/package";
import type { HostedTool } from "@tenon/contract/status";
import { idSegment, TOOL_ID_LENGTH } from "@tenon/contract/tool-id";
import { type Deployment, isOwnProgram, prefixOf } from "../core/deployment.ts";
import type { Instance } from "../core/instance.ts";
import type { ServerSupervisor } from "../core/supervisor.ts";
import { shortDigest } from "../home.ts";
import { type OwnTool, resourceTools } from "./skills.ts";

const SUFFIX_DIGITS = 8;

/** A tool and what answers it: one of the deployment's servers, or the host itself. */
export interface CatalogEntry {
  tool: HostedTool;
  instance: Instance;
  deployment: Deployment;
  supervisor?: ServerSupervisor;
  run?: OwnTool["run"];
}

/** The tools of `instances`, by id. No id depends on which servers happen to be up, or on their order of starting. */
export function catalogOf(instances: readonly Instance[]): Map<string, CatalogEntry> {
  const catalog = new Map<string, CatalogEntry>();
  const owners = new Set<string>();
  for (const instance of [...instances].sort((a, b) => precedence(a) - precedence(b))) {
    // "a-b" and "a.b" have one segment. The second takes a suffix even while the first has no tools.
    const isShadowed = owners.has(idSegment(instance.name));
    owners.add(idSegment(instance.name));
    for (const { tool, path, ...entry } of offeredBy(instance)) {
      const plain = tool.id ?? plainId(instance.name, path);
      const isTaken = isShadowed || catalog.has(plain);
      const id = isTaken
        ? withSuffix(plain, TOOL_ID_LENGTH, instance.name, ...path)
        : fitName(plain, TOOL_ID_LENGTH, instance.name, ...path);
      if (!catalog.has(id)) catalog.set(id, { ...entry, instance, tool: { ...tool, id, extension: instance.name } });
    }
  }
  return catalog;
}

/** The id that a package's tool has in the catalog unless another has taken it. Nothing need be running. */
export function expectedId(extension: string, pkg: Package, server: string, tool: string): string {
  const path = [...prefixOf(pkg, server), tool];
  const declared = isOwnProgram(pkg, server) ? pkg.declared?.tools.find(({ name }) => name === tool) : undefined;
  return fitName(declared?.id ?? plainId(extension, path), TOOL_ID_LENGTH, extension, ...path);
}

function plainId(extension: string, path: string[]): string {
  return ["ext", extension, ...path].map((part) => idSegment(part) || "x").join("__");
}

/** `name` if it fits, else its start and a digest of `identity`. */
export function fitName(name: string, limit: number, ...identity: string[]): string {
  return name.length <= limit ? name : withSuffix(name, limit, ...identity);
}

export function withSuffix(name: string, limit: number, ...identity: string[]): string {
  const start = name.slice(0, limit - SUFFIX_DIGITS - 1).replace(/_+$/, "");
  return `${start}_${shortDigest(SUFFIX_DIGITS, ...identity)}`;
}

function precedence({ extension: { source } }: Instance): number {
  return ["install", "dev", "plugin"].indexOf(source.kind);
}

type Offer = Omit<CatalogEntry, "tool" | "instance"> & { tool: ToolDescription; path: string[] };

function offeredBy({ deployment, livePkg, extension }: Instance): Offer[] {
  if (!deployment || !livePkg) return [];
  const own = resourceTools(extension.name, livePkg).map(({ run, ...tool }) => ({
    tool,
    path: [tool.name],
    deployment,
    run,
  }));
  const served = deployment.supervisors.flatMap((supervisor) => {
    const isOwn = deployment.isOwnProgram(supervisor);
    // MCP's list has no room for a tool's command or explicit id, so the manifest fills those in.
    const declared = new Map(isOwn ? livePkg.declared?.tools.map((tool) => [tool.name, tool]) : []);
    return supervisor.tools.map((tool) => ({
      tool: { ...tool, ...declared.get(tool.name) },
      path: [...deployment.prefixOf(supervisor), tool.name],
      deployment,
      supervisor,
    }));
  });
  // Of two tools with one name the first keeps the plain id, which in a plugins folder has always been the host's.
  return extension.source.kind === "plugin" ? [...own, ...served] : [...served, ...own];
}
