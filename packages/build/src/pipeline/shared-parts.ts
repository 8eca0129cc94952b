import { existsSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Issue } from "@tenon/contract/issue";
import { type Project, readProject } from "@tenon/formats/project/read";
import { copyShipped, mayLeadTo, type Reach } from "./shipped.ts";

const PART = /^(?:skills|commands|agents|rules)(?:\/[^/]+|$)/;

/**
 * Adds the components that a project links to elsewhere in its monorepo. No reader leaves its folder, so they are read
 * from copies.
 */
export function withSharedParts(project: Project, reach: Reach, reads: Set<string>): Project {
  const isShared = ({ code, path }: Issue): boolean => {
    const link = join(reach.dir, path);
    return code === "path-escapes" && PART.test(path) && existsSync(link) && mayLeadTo(realpathSync(link), reach);
  };
  const links = project.issues.filter(isShared);
  if (links.length === 0) return project;

  const parts = [...new Set(links.flatMap(({ path }) => PART.exec(path) ?? []))];
  const copy = mkdtempSync(join(tmpdir(), "tenon-shared-"));
  try {
    const refused = copyShipped(reach, parts, reads, (path) => join(copy, path), true);
    const shared = readProject(copy);
    const isOwn = ({ path }: { path: string }) => !parts.some((part) => `${path}/`.startsWith(`${part}/`));
    const components = project.components.filter(isOwn);
    // Where a copy would be read, so that it gives the same generation.
    for (const added of shared.components) {
      const next = components.findIndex(({ kind, path }) => kind === added.kind && path > added.path);
      components.splice(next === -1 ? components.findLastIndex(({ kind }) => kind === added.kind) + 1 : next, 0, added);
    }
    // Shipping finds these again in the folders that it copies.
    const unsaid = refused.filter(({ path }) => /^(?:commands|rules)\//.test(path));
    return { ...project, components, issues: [...project.issues.filter(isOwn), ...shared.issues, ...unsaid] };
  } finally {
    rmSync(copy, { recursive: true, force: true });
  }
}
