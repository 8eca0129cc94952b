import { existsSync, mkdtempSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Issue } from "@tenon/contract/issue";
import { isInside } from "@tenon/formats/package/containment";
import { type Project, readProject } from "@tenon/formats/project/read";
import { monorepoOf } from "../monorepo.ts";
import { readSource } from "../place.ts";
import { copyShipped, isFolder, mayLeadTo, type Reach } from "./shipped.ts";
import { Staging } from "./staging.ts";

const FOLDERS = ["skills", "commands", "agents", "rules"];

/**
 * Adds the components that a project links to elsewhere in its monorepo. No reader leaves its folder, so they are read
 * from copies.
 */
export function withSharedParts(project: Project, reach: Reach, reads: Set<string>): Project {
  if (!reach.monorepoRoot) return project;
  const issues = [...project.issues, ...flattenedLinks(reach.dir)];
  const parts = sharedParts(reach);
  if (parts.length === 0) return { ...project, issues };

  const copy = mkdtempSync(join(tmpdir(), "tenon-shared-"));
  try {
    const refused = copyShipped(reach, parts, { staging: new Staging(copy), reads, isQuiet: true });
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
    return { ...project, components, issues: [...issues.filter(isOwn), ...shared.issues, ...unsaid] };
  } finally {
    rmSync(copy, { recursive: true, force: true });
  }
}

/** No host follows such a link, so a plugin that has one is only whole once it is built. */
export function hasSharedParts(dir: string): boolean {
  const monorepoRoot = monorepoOf(dir)?.root;
  return monorepoRoot !== undefined && sharedParts({ dir, monorepoRoot }).length > 0;
}

function sharedParts(reach: Reach): string[] {
  const isShared = (path: string): boolean => {
    const source = existsSync(join(reach.dir, path)) && realpathSync(join(reach.dir, path));
    return source !== false && !isInside(reach.dir, source) && mayLeadTo(path, source, reach);
  };
  return FOLDERS.flatMap((folder) =>
    isShared(folder) ? folder : partsIn(reach.dir, folder).filter((it) => isShared(it) || isShared(`${it}/SKILL.md`)),
  );
}

function partsIn(dir: string, folder: string): string[] {
  return isFolder(join(dir, folder)) ? readdirSync(join(dir, folder)).map((name) => `${folder}/${name}`) : [];
}

/** Where links are turned off, as is usual on Windows, git checks one out as a file that holds its target. */
function flattenedLinks(dir: string): Issue[] {
  const paths = FOLDERS.flatMap((folder) => partsIn(dir, folder));
  const message = "This file holds only a path, as when git checks out a link where links are turned off.";
  const fix = "Clone with `git clone -c core.symlinks=true`. Windows needs Developer Mode for that.";
  return paths
    .filter((path) => /^\.\.\/.*$/.test(readSource(join(dir, path))))
    .map((path) => ({ path, severity: "error", code: "link-broken", message, fix }));
}
